"""Enroll a manifest's speakers and try every probe against each, with the station's own rules.

The station is a scratch one that lives only in memory, so no voiceprint reaches the disk.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sayso.audio.files import UnreadableAudio, read_take
from sayso.audio.quality import Quality
from sayso.faults import Fault
from sayso.identity.decision import Evidence, decide, voice_matches
from sayso.identity.outcomes import Outcome
from sayso.identity.policy import Policy
from sayso.lab.manifest import Entry, Role
from sayso.lab.parallel import each
from sayso.lab.sheet import write_sheet
from sayso.progress import Progress
from sayso.station.evidence import weigh
from sayso.voice.agreement import EnrollmentTake, enrollment_take, odd_one_out
from sayso.voice.backend import Backend, shipped_backend
from sayso.voice.ear import Ear
from sayso.voice.flaws import Flaw
from sayso.voice.prompt import Verdict
from sayso.voice.scoring import MOST_NEIGHBOURS, Gallery
from sayso.voice.voiceprint import Voiceprint

MAX_TRIALS = 5_000_000
_COLUMNS = ("claim", "path", "similarity", "llr", "voice", "prompt", "source", "accepted")


@dataclass(frozen=True, slots=True)
class Probed:
    entry: Entry
    quality: Quality
    evidence: list[Evidence]  # one for each claim


@dataclass(frozen=True, slots=True)
class Trials:
    claims: list[str]
    not_enrolled: list[str]  # claims with no usable take
    probes: list[Probed]
    min_llr: float


def run_trials(entries: Sequence[Entry], ear: Ear, progress: Progress) -> Trials:
    takes = [one for one in entries if one.role is Role.ENROLL]
    probes = [one for one in entries if one.role is Role.PROBE]
    claims = list(dict.fromkeys(one.speaker for one in takes))
    _check(takes, probes, len(claims))
    backend = shipped_backend()
    roll = _Roll(backend, _enroll(takes, ear, progress))

    def probe(entry: Entry) -> Probed:
        """It is given nothing of the answer key: only the sound, the prompt and the device."""
        hearing = ear.hear(read_take(entry.file), entry.text)
        heard = ear.probe(hearing)
        weighed = weigh(hearing, heard, roll.gallery) if roll.gallery else []
        unscored = Evidence(heard if isinstance(heard, Flaw) else Flaw.NO_SPEECH, hearing.verdict)
        places = (roll.place(claim, entry.device) for claim in claims)
        evidence = [unscored if place is None else weighed[place] for place in places]
        return Probed(entry, hearing.speech.quality, evidence)

    probed = each(probe, probes, "Scoring", progress)
    not_enrolled = [claim for claim in claims if roll.place(claim, "") is None]
    return Trials(
        claims, not_enrolled, probed, backend.calibration.min_llr(Policy().false_match_target)
    )


def write_scores(path: Path, trials: Trials) -> None:
    def rows() -> Iterator[list[str | float]]:
        for index, claim in enumerate(trials.claims):
            for probed in trials.probes:
                evidence = probed.evidence[index]
                matches = voice_matches(evidence, trials.min_llr)
                accepted = decide(evidence, trials.min_llr).outcome is Outcome.ACCEPTED
                said = evidence.prompt is Verdict.SAID
                yield [
                    claim,
                    probed.entry.path,
                    "" if evidence.similarity is None else round(evidence.similarity, 6),
                    "" if evidence.llr is None else round(evidence.llr, 6),
                    "retry" if evidence.flaw else "match" if matches else "no_match",
                    "" if evidence.prompt is None else "said" if said else "not_said",
                    "live",  # the prompt is the only check of liveness, and has its own column
                    str(accepted).lower(),
                ]

    write_sheet(path, _COLUMNS, rows())


def _check(takes: list[Entry], probes: list[Entry], claims: int) -> None:
    if not takes or not probes:
        raise Fault("The manifest needs at least one enroll row and one probe row.")
    if claims * len(probes) > MAX_TRIALS:
        raise Fault(f"That is {claims * len(probes):,} trials; the limit is {MAX_TRIALS:,}.")
    for entry in takes + probes:
        if not entry.file.is_file():
            raise UnreadableAudio(entry.file, "there is no such file.")


def _enroll(entries: list[Entry], ear: Ear, progress: Progress) -> dict[str, dict[str, Voiceprint]]:
    """For each speaker, a voiceprint for each device."""

    def take(entry: Entry) -> EnrollmentTake | Flaw:
        return enrollment_take(ear, ear.hear(read_take(entry.file), entry.text))

    usable = defaultdict(list)
    for entry, heard in zip(entries, each(take, entries, "Enrolling", progress), strict=True):
        if not isinstance(heard, Flaw):
            usable[entry.speaker, entry.device].append(heard)

    def agreeing(takes: list[EnrollmentTake]) -> Voiceprint:
        while odd := odd_one_out(takes):
            takes.remove(odd)
        return Voiceprint.of_takes([one.voiceprint for one in takes])

    enrolled: dict[str, dict[str, Voiceprint]] = defaultdict(dict)
    agreed = each(agreeing, list(usable.values()), "Comparing takes", progress)
    for (speaker, device), voiceprint in zip(usable, agreed, strict=True):
        enrolled[speaker][device] = voiceprint
    return enrolled


class _Roll:
    """As at a station: the enrollment on the probe's own device, or else all of the person's."""

    def __init__(self, backend: Backend, enrolled: dict[str, dict[str, Voiceprint]]) -> None:
        held: dict[tuple[str, str | None], Voiceprint] = {
            (speaker, None): Voiceprint.of_takes(list(devices.values()))
            for speaker, devices in enrolled.items()
        }
        neighbours = list(held.values())[:MOST_NEIGHBOURS]
        selves = {speaker: index for index, speaker in enumerate(list(enrolled)[:MOST_NEIGHBOURS])}
        for speaker, devices in enrolled.items():
            if len(devices) > 1:
                held |= {(speaker, device): one for device, one in devices.items()}
        self._places = {key: place for place, key in enumerate(held)}
        own = [selves.get(speaker, -1) for speaker, _ in held]
        self.gallery = Gallery(backend, list(held.values()), neighbours, own) if held else None

    def place(self, speaker: str, device: str) -> int | None:
        return self._places.get((speaker, device), self._places.get((speaker, None)))
