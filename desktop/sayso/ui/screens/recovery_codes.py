"""Hand over the recovery codes."""

from sayso.identity.factors import grouped
from sayso.station.credentials import Credentials
from sayso.ui import handout, widgets
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action


class RecoveryCodesScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, desk: Desk, credentials: Credentials, onward: Action) -> None:
        lead = "Each stands in for a lost badge once, with your ID and PIN."
        super().__init__(desk.jobs, "Your recovery codes", lead)
        handle = f"ID {credentials.person.handle}"
        codes = "\n".join(map(grouped, credentials.recovery_codes))
        sheet = f"Recovery codes for {desk.station.site.organisation}\n{handle}\n\n{codes}\n"
        self.add(
            widgets.card(
                widgets.label(handle, "code", centred=True, name="Your ID"),
                widgets.label(codes, "codes", centred=True, name="Recovery codes"),
            )
        )
        self.actions_row(
            self.button(
                "Save",
                lambda: handout.save(
                    self, f"sayso-recovery-{credentials.person.id[:8]}.txt", sheet.encode()
                ),
            ),
            self.button("Copy the codes", lambda: handout.copy(self, sheet)),
        )
        self.add(self.submit_button("Continue", onward))
