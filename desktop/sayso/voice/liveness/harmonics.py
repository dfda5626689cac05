"""A take every 20 ms, seen from its pitch: how strong each low harmonic is, and when it comes.

A driver that weakens a harmonic also delays it. Noise can fill in for the strength, but not for the
timing.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sayso.audio.sound import RATE, Floats
from sayso.voice.liveness.spectra import Spectra, bin_of, detail
from sayso.voice.liveness.timbre import BANDS, FLOOR, PITCHES_HZ, SIZE, Spectrum, combs

_PITCH_BINS = bin_of(2500, SIZE)
_MULTIPLES = np.arange(1, 18) / 2  # eight harmonics, and the valleys around them
_DELAYS, _BENDS = 6, 4
WIDTH = BANDS + 2 + len(_MULTIPLES) + 2 * (_DELAYS + _BENDS)


def harmonics_of(spectrum: Spectrum) -> Floats:
    """[frames, WIDTH], each within about three of zero."""
    levels = np.log10(spectrum.power[:, : SIZE // 4] + FLOOR)
    fits = detail(levels[:, :_PITCH_BINS], 16) @ _upper_combs()
    best = _followed(fits, spectrum.loudness > 0.3)[:, None]
    pitch_hz = PITCHES_HZ[best]
    bins = np.rint(pitch_hz * _MULTIPLES * SIZE / RATE).astype(int)
    peaks = bins[:, 1::2]
    centred = np.take_along_axis(spectrum.bins, peaks, axis=1) * (-1) ** peaks
    parts = (
        spectrum.levels / 2 + 0.5,
        2 * np.log2(pitch_hz / 160),
        np.take_along_axis(fits, best, axis=1) / 20 - 1,
        np.take_along_axis(levels, bins, axis=1) / 2 + 0.5,
        *_timing(centred),
    )
    return np.hstack(parts, dtype=np.float32)


def _followed(fits: Floats, loud: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The likeliest pitch in each frame, given its neighbours and the voice's usual pitch."""
    padded = np.pad(fits, ((1, 1), (2, 2)), constant_values=0)
    nearby = np.max([padded[:, shift : shift + fits.shape[1]] for shift in range(5)], axis=0)
    steady = fits + np.float32(0.7) * (nearby[:-2] + nearby[2:])
    votes = np.square(np.maximum(steady.max(axis=1), 0)) * loud
    steps_away = np.arange(fits.shape[1]) - steady.argmax(axis=1)[:, None]
    usual = votes @ np.exp(-0.5 * np.square(steps_away / 18))
    best: NDArray[np.intp] = (steady + 16 * usual / (usual.max() + 1e-9)).argmax(axis=1)
    return best


def _timing(harmonics: Spectra) -> tuple[Floats, ...]:
    """Angles that do not depend on where the frame began.

    A step from one harmonic to the next tells when the vocal folds closed. The first angles hold
    the fundamental against that moment, and the others hold each step against the one before.
    """
    turns = harmonics / (np.abs(harmonics) + 1e-20)
    steps = turns[:, 1:] * turns[:, :-1].conj()
    delays = steps[:, :_DELAYS] * turns[:, :1].conj()
    bends = steps[:, 1 : _BENDS + 1] * steps[:, :_BENDS].conj()
    return delays.real, delays.imag, bends.real, bends.imag


def inverted(harmonics: Floats) -> Floats:
    """What the same take gives with its wires crossed."""
    signs = np.ones(WIDTH, np.float32)
    signs[-2 * (_DELAYS + _BENDS) : -2 * _BENDS] = -1
    return harmonics * signs


@cache
def _upper_combs() -> Floats:
    """The bass counts for little, since behind a loudspeaker it belongs to the bystanders."""
    hertz = np.arange(_PITCH_BINS)[:, None] * RATE / SIZE
    return np.asarray(combs(_PITCH_BINS) * np.minimum(hertz / 300, 1) ** 2, np.float32)
