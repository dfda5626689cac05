"""Record one prompted take, and know when it is over."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field

from sayso.audio.guide import Guide
from sayso.audio.microphone import (
    WATCHDOG_SECONDS,
    Microphone,
    MicrophoneFault,
    Microphones,
    Trouble,
)
from sayso.audio.quality import find_speech
from sayso.audio.recording import Recording
from sayso.audio.take import Take
from sayso.faults import Cancelled
from sayso.identity.challenge import Challenge, Pace
from sayso.station.station import Clock
from sayso.voice.ear import Ear, Hearing
from sayso.words import Language

_BREATH_SECONDS = 0.25  # a pause this long may be the end, so the digits are checked
_LEAST_SPEECH_SECONDS = 1.0  # nobody says eight digits faster
_RECHECK_SECONDS = 5  # in a noisy place, no pause may ever show
_PROGRESS_SECONDS = 0.3  # of new speech between looks at how far the person has come


@dataclass(frozen=True, slots=True)
class Controls:
    """What the person sees of a take and can do to it. Callbacks run on the listening thread."""

    show_prompt: Callable[[str], None]
    show_level: Callable[[float, float], None] = lambda level_dbfs, time_share: None
    done: threading.Event = field(default_factory=threading.Event)
    cancelled: threading.Event = field(default_factory=threading.Event)
    show_progress: Callable[[int], None] | None = None  # how many digits have been heard
    language: Language = "en"
    guide: Guide | None = None  # for someone who cannot see the screen


@dataclass(frozen=True, slots=True)
class Equipment:
    microphones: Microphones
    ear: Ear | None  # none when the models could not be had


@dataclass(frozen=True, slots=True)
class Answer:
    challenge: Challenge
    hearing: Hearing
    language: Language
    read_aloud: bool
    bypassed: bool  # the sound did not all come from the microphone


def listen(
    microphones: Microphones,
    microphone: Microphone,
    ear: Ear,
    pace: Pace,
    controls: Controls,
    clock: Clock,
) -> Answer:
    guide = controls.guide

    def prompt() -> Challenge:
        challenge = Challenge.issue(pace, clock(), read_aloud=bool(guide))
        controls.show_prompt(challenge.digits)
        return challenge

    if guide:  # before the microphone opens, which would hear the station's voice
        challenge = prompt()
        guide.read(challenge.digits, controls.language, controls.cancelled)
    if controls.cancelled.is_set():
        raise Cancelled
    with (
        guide.silent_until_stop() if guide else nullcontext(),
        microphones.open(microphone) as stream,
    ):

        def extend(recording: Recording) -> None:
            if controls.cancelled.is_set():
                raise Cancelled
            recording.add(stream.read())

        # Wait for a headset to wake. A noise gate is silent too, until spoken to, so not for long.
        warm_up = Recording(microphone.rate)
        while not warm_up.has_signal and warm_up.seconds < WATCHDOG_SECONDS:
            extend(warm_up)
        if guide:
            guide.start()
            extend(warm_up)  # the tone is no part of the take
        else:
            challenge = prompt()
        recording = Recording(microphone.rate)
        hearing = _record(recording, extend, ear, challenge.digits, pace, controls)
    if not recording.has_signal and recording.seconds > WATCHDOG_SECONDS:
        raise MicrophoneFault(Trouble.NO_SIGNAL)
    hearing = hearing or ear.hear(recording.take(), challenge.digits)
    return Answer(challenge, hearing, controls.language, bool(guide), stream.bypassed)


def _record(
    recording: Recording,
    extend: Callable[[Recording], None],
    ear: Ear,
    digits: str,
    pace: Pace,
    controls: Controls,
) -> Hearing | None:
    """Until the take is over. If its last digit ended it, that hearing is returned."""
    checked_at = checked_until = 0.0
    progress = _Progress(ear, digits, controls.show_progress)
    while not controls.done.is_set() and recording.seconds < pace.limit_seconds:
        extend(recording)
        controls.show_level(recording.level_dbfs, recording.seconds / pace.limit_seconds)
        talk = recording.talk()
        quiet_seconds = recording.seconds - talk.ended_at_seconds
        begun = talk.speech_seconds >= _LEAST_SPEECH_SECONDS
        if quiet_seconds >= (pace.pause_seconds if begun else pace.start_seconds):
            break
        paused = quiet_seconds >= _BREATH_SECONDS
        overdue = recording.seconds - checked_at > _RECHECK_SECONDS
        if begun and talk.ended_at_seconds > checked_until and (paused or overdue):
            hearing = ear.hear(recording.take(), digits)
            if hearing.finished and (paused or hearing.stray_seconds):
                return hearing
            checked_at, checked_until = recording.seconds, talk.ended_at_seconds
        progress.look(recording, talk.speech_seconds, paused)
    return None


class _Progress:
    """It counts digits on a thread of its own, and skips a turn when it is still busy."""

    def __init__(self, ear: Ear, digits: str, show: Callable[[int], None] | None) -> None:
        self._ear, self._digits, self._show = ear, digits, show
        self._idle = threading.Lock()
        self._looked_at_seconds = 0.0
        self._heard = 0

    def look(self, recording: Recording, speech_seconds: float, paused: bool) -> None:
        new_seconds = speech_seconds - self._looked_at_seconds
        due = new_seconds >= _PROGRESS_SECONDS or (paused and new_seconds > 0)
        # The last digit is left to the check that ends the take, which must not wait for a core.
        wanted = self._show and self._heard < len(self._digits) - 1
        if wanted and due and self._idle.acquire(blocking=False):
            self._looked_at_seconds = speech_seconds
            threading.Thread(target=self._count, args=[recording.take(), self._show]).start()

    def _count(self, take: Take, show: Callable[[int], None]) -> None:
        try:
            heard = self._ear.checker.digits_heard(find_speech(take), self._digits)
            self._heard = max(self._heard, heard)
            show(self._heard)
        finally:
            self._idle.release()
