"""Pick a microphone by its live level, and register it."""

import threading
from collections.abc import Callable

from sayso.audio.microphone import MicrophoneFault, Trouble
from sayso.audio.sound import SILENCE_DBFS
from sayso.audio.take import Take
from sayso.identity.records import Device
from sayso.station.console import Choice, Console
from sayso.station.level_check import check_level
from sayso.ui import widgets, wording
from sayso.ui.desk import Desk
from sayso.ui.meter import Meter
from sayso.ui.screen import OPERATOR_IDLE_SECONDS, Screen
from sayso.ui.widgets import Action
from sayso.voice.flaws import Flaw

_ENOUGH_SPEECH_SECONDS = 1.5
_SILENT_READINGS = 60  # about three seconds
_TWINS = (
    "Two microphones share this name. Tap the one you mean: if the meter jumps, it is this one."
)


class MicrophoneScreen(Screen):
    idle_seconds = OPERATOR_IDLE_SECONDS

    def __init__(
        self,
        desk: Desk,
        console: Console,
        chosen: Callable[[Device], None],
        skip: tuple[str, Action],
    ) -> None:
        super().__init__(desk.jobs, "Choose the microphone", "Say a sentence, and watch the meter.")
        self._desk, self._console, self._chosen = desk, console, chosen
        self._choices: list[Choice] = []
        self._stop = threading.Event()
        self._registering = self._listening = False
        self._silent_readings = 0
        self._list = self.add(widgets.listing("Microphones", 150))
        self._list.currentRowChanged.connect(lambda: self._select())
        self._meter = Meter()
        self._heard = widgets.label(role="small", centred=True, name="What was heard")
        self.add(widgets.card(self._meter, self._heard))
        self._record = self.add(widgets.label(role="small", centred=True, name="Device record"))
        self._register = self.submit_button("Register this microphone", self._measure)
        self._use = self.button("Use this microphone", self._choose, "primary")
        self.actions_row(self._register, self._use)
        self.links(("Look again", self._look), skip)
        self._select()

    def entered(self) -> None:
        self._look()

    def leave(self) -> None:
        super().leave()
        self._stop.set()

    def failed(self, message: str) -> None:
        self._listening = self._registering = False
        self._heard.setText("Not listening.")
        self.tell(message)

    @property
    def _choice(self) -> Choice:
        return self._choices[self._list.currentRow()]

    def _look(self) -> None:
        self._list.clear()
        self._heard.setText("Looking for microphones…")
        self.run(lambda: self._console.choices(self._desk.microphones), self._list_them, busy=False)

    def _list_them(self, choices: list[Choice]) -> None:
        self._list.clear()
        self._list.setVisible(bool(choices))
        self._choices, in_use = choices, self._desk.station.site.device_id
        rows = [bool(one.device and one.device.id == in_use) for one in choices]
        for index, one in enumerate(choices):
            twins = [
                other
                for other in choices[: index + 1]
                if other.microphone.name == one.microphone.name
            ]
            name = f"{one.microphone.name} ({len(twins)})" if one.has_twin else one.microphone.name
            state = "in use" if rows[index] else "registered" if one.device else "not registered"
            self._list.addItem(f"{name}  ·  {state}")
        if choices:
            self._list.setCurrentRow(rows.index(True) if any(rows) else 0)
        else:
            self.failed(wording.cause(Trouble.ABSENT))

    def _select(self) -> None:
        self._stop.set()
        self._registering = self._listening = False
        self._meter.clear()
        choice = self._choice if self._list.currentRow() >= 0 else None
        device = choice.device if choice else None
        self._record.setText(wording.device_record(device) if device else "")
        self._record.setVisible(bool(device))
        self._use.setVisible(bool(device))
        self._register.setEnabled(bool(choice))
        widgets.retitle(
            self._register, "Measure it again" if device else "Register this microphone"
        )
        widgets.set_role(self._register, "plain" if device else "primary")
        self.tell(_TWINS if choice and choice.has_twin else "", "notice")
        if choice:
            self._listen(choice)

    def _listen(self, choice: Choice) -> None:
        stop = self._stop = threading.Event()
        self._listening, self._silent_readings = True, 0

        def show(level_dbfs: float, seconds: float) -> None:
            self.post(lambda: None if stop.is_set() else self._show_level(level_dbfs, seconds))

        def work() -> Take | MicrophoneFault:
            try:
                return check_level(self._desk.microphones, choice.microphone, show, stop)
            except MicrophoneFault as fault:
                return fault

        self.run(
            work, lambda heard: self._stopped(heard) if stop is self._stop else None, busy=False
        )

    def _show_level(self, level_dbfs: float, speech_seconds: float) -> None:
        self._meter.add(level_dbfs)
        self._silent_readings = self._silent_readings + 1 if level_dbfs <= SILENCE_DBFS else 0
        if speech_seconds >= _ENOUGH_SPEECH_SECONDS:
            self._heard.setText("That is enough to measure it.")
        elif self._silent_readings > _SILENT_READINGS:
            self._heard.setText(wording.cause(Trouble.NO_SIGNAL))
        else:
            self._heard.setText("Listening. Nothing is kept.")

    def _measure(self) -> None:
        if self._listening:
            self._registering = True
            self._stop.set()
        else:
            self._select()

    def _stopped(self, heard: Take | MicrophoneFault) -> None:
        self._listening = False
        if isinstance(heard, MicrophoneFault):
            self.failed(str(heard))
        elif self._registering:
            choice, self._registering = self._choice, False
            self.run(lambda: self._console.register(choice, heard), self._measured)

    def _measured(self, result: Device | Flaw) -> None:
        if isinstance(result, Device):
            self._chosen(result)
        else:
            self._select()
            self.tell(wording.cause(result), "notice")

    def _choose(self) -> None:
        if device := self._choice.device:
            self.run(lambda: self._console.use(device), lambda _: self._chosen(device))
