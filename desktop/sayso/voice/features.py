"""The log-mel features that each network was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from sayso.audio.sound import RATE, Floats, frames

WINDOW = 400
BINS = 80
_KALDI_FFT = 512


def kaldi_energies(samples: Floats) -> Floats:
    """Mel energies as Kaldi computes them, with no dither and whole frames only: [frames, 80]."""
    framed = frames(samples, WINDOW)
    emphasised = frames(samples - np.float32(0.97) * np.roll(samples, 1), WINDOW)
    # Kaldi removes each frame's mean before pre-emphasis, which leaves 3% of it to take out here.
    # It treats a frame's first sample differently, but the window is zero there.
    offset = np.float32(0.03) * framed.mean(axis=1, keepdims=True)
    return _power((emphasised - offset) * _povey_window(), _KALDI_FFT) @ _kaldi_filters()


def encoder_features(energies: Floats) -> Floats:
    logs = np.log(np.maximum(energies, np.finfo(np.float32).eps))
    centred: Floats = logs - logs.mean(axis=0)
    return centred


def whisper_features(samples: Floats) -> Floats:
    """Whisper's log-mel spectrogram, cut to the clip instead of padded to 30 s: [frames, 80]."""
    framed = frames(np.pad(samples, WINDOW // 2, mode="reflect"), WINDOW)[:-1]
    hann = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
    logs = np.log10(np.maximum(_power(framed * hann, WINDOW) @ _slaney_filters(), 1e-10))
    scaled: Floats = (np.maximum(logs, logs.max() - 8) + 4) / 4
    return scaled


def _power(windowed: Floats, size: int) -> Floats:
    spectrum = np.fft.rfft(windowed, size)
    power: Floats = np.square(spectrum.real) + np.square(spectrum.imag)
    return power


@cache
def _povey_window() -> Floats:
    return (np.hanning(WINDOW) ** 0.85).astype(np.float32)


@cache
def _kaldi_filters() -> Floats:
    low, high = np.log1p(np.array([20, RATE / 2]) / 700)
    mels = np.log1p(np.fft.rfftfreq(_KALDI_FFT, 1 / RATE) / 700)
    return _triangles(mels, np.linspace(low, high, BINS + 2))


@cache
def _slaney_filters() -> Floats:
    """Slaney's scale is linear up to 1 kHz (15 mels) and logarithmic above; areas are equal."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, BINS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    heights = (2 / (edges[2:] - edges[:-2])).astype(np.float32)
    filters: Floats = _triangles(np.fft.rfftfreq(WINDOW, 1 / RATE), edges) * heights
    return filters


def _triangles(points: NDArray[np.floating], edges: NDArray[np.floating]) -> Floats:
    filters = [np.interp(points, edges[i : i + 3], [0, 1, 0]) for i in range(BINS)]
    return np.stack(filters, axis=1).astype(np.float32)
