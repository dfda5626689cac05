"""Who a voice is, among many: two rules, neither of which is a decision to admit."""

from dataclasses import dataclass
from math import log

import numpy as np

from sayso.audio.sound import Floats
from sayso.voice.backend import Calibration

STRANGERS_NAMED = 0.02  # a search's target at any size; docs/identification.md has the trade-off
_MOST_FMR = 0.001  # among a few people, a name still takes what a verification does by default


@dataclass(frozen=True, slots=True)
class Candidate:
    place: int  # among those searched
    llr: float
    posterior: float | None = None  # only a closed set has them


def closed_set(llrs: Floats, most: int) -> list[Candidate]:
    """The likeliest first, given that it is one of them and that each was as likely beforehand."""
    places = _best_first(llrs, np.flatnonzero(np.isfinite(llrs)), most)
    if not places:
        return []
    best = float(llrs[places[0]])
    odds = np.exp(llrs - best, where=np.isfinite(llrs), out=np.zeros(len(llrs)), dtype=float)
    total = odds.sum()
    return [Candidate(one, float(llrs[one]), float(odds[one] / total)) for one in places]


def open_set(llrs: Floats, min_llr: float, most: int) -> list[Candidate]:
    """The first is named. None is "nobody enrolled", and several may be one voice twice."""
    places = _best_first(llrs, np.flatnonzero(np.isfinite(llrs) & (llrs >= min_llr)), most)
    return [Candidate(one, float(llrs[one])) for one in places]


def search_llr(calibration: Calibration, people: int) -> float:
    """A stranger has a chance against each person, so each gets a share of the target.

    Beyond the rates that the calibration measured, the threshold goes on rising as it did there,
    and by at least what Markov's inequality gives a true LLR.
    """
    share = min(STRANGERS_NAMED / max(people, 1), _MOST_FMR)
    rarest, highest = calibration.thresholds[0]
    commonest, lowest = calibration.thresholds[-1]
    if share >= rarest:
        return calibration.min_llr(share)
    slope = max((highest - lowest) / log(commonest / rarest), 1)
    return highest + slope * log(rarest / share)


def _best_first(llrs: Floats, places: np.ndarray, most: int) -> list[int]:
    if len(places) > most:
        places = np.sort(places[np.argpartition(-llrs[places], most)[:most]])
    ranked: list[int] = places[np.argsort(-llrs[places], kind="stable")].tolist()
    return ranked
