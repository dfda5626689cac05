"""Ask for a badge. A scanner types the code and presses Enter."""

from collections.abc import Callable

from sayso.identity.outcomes import Decision
from sayso.station import arrival
from sayso.station.visit import Visit
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen


class BadgeScreen(Screen):
    takes_badges = True

    def __init__(self, desk: Desk, title: str, lead: str, arrived: Callable[[Visit], None]) -> None:
        super().__init__(desk.jobs, title, lead)
        self._desk, self._arrived = desk, arrived
        self._code = self.field("Badge code")
        self.add(self.submit_button("Continue", self._entered))

    def _entered(self) -> None:
        self.present(self._code.text())

    def present(self, code: str) -> None:
        self._code.setText("")
        self._code.setFocus()
        if code.strip():
            self.run(lambda: arrival.with_badge(self._desk.station, code), self._answered)

    def _answered(self, answer: Visit | Decision) -> None:
        if isinstance(answer, Visit):
            self._arrived(answer)
        else:
            self.tell(wording.explain(answer))
