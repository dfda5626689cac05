"""Ask for a touch of a security key, to name a visitor or to add the key."""

from collections.abc import Callable

from sayso.station.security_keys import Touch
from sayso.ui.desk import Desk
from sayso.ui.screen import Result, Screen
from sayso.ui.widgets import Action
from sayso.words import tr


class SecurityKeyScreen(Screen):
    def __init__(
        self,
        desk: Desk,
        title: str,
        use: Callable[[Touch, str], Result],
        used: Callable[[Result], object],
        back: Action,
        *,
        asks_id: bool,
    ) -> None:
        super().__init__(desk.jobs, title, tr("Plug it in, press Continue, and touch it."))
        handle = self.field(tr("Your ID, for an older key"), keys="both") if asks_id else None
        key_pin = self.field(tr("The key's own PIN, if it asks"), secret=True, keys="both")
        self._waiting = False

        def touch() -> None:
            typed = (Touch(self.left, key_pin.text()), handle.text() if handle else "")
            if not self._waiting:
                self._waiting = True
                key_pin.setText("")
                self.tell(tr("Touch your key now."), "notice")
                self.run(lambda: use(*typed), touched, busy=False)

        def touched(result: Result) -> None:
            self._waiting = False
            used(result)

        self.first_focus = go = self.submit_button(tr("Continue"), touch)
        self.actions_row(self.button(tr("Cancel"), back), go)

    def failed(self, message: str) -> None:
        self._waiting = False
        self.tell(message)
