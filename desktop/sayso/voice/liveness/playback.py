"""Was the take played through a loudspeaker?

A small driver weakens and delays the lowest harmonics, and colours the rest. So do some
microphones, and a high voice has no bass to lose, so a small network weighs the take against its
own background noise and against the person's enrollment.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

import numpy as np

from sayso.audio.sound import Floats
from sayso.bundled import FITTED
from sayso.voice.liveness.harmonics import harmonics_of, inverted
from sayso.voice.liveness.signs import Layer, Sign
from sayso.voice.liveness.timbre import WIDTH, Spectrum, clarity_db, treble_db
from sayso.voice.runtime import open_graph

# Noise hides a voice's bass, so each basis has a threshold for noisy takes and one for clear ones.
_CLEAR_DB, _NOISIER_DB = 32, 6
# A loudspeaker can take nearly 20 dB of treble, but leaves some. A dull voice has less to lose.
_LOST_TREBLE_DB, _LOST_LAST_TREBLE_DB, _NO_TREBLE_DB = 20, 8, -55


class Basis(IntEnum):
    """What a take is judged against. Each has its own threshold."""

    NOTHING = 0
    OTHER_MICROPHONE = 1
    SAME_MICROPHONE = 2
    UNNAMED_MICROPHONE = 3  # a manifest names none. It may be the same, and less likely so in noise


_BASES = {
    False: Basis.OTHER_MICROPHONE,
    True: Basis.SAME_MICROPHONE,
    None: Basis.UNNAMED_MICROPHONE,
}


@dataclass(frozen=True, slots=True, eq=False)
class Reference:
    basis: Basis = Basis.NOTHING
    timbre: Floats = field(default_factory=lambda: np.zeros(WIDTH, np.float32), repr=False)

    @classmethod
    def of(cls, timbres: Sequence[Floats], *, same_microphone: bool | None) -> "Reference":
        return cls(_BASES[same_microphone], np.mean(timbres, axis=0)) if timbres else cls()


def playback_signs(samples: Floats, references: Sequence[Reference]) -> list[Sign]:
    """The value is the log odds of a loudspeaker, and is the same for either polarity."""
    spectrum = Spectrum.of(samples)
    timbre, harmonics = spectrum.timbre(), harmonics_of(spectrum)
    enrolled = np.array([one.timbre for one in references], np.float32).reshape(-1, WIDTH)
    bases = bases_in_fact(timbre, enrolled, np.array([one.basis for one in references], int))
    both = np.stack([harmonics, inverted(harmonics)])
    odds, limits = _network()(both, comparisons(timbre, enrolled, bases))
    clear, (in_noise, in_clear) = clearness(timbre, enrolled, bases), limits[bases].T
    thresholds = (in_noise * (1 - clear) + in_clear * clear).astype(float).round(2)
    pairs = zip(odds.tolist(), thresholds.tolist(), strict=True)
    return [Sign.of(Layer.PLAYBACK, value, threshold) for value, threshold in pairs]


def bases_in_fact(timbre: Floats, enrolled: Floats, bases: np.ndarray) -> np.ndarray:
    """A headset that has switched to its telephone band keeps its name, but is another device."""
    left_db = treble_db(timbre)
    lost_db = np.where(left_db < _NO_TREBLE_DB, _LOST_LAST_TREBLE_DB, _LOST_TREBLE_DB)
    narrowed = treble_db(enrolled) - left_db > lost_db
    return np.where(narrowed & (bases >= Basis.SAME_MICROPHONE), Basis.OTHER_MICROPHONE, bases)


def clearness(timbre: Floats, enrolled: Floats, bases: np.ndarray) -> Floats:
    """From 0 to 1. On one microphone, a take that is no noisier than its enrollment is clear."""
    usual = np.where(bases >= Basis.SAME_MICROPHONE, clarity_db(enrolled), _CLEAR_DB)
    noisier_db = np.minimum(usual, _CLEAR_DB) - clarity_db(timbre)
    share: Floats = np.clip(1 - noisier_db / _NOISIER_DB, 0, 1)
    return share


def comparisons(timbre: Floats, enrolled: Floats, bases: np.ndarray) -> Floats:
    """How the take differs from each enrollment, in a place of its own for each basis."""
    kinds = np.eye(len(Basis), dtype=np.float32)[bases]
    return np.hstack([*(kinds.T[1:, :, None] * (timbre - enrolled)), kinds])


@cache
def _network() -> Callable[[Floats, Floats], list[Floats]]:
    session = open_graph(FITTED / "playback.onnx", 1)
    return lambda harmonics, comparisons: session.run(
        None, {"harmonics": harmonics, "comparisons": comparisons}
    )
