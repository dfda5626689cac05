"""Listen to a manifest's recordings, as a station would to its people.

This is a scratch station that lives only in memory, so no voiceprint reaches the disk.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sayso.audio.files import UnreadableAudio, read_take
from sayso.audio.quality import Quality
from sayso.faults import Fault
from sayso.lab.manifest import Entry, Role
from sayso.lab.parallel import each
from sayso.progress import Progress
from sayso.voice.agreement import EnrollmentTake, enrollment_take, odd_one_out
from sayso.voice.ear import Ear
from sayso.voice.flaws import Flaw
from sayso.voice.probe import Probe
from sayso.voice.prompt import Verdict
from sayso.voice.voiceprint import Voiceprint

MAX_TRIALS = 2_000_000

Enrolled = dict[str, dict[str, Voiceprint]]  # by speaker, then by device


@dataclass(frozen=True, slots=True, eq=False)
class Heard:
    entry: Entry
    quality: Quality
    prompt: Verdict | None
    probe: Probe | Flaw


@dataclass(frozen=True, slots=True, eq=False)
class Sitting:
    claims: list[str]  # everyone with an enroll row, even if none was usable
    enrolled: Enrolled
    probes: list[Heard]


def check_size(entries: Sequence[Entry]) -> None:
    claims = len({one.speaker for one in entries if one.role is Role.ENROLL})
    probes = sum(one.role is Role.PROBE for one in entries)
    if not claims or not probes:
        raise Fault("The manifest needs at least one enroll row and one probe row.")
    if claims * probes > MAX_TRIALS:
        raise Fault(f"That is {claims * probes:,} trials; the limit is {MAX_TRIALS:,}.")
    for entry in entries:
        if not entry.file.is_file():
            raise UnreadableAudio(entry.file, "there is no such file.")


def listen_to(entries: Sequence[Entry], ear: Ear, progress: Progress) -> Sitting:
    takes = [one for one in entries if one.role is Role.ENROLL]
    enrolled = _enroll(takes, ear, progress)
    qualities = (q for held in enrolled.values() for one in held.values() for q in one.qualities)
    narrow_too = any(quality.narrowband for quality in qualities)

    def hear(entry: Entry) -> Heard:
        hearing = ear.hear(read_take(entry.file), entry.text)
        probe = ear.probe(hearing)
        kept = probe if isinstance(probe, Flaw) else probe.without_sound(narrow_too=narrow_too)
        return Heard(entry, hearing.speech.quality, hearing.verdict, kept)

    probes = each(hear, [one for one in entries if one.role is Role.PROBE], "Listening", progress)
    return Sitting(list(dict.fromkeys(one.speaker for one in takes)), enrolled, probes)


def _enroll(entries: list[Entry], ear: Ear, progress: Progress) -> Enrolled:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.speaker, entry.device].append(entry)

    def enroll(group: list[Entry]) -> Voiceprint | None:
        heard = (enrollment_take(ear, ear.hear(read_take(one.file), one.text)) for one in group)
        takes = [take for take in heard if isinstance(take, EnrollmentTake)]
        while odd := odd_one_out(takes):
            takes.remove(odd)
        return Voiceprint.of_takes([take.voiceprint for take in takes]) if takes else None

    enrolled: Enrolled = {}
    voiceprints = each(enroll, list(groups.values()), "Enrolling", progress)
    for (speaker, device), voiceprint in zip(groups, voiceprints, strict=True):
        if voiceprint:
            enrolled.setdefault(speaker, {})[device] = voiceprint
    return enrolled
