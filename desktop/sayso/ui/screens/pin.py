"""Ask for the PIN."""

from collections.abc import Callable

from sayso.audio.guide import Tone
from sayso.identity.outcomes import Decision, Reason
from sayso.station.credentials import is_card
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen
from sayso.words import tr


class PinScreen(Screen):
    def __init__(
        self,
        desk: Desk,
        name: str,
        check: Callable[[str], Decision],
        decided: Callable[[Decision], None],
    ) -> None:
        super().__init__(desk.jobs, tr("Enter your PIN"), name)
        self._desk, self._check, self._decided = desk, check, decided
        self._pin = self.field(tr("PIN"), secret=True, keys="digits")
        self.actions_row(
            self.button(tr("Cancel"), desk.home), self.submit_button(tr("Continue"), self._try)
        )

    def entered(self) -> None:
        self._desk.sound(Tone.TYPE)

    def yields_to(self, code: str) -> bool:
        """The next person's card must not count as this person's wrong PIN."""
        return super().yields_to(code) or is_card(self._desk.station, code)

    def _try(self) -> None:
        pin = self._pin.text()
        self._pin.setText("")
        self._pin.setFocus()
        if pin:
            self.run(lambda: self._check(pin), self._answered)

    def _answered(self, decision: Decision) -> None:
        if decision.reason is Reason.WRONG_PIN:
            self._desk.decided(None, decision)
            self.tell(wording.explain(decision))
        else:
            self._decided(decision)
