"""What a microphone is, how one is found again, and what can go wrong with it."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from sayso.audio.sound import Floats
from sayso.faults import Fault
from sayso.words import later, tr

WATCHDOG_SECONDS = 1.6  # a Bluetooth headset sends nothing for its first second
# What the common drivers that hand a program's sound back as an input call themselves.
_LOOPBACK = re.compile(
    r"loopback|stereo ?mix|what u hear|wave out mix|cable output|vb-audio|voicemeeter"
    r"|blackhole|soundflower|virtual audio cable",
    re.IGNORECASE,
)


class Trouble(StrEnum):
    NO_SOUND_SYSTEM = "no_sound_system"
    ABSENT = "absent"
    UNREGISTERED = "unregistered"
    AMBIGUOUS = "ambiguous"
    UNAVAILABLE = "unavailable"
    STOPPED = "stopped"
    NO_SIGNAL = "no_signal"


_PERMISSION = later(
    "allow sayso to use the microphone: on Windows in Settings > Privacy & security > Microphone, "
    "on macOS in System Settings > Privacy & Security > Microphone, on Linux in Settings > Sound."
)
_MESSAGES = {
    Trouble.NO_SOUND_SYSTEM: later(
        "This computer cannot record: the PortAudio library is missing."
    ),
    Trouble.ABSENT: later("No microphone is plugged in."),
    Trouble.UNREGISTERED: later(
        "The microphone is not registered at this station, so voice is off."
    ),
    Trouble.AMBIGUOUS: later("Two microphones have the same name. Unplug or rename one of them."),
    Trouble.UNAVAILABLE: later("The microphone did not open. If it is not busy, {allow}"),
    Trouble.STOPPED: later("The microphone stopped sending sound. It may have been unplugged."),
    Trouble.NO_SIGNAL: later("No signal from the microphone. If it is not muted, {allow}"),
}


class MicrophoneFault(Fault):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(tr(_MESSAGES[trouble], allow=tr(_PERMISSION)))
        self.trouble = trouble


@dataclass(frozen=True, slots=True)
class Microphone:
    """It has no index, because an index points at another device after any replugging."""

    name: str
    host_api: str
    rate: int
    channels: int
    source: str = ""  # the sound server's own name for it
    port: str = ""  # where it is plugged in, if the sound server knows

    @property
    def named_as_loopback(self) -> bool:
        return bool(_LOOPBACK.search(self.name))


class Stream(Protocol):
    bypassed: bool  # it has been seen to carry a loopback, or to have been rerouted

    def read(self) -> Floats:
        """All that has arrived, as [samples, channels]. It returns soon, even with nothing."""


class Microphones(Protocol):
    live: bool  # false when the sound comes from recordings

    def present(self) -> list[Microphone]: ...

    def open(self, microphone: Microphone) -> AbstractContextManager[Stream]: ...


def find(wanted: Microphone, present: Sequence[Microphone]) -> Microphone | None:
    """The same microphone as it is now. Its rate may have changed; a twin is never guessed at."""
    same_api = [one for one in present if one.host_api == wanted.host_api]
    found = [one for one in same_api if one.name == wanted.name]
    if wanted.port:  # A sound server numbers twins in the order they appear, so go by the socket.
        found = [one for one in found if one.port == wanted.port]
    elif wanted.source:
        found = [one for one in same_api if one.source == wanted.source]
    if len(found) > 1 and wanted.source:
        found = [one for one in found if one.source == wanted.source]
    if len(found) > 1:
        raise MicrophoneFault(Trouble.AMBIGUOUS)
    return found[0] if found else None
