"""Ask for an ID with an authenticator's code or a recovery code."""

from collections.abc import Callable

from sayso.identity.outcomes import Decision
from sayso.station import arrival
from sayso.station.visit import Visit
from sayso.ui import wording
from sayso.ui.desk import Desk
from sayso.ui.screen import Screen
from sayso.words import tr


class CodeScreen(Screen):
    def __init__(self, desk: Desk, arrived: Callable[[Visit], None], *, recovery: bool) -> None:
        if recovery:
            lead = tr("Each code works once, together with your PIN.")
            super().__init__(desk.jobs, tr("Use a recovery code"), lead)
        else:
            super().__init__(
                desk.jobs, tr("Use your authenticator app"), tr("Type the code that it shows.")
            )
        self._desk, self._arrived = desk, arrived
        self._arrive = arrival.with_recovery_code if recovery else arrival.with_totp
        self._handle = self.field(tr("Your ID"), keys="both")
        self._code = self.field(
            tr("Recovery code") if recovery else tr("Six-digit code"), keys="digits"
        )
        self.actions_row(
            self.button(tr("Cancel"), desk.home), self.submit_button(tr("Continue"), self._try)
        )

    def _try(self) -> None:
        handle, code = self._handle.text(), self._code.text()
        if handle.strip() and code.strip():
            self.run(
                lambda: self._arrive(self._desk.station, handle, code, self._desk.request),
                self._answered,
            )
        else:
            self.tell(tr("Type both your ID and the code."), "notice")

    def _answered(self, answer: Visit | Decision) -> None:
        if isinstance(answer, Visit):
            self._arrived(answer)
        else:
            self._desk.decided(None, answer)
            self._code.setText("")
            self._code.setFocus()
            self.tell(wording.explain(answer))
