"""What the two voice screens share: press to speak, the digits, the meter and Done."""

from collections.abc import Callable

from PySide6.QtCore import Slot

from sayso import words
from sayso.audio.guide import Tone
from sayso.identity.outcomes import Decision
from sayso.station.listening import Controls, Equipment
from sayso.ui import widgets
from sayso.ui.desk import Desk
from sayso.ui.digits import Digits
from sayso.ui.meter import Meter
from sayso.ui.screen import Screen
from sayso.ui.widgets import Action
from sayso.words import tr


class SpeakingScreen(Screen):
    widest = 740

    def __init__(
        self,
        desk: Desk,
        title: str,
        speak: Callable[[Equipment, Controls], Decision],
        prefer: Callable[..., None],
        slow: bool,
        to_pin: Action | None,
    ) -> None:
        super().__init__(desk.jobs, title, tr("Press the button, then read the digits aloud."))
        self.desk, self._speak, self._prefer = desk, speak, prefer
        self._controls: Controls | None = None
        self._listening = False
        self._digits, self._meter, self._time = (
            Digits(),
            Meter(),
            widgets.progress_bar(tr("Time used")),
        )
        self._state = widgets.label(role="small", centred=True)
        self.add(widgets.card(self._digits, self._meter, self._time, self._state))
        self.speak_button = self.first_focus = self.button("", self._pressed, "primary")
        pin = [self.button(tr("Use my PIN"), to_pin)] if to_pin else []
        self.actions_row(self.button(tr("Cancel"), desk.home), *pin, self.speak_button)
        self._slow = widgets.tick_box(tr("I need more time"), ticked=slow)
        self._spoken = widgets.tick_box(tr("Read the digits to me"), ticked=desk.spoken)
        self._slow.toggled.connect(lambda on: self._keep(slow_pace=on))
        self._spoken.toggled.connect(lambda on: self._set_spoken(on))
        self.add(widgets.row(self._slow, self._spoken, centred=True))
        desk.models.changed.connect(self._rest)
        desk.window.sound_toggled.connect(self._follow_sound)
        self._rest()

    def decided(self, decision: Decision) -> None:
        raise NotImplementedError

    def entered(self) -> None:
        self.desk.sound(Tone.SPEAK)

    def tell(self, message: str, tone: str = "bad") -> None:
        self.lead.setVisible(not message)  # a small screen has no room for both
        super().tell(message, tone)

    def failed(self, message: str) -> None:
        self._controls = None
        self._rest()
        self.tell(message)

    @Slot()
    def _follow_sound(self) -> None:
        if not self.left.is_set():
            self._spoken.setChecked(self.desk.spoken)

    def _set_spoken(self, spoken: bool) -> None:
        self.desk.spoken = spoken
        self._keep(spoken=spoken)

    def _keep(self, **preferences: bool) -> None:
        self.run(lambda: self._prefer(**preferences), lambda _: None)

    @Slot()
    def _rest(self) -> None:
        if self._controls:
            return
        loading, was_ready = self.desk.models.loading, self.speak_button.isEnabled()
        self._listening = False
        self._digits.show_digits("")
        self._meter.clear()
        widgets.show_share(self._time, 0)
        self._state.setText(
            tr("Getting the voice models ready…") if loading else tr("The microphone is off.")
        )
        widgets.retitle(self.speak_button, tr("Press to speak"))
        self.speak_button.setEnabled(not loading)
        if not was_ready and not self.left.is_set():
            self.speak_button.setFocus()
        for box in (self._slow, self._spoken):
            box.setEnabled(True)

    def _pressed(self) -> None:
        if self._controls:
            if self._listening:  # so that a double click does not end the take
                self._controls.done.set()
            return

        def in_this_take(action: Action) -> None:
            self.post(lambda: action() if controls is self._controls else None)

        controls = self._controls = Controls(
            lambda digits: in_this_take(lambda: self._show_prompt(digits)),
            lambda level, share: in_this_take(lambda: self._show_level(level, share)),
            cancelled=self.left,
            show_progress=lambda count: in_this_take(lambda: self._digits.show_heard(count)),
            language=words.language(),
            guide=self.desk.guide if self.desk.spoken else None,
        )
        self.tell("")
        for box in (self._slow, self._spoken):
            box.setEnabled(False)
        self._state.setText(tr("Opening the microphone…"))
        self.run(lambda: self._speak(self.desk.equipment, controls), self._ended, busy=False)

    def _show_prompt(self, digits: str) -> None:
        self._digits.show_digits(digits)
        widgets.retitle(self.speak_button, tr("Done"))
        self._state.setText(tr("Listen, then say the digits after the tone.") * self.desk.spoken)

    def _show_level(self, level_dbfs: float, time_share: float) -> None:
        if not self._listening:
            self._listening = True
            self._state.setText(tr("Listening. It stops by itself after the last digit."))
        self._meter.add(level_dbfs)
        widgets.show_share(self._time, time_share)

    def _ended(self, decision: Decision) -> None:
        self._controls = None
        self._rest()
        self.decided(decision)
        if not self.left.is_set():
            self.desk.sound(Tone.SPEAK)
