"""Ask for the PIN."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from sayso.identity.outcomes import Decision, Reason
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen


class PinScreen(Screen):
    def __init__(
        self,
        desk: Desk,
        name: str,
        check: Callable[[str], Decision],
        decided: Callable[[Decision], None],
    ) -> None:
        super().__init__(desk.jobs, "Enter your PIN", name)
        self._check, self._decided = check, decided
        self._pin = self.field("PIN", secret=True)
        self._pin.setInputMethodHints(
            self._pin.inputMethodHints() | Qt.InputMethodHint.ImhDigitsOnly
        )
        self.actions_row(
            self.button("Cancel", desk.home), self.submit_button("Continue", self._try)
        )

    def _try(self) -> None:
        pin = self._pin.text()
        self._pin.setText("")
        self._pin.setFocus()
        if pin:
            self.run(lambda: self._check(pin), self._answered)

    def _answered(self, decision: Decision) -> None:
        if decision.reason is Reason.WRONG_PIN:
            self.tell(wording.explain(decision))
        else:
            self._decided(decision)
