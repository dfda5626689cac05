"""Choose a PIN."""

from collections.abc import Callable

from sayso.identity.typed import MIN_PIN_DIGITS
from sayso.ui.jobs import Jobs
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Result, Screen
from sayso.ui.widgets import Action


class NewPinScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(
        self,
        jobs: Jobs,
        keep: Callable[[str], Result],
        kept: Callable[[Result], None],
        back: Action,
    ) -> None:
        lead = f"{MIN_PIN_DIGITS} digits or more. It always works in place of your voice."
        super().__init__(jobs, "Choose a PIN", lead)
        first, again = self.field("New PIN", secret=True), self.field("PIN again", secret=True)

        def submit() -> None:
            pin, same = first.text(), first.text() == again.text()
            first.setText("")
            again.setText("")
            first.setFocus()
            if same:
                self.run(lambda: keep(pin), kept)
            else:
                self.tell("The two PINs are not the same.")

        self.actions_row(self.button("Cancel", back), self.submit_button("Continue", submit))
