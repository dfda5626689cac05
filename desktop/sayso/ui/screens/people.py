"""Find a person."""

from collections.abc import Callable

from sayso.identity.records import Person
from sayso.station.console import Console
from sayso.ui import widgets, wording
from sayso.ui.jobs import Jobs
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action

_MOST_SHOWN = 200


class PeopleScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(
        self, jobs: Jobs, console: Console, opened: Callable[[str], None], back: Action
    ) -> None:
        super().__init__(jobs, "People", "Loading…")
        self._console, self._opened = console, opened
        self._everyone: list[Person] = []
        self._shown: list[Person] = []
        self._search = self.field("Name or ID")
        self._search.textChanged.connect(lambda: self._filter())
        self._list = self.add(widgets.listing("People", 300))
        self._list.itemActivated.connect(lambda: self._open())
        self.actions_row(self.button("Back", back), self.submit_button("Open", self._open))

    def entered(self) -> None:
        self.run(self._console.people, self._loaded, busy=False)

    def _loaded(self, people: list[Person]) -> None:
        self._everyone = people
        self.lead.setText(f"{wording.counted(len(people), 'person', 'people')} enrolled.")
        self._filter()

    def _filter(self) -> None:
        wanted, policy = self._search.text().strip().casefold(), self._console.station.policy
        found = [one for one in self._everyone if wanted in f"{one.name} {one.handle}".casefold()]
        self._shown = found[:_MOST_SHOWN]
        self._list.clear()
        for one in self._shown:
            locked = "  ·  PIN locked" * (one.pin_failures >= policy.pin_failures)
            self._list.addItem(f"{one.name}  ·  {one.handle}{locked}")
        self._list.setCurrentRow(0)

    def _open(self) -> None:
        if self._list.currentRow() >= 0:
            self._opened(self._shown[self._list.currentRow()].id)
