"""Spectra fine enough to show each harmonic of a low voice."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sayso.audio.sound import RATE, Floats, frames

Spectra = NDArray[np.complex64]


def fine_power(samples: Floats, size: int, step: int = 1) -> Floats:
    """The power in each bin, for every `step`th 10 ms frame: [frames, size / 2 + 1]."""
    return power_of(transformed(frames(samples, size)[::step], size)) * np.float32(size)


def transformed(framed: Floats, size: int) -> Spectra:
    # With its default scaling, numpy takes three times as long over single precision.
    return np.asarray(np.fft.rfft(framed * window(framed.shape[1]), size, norm="ortho"))


def power_of(spectra: Spectra) -> Floats:
    power: Floats = np.square(spectra.real) + np.square(spectra.imag)
    return power


def bin_of(hertz: float, size: int) -> int:
    return round(hertz * size / RATE)


def detail(levels: Floats, width: int) -> Floats:
    """What is left of each spectrum without its envelope, which is what carries the words."""
    left: Floats = levels @ _detail_filter(levels.shape[1], width)
    return left


@cache
def window(size: int) -> Floats:
    return np.hanning(size).astype(np.float32)


@cache
def _detail_filter(bins: int, width: int) -> Floats:
    apart = np.abs(np.arange(bins)[:, None] - np.arange(bins))
    smoothing = np.maximum(1 - apart / width, 0)
    return np.asarray(np.eye(bins) - smoothing / smoothing.sum(axis=0), np.float32)
