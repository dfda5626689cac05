"""Choose a PIN."""

from collections.abc import Callable

from sayso.ui.desk import Desk
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, VISITOR_IDLE_SECONDS, Result, Screen
from sayso.ui.widgets import Action
from sayso.words import tr


class NewPinScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS
    kiosk_idle_seconds = VISITOR_IDLE_SECONDS

    def __init__(
        self,
        desk: Desk,
        keep: Callable[[str], Result],
        kept: Callable[[Result], object],
        back: Action,
        title: str = "",
        about: str = "",
    ) -> None:
        length = tr("{count} digits or more.", count=desk.station.policy.pin_digits)
        about = about or tr("It always works in place of your voice.")
        super().__init__(desk.jobs, title or tr("Choose a PIN"), f"{length} {about}")
        first = self.field(tr("New PIN"), secret=True, keys="digits")
        again = self.field(tr("PIN again"), secret=True, keys="digits")

        def submit() -> None:
            pin, same = first.text(), first.text() == again.text()
            first.setText("")
            again.setText("")
            first.setFocus()
            if same:
                self.run(lambda: keep(pin), kept)
            else:
                self.tell(tr("The two PINs are not the same."))

        self.actions_row(
            self.button(tr("Cancel"), back), self.submit_button(tr("Continue"), submit)
        )
