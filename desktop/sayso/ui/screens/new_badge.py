"""Hand over the badge."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from sayso.identity.factors import grouped
from sayso.station.credentials import Credentials
from sayso.ui import handout, widgets
from sayso.ui.badge_card import badge_card
from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action


class NewBadgeScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(self, desk: Desk, credentials: Credentials, onward: Action) -> None:
        lead = "It is shown only now, so print it, save it or copy its code."
        super().__init__(desk.jobs, "Your badge", lead)
        card, code = (
            badge_card(credentials, desk.station.site.organisation),
            grouped(credentials.badge),
        )
        ratio = self.devicePixelRatio()
        shown = card.scaledToWidth(round(440 * ratio), Qt.TransformationMode.SmoothTransformation)
        shown.setDevicePixelRatio(ratio)
        self.add(widgets.label(centred=True, name="Badge card")).setPixmap(QPixmap.fromImage(shown))
        self.add(widgets.label(code, "small", centred=True, name="Your badge code"))
        self.actions_row(
            self.button("Print", lambda: handout.print_card(self, card)),
            self.button(
                "Save",
                lambda: handout.save(
                    self, f"sayso-badge-{credentials.person.id[:8]}.png", handout.png(card)
                ),
            ),
            self.button("Copy the code", lambda: handout.copy(self, code)),
        )
        self.add(self.submit_button("Continue", onward))
