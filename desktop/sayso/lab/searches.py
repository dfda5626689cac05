"""Search for each probe of a sitting among its speakers, as a station would."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sayso.audio.sound import Floats
from sayso.lab.fitting import Labels
from sayso.lab.sitting import Heard, Sitting
from sayso.lab.uncertainty import Rate, Resampler
from sayso.voice.backend import Backend
from sayso.voice.flaws import Flaw
from sayso.voice.search import Search
from sayso.voice.voiceprint import Voiceprint


@dataclass(frozen=True, slots=True, eq=False)
class Searched:
    heard: Heard
    claims: Sequence[str]
    llrs: Floats  # by claim; NaN on a retry, and for a claim that failed to enroll

    @property
    def speaker(self) -> str:
        return self.heard.entry.speaker

    @property
    def is_member(self) -> bool:
        return not self.heard.entry.attack and self.speaker in self.claims

    @property
    def is_stranger(self) -> bool:
        return not self.heard.entry.attack and self.speaker not in self.claims

    @property
    def is_retry(self) -> bool:
        return isinstance(self.heard.probe, Flaw)

    def score(self, place: int) -> str | float:
        return "" if np.isnan(self.llrs[place]) else round(float(self.llrs[place]), 6)


def search_each(sitting: Sitting, backend: Backend, claims: Sequence[str]) -> list[Searched]:
    """Only a probe's sound reaches the search."""
    places = [place for place, claim in enumerate(claims) if claim in sitting.enrolled]
    held = (sitting.enrolled[claims[place]].values() for place in places)
    search = Search(backend, [Voiceprint.of_takes(list(devices)) for devices in held])

    def searched(heard: Heard) -> Searched:
        llrs = np.full(len(claims), np.nan, np.float32)
        if not isinstance(heard.probe, Flaw):
            llrs[places] = search.llrs(heard.probe)
        return Searched(heard, claims, llrs)

    return list(map(searched, sitting.probes))


def rate(
    searches: Sequence[Searched], happened: Sequence[bool] | Labels, among: Sequence[bool]
) -> Rate | None:
    """The gallery stays as it is, and the probes' speakers are resampled."""
    speakers = np.unique([one.speaker for one in searches], return_inverse=True)[1]
    return Resampler(speakers, speakers).rate(np.array(happened, bool), np.array(among, bool))
