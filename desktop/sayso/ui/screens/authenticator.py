"""Add an authenticator app."""

from PySide6.QtGui import QPixmap

from sayso.identity.factors import grouped
from sayso.station.credentials import AuthenticatorSetup
from sayso.ui import widgets
from sayso.ui.badge_card import qr_image
from sayso.ui.jobs import Jobs
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action


class AuthenticatorScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, jobs: Jobs, setup: AuthenticatorSetup, added: Action, skip: Action) -> None:
        lead = "Scan this with the app, or type the key into it."
        super().__init__(jobs, "Add an authenticator app", lead)
        qr = self.add(widgets.label(centred=True, name="Authenticator QR code"))
        qr.setPixmap(QPixmap.fromImage(qr_image(setup.uri, 300)))
        self.add(
            widgets.label(grouped(setup.seed), "codes", centred=True, name="Authenticator key")
        )
        code = self.field("Six-digit code")

        def answered(right: bool) -> None:
            if right:
                added()
            else:
                code.setText("")
                self.tell("That code is not right. Check the time on the phone and try the next.")

        def confirm() -> None:
            typed = code.text()
            self.run(lambda: setup.confirm(typed), answered)

        self.actions_row(self.button("Skip", skip), self.submit_button("Add it", confirm))
