"""Name the person to enroll."""

from collections.abc import Callable

from sayso.station.console import Console
from sayso.station.enrolling import Enrolling
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen


class NewPersonScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, desk: Desk, console: Console, approved: Callable[[Enrolling], None]) -> None:
        super().__init__(desk.jobs, "Who is enrolling?")
        name, handle = self.field("Full name"), self.field("ID")
        handle.setPlaceholderText("A staff number, or leave it empty to be given one")

        def approve() -> None:
            typed = (name.text(), handle.text())
            self.run(lambda: console.enroll(*typed), approved)

        self.actions_row(self.button("Cancel", desk.home), self.submit_button("Continue", approve))
