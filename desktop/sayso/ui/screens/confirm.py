"""Ask once before something that cannot be undone."""

from collections.abc import Callable

from sayso.ui.jobs import Jobs
from sayso.ui.screen import Result, Screen
from sayso.ui.widgets import Action
from sayso.words import tr


class ConfirmScreen(Screen):
    def __init__(
        self,
        jobs: Jobs,
        title: str,
        consequence: str,
        action: tuple[str, Callable[[], Result]],
        done: Callable[[Result], object],
        back: Action,
    ) -> None:
        super().__init__(jobs, title, consequence)
        words, work = action
        self.first_focus = keep = self.button(tr("Go back"), back)
        self.actions_row(keep, self.button(words, lambda: self.run(work, done), "danger"))
