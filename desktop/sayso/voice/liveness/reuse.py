"""Has the station heard this sound before, whole or in pieces?"""

from collections.abc import Sequence
from math import log, sqrt

import numpy as np

from sayso.audio.sound import Floats
from sayso.voice.liveness.fingerprint import BITS, STRIDE, Fingerprint, Grain
from sayso.voice.liveness.signs import Abstention, Layer, Sign

# For one person: 100 s of speech can be searched within the time that a decision has.
MOST_FINGERPRINTS = 25
_MOST_BYTES = 2500 * BITS // 8
_PIECE = np.arange(5)  # kept frames: with their windows, about one digit
# The best of n chance matches is near sqrt(2 ln n). New takes reach 1.3 times that, and seldom 1.5.
_OVER_CHANCE = 1.63
_FEWEST_FRAMES = 200  # about three takes; with fewer, like words still match as well
_END_SHARE = 0.28  # of a take's frames: the quietest are its pauses, and the loudest its voice
_PLAIN_AGREEMENT = 0.2  # in the voice; a background that repeats seldom gives more


def reuse_signs(grain: Grain, heard: Sequence[Sequence[Fingerprint]]) -> list[Sign]:
    """A sign for each person's fingerprints.

    Each piece of the take finds its best match anywhere in them, in standard deviations of chance.
    The value is the mean over the better half of the pieces, so order and level count for nothing.
    """
    pieces = _Pieces(grain)
    joined = (b"".join(one.bits for one in prints)[:_MOST_BYTES] for prints in heard)
    return [pieces.sign(Fingerprint(bits).signs()) for bits in joined]


class _Pieces:
    def __init__(self, grain: Grain) -> None:
        self._grain = grain
        starts = np.arange((len(grain.relief_db) - STRIDE * _PIECE[-1]) // STRIDE * STRIDE)
        self._frames = starts[:, None] + STRIDE * _PIECE
        # Noise hides the weak cells, and a room's echoes the fading ones.
        loudness = grain.over_noise_db
        rising = np.clip(1 + (loudness - np.roll(loudness, 3, axis=0)) / 10, 0.2, 2)
        self._pattern = np.clip(grain.relief_db, -4, 4) * np.clip(loudness / 8, 0, 1) * rising
        energy = np.square(self._pattern).sum(axis=1)[self._frames].sum(axis=1)
        self._chance = np.sqrt(energy + 1)

    def sign(self, kept: Floats) -> Sign:
        if len(kept) < 2 * len(_PIECE):
            return Sign.withheld(Layer.REUSE, Abstention.NOTHING_HEARD_BEFORE)
        rows, columns = len(self._frames), len(kept) - _PIECE[-1]
        threshold = round(_OVER_CHANCE * sqrt(2 * log(max(len(kept), _FEWEST_FRAMES))), 2)
        agreement = self._pattern @ kept.T
        sums = np.zeros((rows, columns), np.float32)
        for step in _PIECE:
            sums += agreement[STRIDE * step :, step:][:rows, :columns]
        best = sums.max(axis=1) / self._chance
        # Only one of two neighbouring pieces can fall in step with the kept frames.
        in_step = best.reshape(-1, STRIDE).max(axis=1)
        value = float(np.sort(in_step)[len(in_step) // 2 :].mean())
        if value >= threshold:
            found = best >= threshold
            places = sums.argmax(axis=1)[found, None] + _PIECE
            if self._only_background(self._frames[found], kept[places]):
                return Sign.withheld(Layer.REUSE, Abstention.OTHER_SOUND)
        return Sign.of(Layer.REUSE, value, threshold)

    def _only_background(self, frames: np.ndarray, matched: Floats) -> bool:
        """A jingle or a looped noise repeats too, but it agrees best where the voice is not."""
        agrees = (np.sign(self._grain.relief_db[frames]) * matched).mean(axis=2)
        loudness = self._grain.over_noise_db.mean(axis=1)
        quiet, loud = np.quantile(loudness, [_END_SHARE, 1 - _END_SHARE])
        background, voice = (
            agrees[chosen].sum() / (agrees.size * _END_SHARE)
            for chosen in (loudness[frames] < quiet, loudness[frames] > loud)
        )
        return bool(voice < min(0.9 * background, _PLAIN_AGREEMENT))
