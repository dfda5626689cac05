"""Record one prompted take, and know when it is over."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from sayso.audio.microphone import (
    WATCHDOG_SECONDS,
    Microphone,
    MicrophoneFault,
    Microphones,
    Trouble,
)
from sayso.audio.recording import Recording
from sayso.faults import Cancelled
from sayso.identity.challenge import Challenge, Pace
from sayso.station.station import Clock
from sayso.voice.ear import Ear, Hearing

_BREATH_SECONDS = 0.25  # a pause this long may be the end, so the digits are checked
_LEAST_SPEECH_SECONDS = 1.0  # nobody says eight digits faster
_RECHECK_SECONDS = 5  # in a noisy place, no pause may ever show


@dataclass(frozen=True, slots=True)
class Controls:
    """What the person sees of a take and can do to it. Callbacks run on the listening thread."""

    show_prompt: Callable[[str], None]
    show_level: Callable[[float, float], None] = lambda level_dbfs, time_share: None
    done: threading.Event = field(default_factory=threading.Event)
    cancelled: threading.Event = field(default_factory=threading.Event)


@dataclass(frozen=True, slots=True)
class Equipment:
    microphones: Microphones
    ear: Ear | None  # none when the models could not be had


def listen(
    microphones: Microphones,
    microphone: Microphone,
    ear: Ear,
    pace: Pace,
    controls: Controls,
    clock: Clock,
) -> tuple[Challenge, Hearing]:
    with microphones.open(microphone) as stream:

        def extend(recording: Recording) -> None:
            if controls.cancelled.is_set():
                raise Cancelled
            recording.add(stream.read())

        # Wait for a headset to wake. A noise gate is silent too, until spoken to, so not for long.
        warm_up = Recording(microphone.rate)
        while not warm_up.has_signal and warm_up.seconds < WATCHDOG_SECONDS:
            extend(warm_up)
        challenge = Challenge.issue(pace, clock())
        controls.show_prompt(challenge.digits)
        recording, checked_at, checked_until = Recording(microphone.rate), 0.0, 0.0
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
                hearing = ear.hear(recording.take(), challenge.digits)
                if hearing.finished and (paused or hearing.stray_seconds):
                    return challenge, hearing
                checked_at, checked_until = recording.seconds, talk.ended_at_seconds
    if not recording.has_signal and recording.seconds > WATCHDOG_SECONDS:
        raise MicrophoneFault(Trouble.NO_SIGNAL)
    return challenge, ear.hear(recording.take(), challenge.digits)
