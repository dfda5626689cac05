"""Ask for the operator's passphrase."""

from collections.abc import Callable

from sayso.identity.outcomes import Decision
from sayso.station.console import Console, operators, sign_in
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen


class SignInScreen(Screen):
    def __init__(self, desk: Desk, why: str, signed_in: Callable[[Console], None]) -> None:
        super().__init__(desk.jobs, "Operator's approval", why)
        self._desk, self._signed_in = desk, signed_in
        self._name = self.field("Operator's name") if len(operators(desk.station)) > 1 else None
        self._passphrase = self.field("Operator's passphrase", secret=True)
        self.actions_row(
            self.button("Cancel", desk.home), self.submit_button("Continue", self._try)
        )

    def _try(self) -> None:
        passphrase, name = self._passphrase.text(), self._name.text() if self._name else ""
        self._passphrase.setText("")
        if passphrase:
            self.run(lambda: sign_in(self._desk.station, passphrase, name), self._answered)

    def _answered(self, answer: Console | Decision) -> None:
        if isinstance(answer, Console):
            self._signed_in(answer)
        else:
            self._passphrase.setFocus()
            self.tell(wording.explain(answer))
