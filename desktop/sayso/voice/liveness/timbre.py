"""A take's long-term spectrum, and the strength of its low harmonics: 177 numbers, with no time."""

from dataclasses import dataclass, field
from functools import cache
from typing import Self

import numpy as np

from sayso.audio.sound import RATE, Floats, frames
from sayso.voice.liveness.spectra import Spectra, bin_of, detail, power_of, transformed

SIZE = 1024
_LOW_EDGES_HZ = (62, 94, 125, 156, 187, 219, 250, 297, 344, 406, 469, 562, 687)
_HIGH_EDGES_HZ = (844, 1000, 1300, 1700, 2200, 2800, 3400, 4000, 5000, 6300, 7600)
_EDGES = np.array([bin_of(hertz, SIZE) for hertz in (*_LOW_EDGES_HZ, *_HIGH_EDGES_HZ)])
_LOW_BANDS = len(_LOW_EDGES_HZ)
_MIDDLE = slice(10, 19)  # 469 to 3,400 Hz, which every microphone and loudspeaker passes
PITCHES_HZ = np.geomspace(65, 420, 160)
_PITCH_BINS = bin_of(1800, SIZE)
FLOOR = 1e-6  # 60 dB below the middle, a gate's zeros and a quiet room are alike
BANDS = len(_EDGES) - 1
WIDTH = 6 * BANDS + 3 * _LOW_BANDS


@dataclass(frozen=True, slots=True, eq=False)
class Spectrum:
    """A take every 20 ms. Power is against its loud frames, so that gain changes nothing."""

    bins: Spectra = field(repr=False)
    power: Floats = field(repr=False)
    bands: Floats = field(repr=False)
    levels: Floats = field(repr=False)  # of the bands, in bels
    loudness: Floats = field(repr=False)

    @classmethod
    def of(cls, samples: Floats) -> Self:
        padded = np.pad(samples, (0, max(8 * SIZE - len(samples), 0)))
        bins = transformed(frames(padded, SIZE)[::2], SIZE)
        power = power_of(bins)
        bands = np.add.reduceat(power, _EDGES, axis=1)[:, :-1] / np.diff(_EDGES).astype(np.float32)
        middle = bands[:, _MIDDLE].mean(axis=1)
        loud = np.sort(middle)[len(middle) * 6 // 10 :].mean() + 1e-20
        return cls(bins, power / loud, bands / loud, np.log10(bands / loud + FLOOR), middle / loud)

    def timbre(self) -> Floats:
        """Voiceprints keep these numbers, so their meaning must not change."""
        order, count, levels = np.argsort(self.loudness), len(self.loudness), self.levels
        quiet, between, loud = np.split(order, [count // 10, count * 6 // 10])
        parts = (
            np.log10(self.bands[loud].mean(axis=0) + FLOOR),
            levels[between].mean(axis=0),
            levels[quiet].mean(axis=0),
            *np.quantile(levels, [0.1, 0.9], axis=0),
            _following(levels),
            *_harmonics(np.log10(self.power[order[count // 3 :], :_PITCH_BINS] + FLOOR)),
        )
        return np.concatenate(parts).astype(np.float32)


def timbre_of(samples: Floats) -> Floats:
    return Spectrum.of(samples).timbre()


def clarity_db(timbres: Floats) -> Floats:
    """How far the voice stands above the pauses between its words."""
    loud, quiet = timbres[..., :BANDS], timbres[..., 2 * BANDS : 3 * BANDS]
    clarity: Floats = 10 * (loud - quiet)[..., _MIDDLE].mean(axis=-1)
    return clarity


def treble_db(timbres: Floats) -> Floats:
    """The voice's level from 5 kHz up, which a telephone line does not pass."""
    level: Floats = 10 * timbres[..., BANDS - 2 : BANDS].mean(axis=-1)
    return level


def _following(levels: Floats) -> Floats:
    """How closely each band rises and falls with the voice.

    A microphone that lacks bass weakens the voice and the room's noise alike. A loudspeaker weakens
    the voice alone, and leaves its low bands to the noise.
    """
    swings = levels - levels.mean(axis=0)
    swings /= np.linalg.norm(swings, axis=0) + 1e-6
    correlations: Floats = swings[:, _MIDDLE][:, :4].mean(axis=1) @ swings
    return correlations


def _harmonics(levels: Floats) -> tuple[Floats, Floats, Floats]:
    """For each low band: how often a harmonic is due there, its level, and how far it stands out.

    The pitch comes from the higher harmonics, so it is known even when the fundamental is gone.
    Noise can fill a band that a loudspeaker left empty, but it does not follow the pitch.
    """
    fits = detail(levels.astype(np.float32), 16) @ combs(_PITCH_BINS)
    voiced = np.argsort(fits.max(axis=1))[len(fits) // 2 :]
    pitch = PITCHES_HZ[fits[voiced].argmax(axis=1), None] * SIZE / RATE
    due = pitch * np.arange(1, 11)

    def at(places: np.ndarray) -> np.ndarray:
        bins = np.minimum(np.rint(places).astype(int), _PITCH_BINS - 1)
        return np.take_along_axis(levels[voiced], bins, axis=1)

    band = np.searchsorted(_EDGES, due, side="right").ravel()

    def total(values: np.ndarray) -> Floats:
        sums = np.bincount(band, values.ravel(), len(_EDGES) + 1)
        return sums[1 : 1 + _LOW_BANDS].astype(np.float32)

    counts, contrast = total(np.ones_like(due)), at(due) - at(due + pitch / 2)
    shrunk = counts + 2  # a band that the voice hardly visits says little
    return np.sqrt(counts / len(voiced)), total(at(due)) / shrunk, total(contrast) / shrunk


@cache
def combs(bins: int) -> Floats:
    """For each pitch, a weight on each bin: positive at its harmonics, and negative between."""
    hertz = np.arange(bins)[:, None] * RATE / SIZE
    teeth = np.cos(2 * np.pi * hertz / PITCHES_HZ) * (hertz > 0.75 * PITCHES_HZ)
    return np.asarray(teeth / np.sqrt(1 + hertz / 600), np.float32)
