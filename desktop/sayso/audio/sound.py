"""The one form in which sound is analysed: mono floats at 16 kHz."""

import numpy as np
import soxr
from numpy.typing import NDArray

Floats = NDArray[np.float32]

RATE = 16_000
HOP = 160  # samples between frames: 10 ms
FRAMES_PER_SECOND = RATE // HOP
SILENCE_DBFS = -120.0


def resample(samples: Floats, rate: float, to: float = RATE) -> Floats:
    resampled: Floats = samples if rate == to else soxr.resample(samples, rate, to)
    return resampled


def to_mono(channels: Floats) -> Floats:
    """Mix the live channels, in phase. A plain mean would cancel an inverted pair."""
    if channels.shape[1] == 1 or not len(channels):
        return channels[:, 0]
    centred = channels - channels.mean(axis=0)
    power = np.square(centred).sum(axis=0)
    live = power >= power.max() / 4  # a channel 6 dB down adds more noise than speech
    weights = np.where(centred[:, power.argmax()] @ centred < 0, -1, 1) * live / live.sum()
    mono: Floats = channels @ weights.astype(np.float32)
    return mono


def frames(samples: Floats, length: int) -> Floats:
    """A view of every whole frame, one a row."""
    if len(samples) < length:
        return np.empty((0, length), np.float32)
    return np.lib.stride_tricks.sliding_window_view(samples, length)[::HOP]
