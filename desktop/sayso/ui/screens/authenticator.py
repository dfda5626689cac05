"""Add an authenticator app."""

from sayso.identity.factors import grouped
from sayso.station.credentials import AuthenticatorSetup
from sayso.ui import widgets
from sayso.ui.badge_card import qr_image
from sayso.ui.jobs import Jobs
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action
from sayso.words import tr


class AuthenticatorScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS
    kiosk_idle_seconds = 120

    def __init__(self, jobs: Jobs, setup: AuthenticatorSetup, added: Action, skip: Action) -> None:
        lead = tr("Scan this with the app, or type the key into it.")
        super().__init__(jobs, tr("Add an authenticator app"), lead)
        qr = widgets.picture(qr_image(setup.uri, 900), 200, tr("Authenticator QR code"))
        key = widgets.label(
            grouped(setup.seed), "codes", centred=True, name=tr("Authenticator key")
        )
        self.add(widgets.row(qr, key))
        code = self.field(tr("Six-digit code"), keys="digits")

        def answered(right: bool) -> None:
            if right:
                added()
            else:
                code.setText("")
                self.tell(
                    tr("That code is not right. Check the time on the phone and try the next.")
                )

        def confirm() -> None:
            typed = code.text()
            self.run(lambda: setup.confirm(typed), answered)

        self.actions_row(self.button(tr("Skip"), skip), self.submit_button(tr("Add it"), confirm))
