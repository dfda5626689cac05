"""What the two voice screens share: press to speak, the digits, the meter and Done."""

from collections.abc import Callable

from PySide6.QtCore import Slot

from sayso.identity.outcomes import Decision
from sayso.station.listening import Controls, Equipment
from sayso.ui import widgets
from sayso.ui.desk import Desk
from sayso.ui.meter import Meter
from sayso.ui.screen import Screen

_NO_DIGITS = "– – – –   – – – –"  # noqa: RUF001


class SpeakingScreen(Screen):
    def __init__(
        self,
        desk: Desk,
        title: str,
        speak: Callable[[Equipment, Controls], Decision],
        set_slow_pace: Callable[[bool], None],
        slow: bool,
    ) -> None:
        super().__init__(desk.jobs, title, "Press the button, then read the digits aloud.")
        self.desk, self._speak = desk, speak
        self._controls: Controls | None = None
        self._prompt = widgets.label(role="prompt", centred=True, name="Digits to say")
        self._prompt.setWordWrap(False)
        self._meter, self._time = Meter(), widgets.progress_bar("Time used")
        self._state = widgets.label(role="small", centred=True, name="Microphone state")
        self.add(widgets.card(self._prompt, self._meter, self._time, self._state))
        self.speak_button = self.first_focus = self.button("", self._pressed, "primary")
        self.slow = widgets.tick_box("I need more time", ticked=slow)
        self.slow.toggled.connect(lambda on: self.run(lambda: set_slow_pace(on), lambda _: None))
        desk.models.changed.connect(self._rest)
        self._rest()

    def decided(self, decision: Decision) -> None:
        raise NotImplementedError

    def failed(self, message: str) -> None:
        self._controls = None
        self._rest()
        self.tell(message)

    @Slot()
    def _rest(self) -> None:
        if self._controls:
            return
        loading = self.desk.models.loading
        self._prompt.setText(_NO_DIGITS)
        self._prompt.setEnabled(False)
        self._meter.clear()
        widgets.show_share(self._time, 0)
        self._state.setText(
            "Getting the voice models ready…" if loading else "The microphone is off."
        )
        widgets.retitle(self.speak_button, "Press to speak")
        self.speak_button.setEnabled(not loading)
        self.slow.setEnabled(True)

    def _pressed(self) -> None:
        if self._controls:
            if self._prompt.isEnabled():  # so that a double click does not end the take
                self._controls.done.set()
            return
        controls = self._controls = Controls(
            lambda digits: self.post(lambda: self._show_prompt(digits)),
            lambda level, share: self.post(lambda: self._show_level(level, share)),
            cancelled=self.left,
        )
        self.tell("")
        self.slow.setEnabled(False)
        self._state.setText("Opening the microphone…")
        self.run(lambda: self._speak(self.desk.equipment, controls), self._ended, busy=False)

    def _show_prompt(self, digits: str) -> None:
        self._prompt.setText(f"{' '.join(digits[:4])}   {' '.join(digits[4:])}")
        self._prompt.setAccessibleDescription(" ".join(digits))
        self._prompt.setEnabled(True)
        self._state.setText("Listening. It stops by itself after the last digit.")
        widgets.retitle(self.speak_button, "Done")

    def _show_level(self, level_dbfs: float, time_share: float) -> None:
        self._meter.add(level_dbfs)
        widgets.show_share(self._time, time_share)

    def _ended(self, decision: Decision) -> None:
        self._controls = None
        self._rest()
        self.decided(decision)
