"""Ask for a badge. A scanner types the code and presses Enter."""

from collections.abc import Callable

from sayso.identity.outcomes import Decision
from sayso.station import arrival
from sayso.station.enrolling import Enrolling
from sayso.station.visit import Visit
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.scanner import is_badge
from sayso.ui.screen import Screen
from sayso.words import tr


class BadgeScreen(Screen):
    def __init__(
        self, desk: Desk, title: str, lead: str, arrived: Callable[[Visit | Enrolling], None]
    ) -> None:
        super().__init__(desk.jobs, title, lead)
        self._desk, self._arrived = desk, arrived
        self._code = self.field(tr("Badge code"), keys="digits")
        self.add(self.submit_button(tr("Continue"), lambda: self._present(self._code.text())))

    def takes_scan(self, code: str) -> bool:
        """A card's number is short and may be printed on it, so only a reader may give it."""
        whole = self._code.text()
        self._present(whole if is_badge(whole) else code, from_reader=True)
        return True

    def _present(self, code: str, *, from_reader: bool = False) -> None:
        self._code.setText("")
        self._code.setFocus()
        station, request = self._desk.station, self._desk.request
        if code.strip():
            self.run(
                lambda: arrival.with_scan(station, code, request, may_be_card=from_reader),
                self._answered,
            )

    def _answered(self, answer: Visit | Enrolling | Decision) -> None:
        if isinstance(answer, Decision):
            self._desk.decided(None, answer)
            self.tell(wording.explain(answer))
        else:
            self._arrived(answer)
