"""Make sure that every take of an enrollment, and all of each take, is one person."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sayso.voice.backend import shipped_backend
from sayso.voice.ear import Ear, Hearing
from sayso.voice.flaws import MIN_SNR_DB, Flaw
from sayso.voice.probe import Probe
from sayso.voice.prompt import Verdict
from sayso.voice.scoring import Gallery
from sayso.voice.voiceprint import Voiceprint

_MOST_STRAY_SECONDS = 1.2
_MIN_WHOLE_LLR = 0.0
_MIN_HALF_LLR = -6.0


@dataclass(frozen=True, slots=True, eq=False)
class EnrollmentTake:
    voiceprint: Voiceprint
    whole: Probe
    halves: tuple[Probe, ...]


def enrollment_take(
    ear: Ear, hearing: Hearing, min_snr_db: float = MIN_SNR_DB
) -> EnrollmentTake | Flaw:
    probe = ear.probe(hearing, min_snr_db)
    if isinstance(probe, Flaw):
        return probe
    if hearing.verdict not in (None, Verdict.SAID):
        return Flaw.PROMPT_UNCLEAR
    if hearing.stray_seconds > _MOST_STRAY_SECONDS:
        return Flaw.SECOND_VOICE
    halves = np.array_split(hearing.samples, 2)
    return EnrollmentTake(
        Voiceprint.of_take(ear.encoder, hearing.samples, probe.quality),
        probe,
        tuple(Probe.of(ear.encoder, half, probe.quality) for half in halves),
    )


def margins(take: EnrollmentTake, others: Sequence[EnrollmentTake]) -> tuple[float, float]:
    """The LLR of the whole take, and of its worse half, against the others."""
    gallery = Gallery(shipped_backend(), [Voiceprint.of_takes([one.voiceprint for one in others])])
    whole, *halves = (float(gallery.score(one).llr[0]) for one in (take.whole, *take.halves))
    return whole, min(halves)


def odd_one_out(takes: Sequence[EnrollmentTake]) -> EnrollmentTake | None:
    """The take that least belongs, if any does not. Of two that differ, it is the later."""
    if len(takes) < 2:
        return None
    room = []
    for take in takes:
        whole, half = margins(take, [one for one in takes if one is not take])
        room.append(min(whole - _MIN_WHOLE_LLR, half - _MIN_HALF_LLR))
    if len(takes) == 2:
        return None if room[1] >= 0 else takes[1]
    return None if min(room) >= 0 else takes[int(np.argmin(room))]
