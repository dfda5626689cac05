"""Was the take played through a loudspeaker?

A small driver loses the lowest harmonics and colours the rest. So do some microphones, and a high
voice has no bass to lose, so a small network weighs the take against the person's enrollment.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

import numpy as np

from sayso.audio.sound import Floats
from sayso.bundled import FITTED
from sayso.voice.liveness.signs import Layer, Sign
from sayso.voice.liveness.timbre import WIDTH, clarity_db, treble_db

# Noise hides a voice's bass, so each basis has a threshold for noisy takes and one for clear ones.
_CLEAR_DB, _NOISIER_DB = 32, 6
_LOST_TREBLE_DB = 20


class Basis(IntEnum):
    """What a take is judged against. Each has its own threshold."""

    NOTHING = 0
    OTHER_MICROPHONE = 1
    SAME_MICROPHONE = 2


@dataclass(frozen=True, slots=True, eq=False)
class Reference:
    basis: Basis = Basis.NOTHING
    timbre: Floats = field(default_factory=lambda: np.zeros(WIDTH, np.float32), repr=False)

    @classmethod
    def of(cls, timbres: Sequence[Floats], *, same_microphone: bool) -> "Reference":
        if not timbres:
            return cls()
        basis = Basis.SAME_MICROPHONE if same_microphone else Basis.OTHER_MICROPHONE
        return cls(basis, np.mean(timbres, axis=0))


def playback_signs(timbre: Floats, references: Sequence[Reference]) -> list[Sign]:
    """The value is the log odds of a loudspeaker."""
    fitted = _fitted()
    bases = np.array([one.basis for one in references], int)
    enrolled = np.array([one.timbre for one in references]).reshape(-1, WIDTH)
    # A headset that has switched to its telephone band keeps its name, but is another microphone.
    narrowed = treble_db(enrolled) - treble_db(timbre) > _LOST_TREBLE_DB
    bases[narrowed & (bases == Basis.SAME_MICROPHONE)] = Basis.OTHER_MICROPHONE
    hidden = network_inputs(timbre, enrolled, bases)
    for depth in range(3):
        odds = hidden @ fitted[f"weights{depth}"] + fitted[f"bias{depth}"]
        hidden = np.maximum(odds, 0)
    clear = clearness(timbre, enrolled, bases)
    in_noise, in_clear = fitted["thresholds"][bases].T
    thresholds = (in_noise * (1 - clear) + in_clear * clear).astype(float).round(2)
    pairs = zip(odds[:, 0].tolist(), thresholds.tolist(), strict=True)
    return [Sign.of(Layer.PLAYBACK, value, threshold) for value, threshold in pairs]


def clearness(timbre: Floats, enrolled: Floats, bases: np.ndarray) -> Floats:
    """From 0 to 1. On one microphone, a take that is no noisier than its enrollment is clear."""
    usual = np.where(bases == Basis.SAME_MICROPHONE, clarity_db(enrolled), _CLEAR_DB)
    noisier_db = np.minimum(usual, _CLEAR_DB) - clarity_db(timbre)
    share: Floats = np.clip(1 - noisier_db / _NOISIER_DB, 0, 1)
    return share


def network_inputs(timbre: Floats, enrolled: Floats, bases: np.ndarray) -> Floats:
    """The take, and how it differs from the enrollment, in a place of its own for each basis."""
    kinds = np.eye(len(Basis), dtype=np.float32)[bases]
    change = timbre - enrolled
    parts = (np.broadcast_to(timbre, change.shape), change * kinds[:, 1:2], change * kinds[:, 2:])
    return np.hstack([*parts, kinds])


@cache
def _fitted() -> dict[str, Floats]:
    with np.load(FITTED / "playback.npz") as file:
        return {name: file[name].astype(np.float32) for name in file}
