"""The fitted parameters that turn embeddings into evidence. See models/CARD.md."""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from sayso.audio.sound import Floats
from sayso.bundled import FITTED
from sayso.voice.encoder import unit


@dataclass(frozen=True, slots=True, eq=False)
class Space:
    """For each band: a step towards the clean embedding, a whitening, and a broad cohort."""

    cleaner: Floats  # [bands, 193, 192], the last row being an offset
    centre: Floats  # [bands, 192]
    whitener: Floats  # [bands, 192, 192]
    cohort: Floats  # [bands, clusters, 192]

    def project(self, vectors: Floats, band: int) -> Floats:
        cleaner = self.cleaner[band]
        cleaned = unit(vectors + vectors @ cleaner[:-1] + cleaner[-1])
        return unit((cleaned - self.centre[band]) @ self.whitener[band])


@dataclass(frozen=True, slots=True)
class Calibration:
    encoder_id: str
    evidence: str  # what it was fitted on
    weights: dict[str, float]
    thresholds: list[tuple[float, float]]  # a false match rate and the LLR that gave it, rising

    def min_llr(self, false_match_target: float) -> float:
        rates, llrs = zip(*self.thresholds, strict=True)
        return float(np.interp(np.log(false_match_target), np.log(rates), llrs))


@dataclass(frozen=True, slots=True, eq=False)
class Backend:
    space: Space
    calibration: Calibration


@cache
def shipped_backend() -> Backend:
    with np.load(FITTED / "space.npz") as arrays:
        space = Space(**{name: array.astype(np.float32) for name, array in arrays.items()})
    return Backend(space, Calibration(**json.loads((FITTED / "calibration.json").read_bytes())))
