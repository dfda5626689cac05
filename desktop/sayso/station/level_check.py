"""The operator's own level check: the one time that a microphone opens without a consent."""

import threading
from collections.abc import Callable

from sayso.audio.microphone import Microphone, Microphones
from sayso.audio.recording import Recording
from sayso.audio.take import Take

_KEPT_SECONDS = 15


def check_level(
    microphones: Microphones,
    microphone: Microphone,
    show_level: Callable[[float, float], None],
    stop: threading.Event,
) -> Take:
    """Show the level and the seconds of speech heard until told to stop; return the last part."""
    recording = Recording(microphone.rate)
    with microphones.open(microphone) as stream:
        while not stop.is_set():
            recording.add(stream.read())
            recording.keep_last(_KEPT_SECONDS)
            show_level(recording.level_dbfs, recording.talk().speech_seconds)
    return recording.take()
