"""Keep what was fitted on apart from what is tested on."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from sayso.audio.files import UnreadableAudio
from sayso.faults import Fault
from sayso.identity.typed import handle_key
from sayso.lab.manifest import Entry

# For each kind of thing, its keys, each with the name to report it by.
Partition = dict[str, dict[str, str]]

_ORDINAL = re.compile(r"(s|session|day)?[ _-]?0*\d{1,2}([.,]0+)?")
_MOST_NAMED = 5


class Overlap(Fault):
    def __init__(self, shared: Sequence[str], fit: str) -> None:
        super().__init__(f"On both sides of a fit and its test, {fit}: {listed(shared)}.")


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def recording_key(file: Path) -> str:
    """By content, so that a copy under another name is the same recording."""
    try:
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()[:12]
    except OSError as error:
        raise UnreadableAudio(file, f"{error.strerror}.") from error


def partition_of(entries: Iterable[Entry]) -> Partition:
    found: Partition = {"speaker": {}, "session": {}, "recording": {}, "attack source": {}}
    for entry in entries:
        found["speaker"][handle_key(entry.speaker)] = entry.speaker
        found["recording"][recording_key(entry.file)] = entry.path
        # "1" or "day 2" counts one speaker's sessions. Any other label names one sitting.
        if entry.session and not _ORDINAL.fullmatch(entry.session.casefold()):
            found["session"][entry.session.casefold()] = entry.session
        if entry.attack:
            found["attack source"][entry.attack.casefold()] = entry.attack
    return found


def shared_between(fit: Mapping[str, Iterable[str]], test: Partition) -> list[str]:
    return [
        f'{kind} "{test[kind][key]}"'
        for kind in test
        for key in fit.get(kind, ())
        if key in test[kind]
    ]


def keep_apart(fit: Mapping[str, Iterable[str]], test: Partition, which_fit: str) -> None:
    if shared := shared_between(fit, test):
        raise Overlap(shared, which_fit)
