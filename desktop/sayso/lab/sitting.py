"""Listen to a manifest's recordings, as a station would to its people.

This is a scratch station that lives only in memory, so no voiceprint reaches the disk.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from sayso.audio.files import UnreadableAudio, read_take
from sayso.audio.quality import Quality
from sayso.faults import Fault
from sayso.lab.manifest import Entry, Role
from sayso.lab.parallel import each
from sayso.progress import Progress
from sayso.voice.agreement import EnrollmentTake, agreed_voiceprint, enrollment_take
from sayso.voice.ear import Ear
from sayso.voice.flaws import Flaw
from sayso.voice.liveness.checks import (
    FROM_A_FILE,
    Findings,
    Known,
    Setting,
    examine,
    fingerprint_of,
)
from sayso.voice.liveness.fingerprint import Fingerprint
from sayso.voice.liveness.playback import Reference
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
    findings: dict[str, Findings]  # by claim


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


def listen_to(
    entries: Sequence[Entry], ear: Ear, progress: Progress, setting: Setting | None = FROM_A_FILE
) -> Sitting:
    """With no setting, liveness is left out: fitting a calibration has no use for it."""
    takes = [one for one in entries if one.role is Role.ENROLL]
    claims = list(dict.fromkeys(one.speaker for one in takes))
    enrolled, fingerprints = _enroll(takes, ear, progress)
    qualities = (q for held in enrolled.values() for one in held.values() for q in one.qualities)
    narrow_too = any(quality.narrowband for quality in qualities)

    @cache
    def known(device: str) -> list[Known]:
        return [
            Known(_reference(enrolled.get(claim, {}), device), fingerprints[claim])
            for claim in claims
        ]

    def hear(entry: Entry) -> Heard:
        hearing = ear.hear(read_take(entry.file), entry.text)
        probe = ear.probe(hearing)
        kept = probe if isinstance(probe, Flaw) else probe.without_sound(narrow_too=narrow_too)
        found = {}
        if setting:
            found = dict(zip(claims, examine(hearing, known(entry.device), setting), strict=True))
        return Heard(entry, hearing.speech.quality, hearing.verdict, kept, found)

    probes = each(hear, [one for one in entries if one.role is Role.PROBE], "Listening", progress)
    return Sitting(claims, enrolled, probes)


def _reference(devices: dict[str, Voiceprint], device: str) -> Reference:
    held = [devices[device]] if device in devices else devices.values()
    timbres = [timbre for voiceprint in held for timbre in voiceprint.timbres]
    unnamed = not device and device in devices
    return Reference.of(timbres, same_microphone=None if unnamed else device in devices)


def _enroll(
    entries: list[Entry], ear: Ear, progress: Progress
) -> tuple[Enrolled, dict[str, list[Fingerprint]]]:
    """A take has been heard whether or not it is kept."""
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.speaker, entry.device].append(entry)

    def enroll(group: list[Entry]) -> tuple[Voiceprint | None, list[Fingerprint]]:
        takes, prints = [], []
        for entry in group:
            hearing = ear.hear(read_take(entry.file), entry.text)
            if fingerprint := fingerprint_of(hearing):
                prints.append(fingerprint)
            if isinstance(take := enrollment_take(ear, hearing), EnrollmentTake):
                takes.append(take)
        return agreed_voiceprint(takes), prints

    enrolled: Enrolled = {}
    fingerprints: dict[str, list[Fingerprint]] = {}
    results = each(enroll, list(groups.values()), "Enrolling", progress)
    for (speaker, device), (voiceprint, prints) in zip(groups, results, strict=True):
        fingerprints.setdefault(speaker, []).extend(prints)
        if voiceprint:
            enrolled.setdefault(speaker, {})[device] = voiceprint
    return enrolled, fingerprints
