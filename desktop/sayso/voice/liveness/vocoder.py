"""Did a neural vocoder make the sound?

Most of them stretch frames into samples with layers that repeat every frame, which leaves faint
tones at each multiple of the frame rate. A voice wanders far too much to do that. Nothing here is
learnt, so it does not depend on whose voice is cloned, or in what language.
"""

from functools import cache

import numpy as np

from sayso.audio.sound import RATE, Floats
from sayso.voice.liveness.signs import Layer, Sign
from sayso.voice.liveness.spectra import detail, power_of, transformed, window

# The usual sample rates over the usual hops. 50 and 100 Hz belong to mains hum and to codecs too.
_FRAME_RATES_HZ = (
    16_000 / 256,
    22_050 / 300,
    24_000 / 320,
    24_000 / 300,
    22_050 / 256,
    24_000 / 256,
)
_BAND_HZ = (1500, 7700)  # a steady pitch can make lines below this
_SHORT, _LONG = 250, 16_384  # the short hop shares no multiple with a frame rate
_THRESHOLD = 4.5  # 461 real recordings from the fitting corpora reached 4.0 at most


def vocoder_sign(samples: Floats) -> Sign:
    """The value is how far the strongest comb stands out, in standard deviations of chance."""
    even = np.pad(_whitened(samples), _LONG // 2)
    power = power_of(transformed(_halves_overlapping(even, _LONG), 2 * _LONG))
    levels = np.log(power.sum(axis=0) + 1e-20)
    lines = levels - np.convolve(levels, np.ones(121) / 121, "same")
    band = slice(*(round(hertz * 2 * _LONG / RATE) for hertz in _BAND_HZ))
    # Clipped, so that a few loud whistles cannot stand in for a whole comb.
    lines = np.clip(lines / (lines[band].std() + 1e-9), -3, 3)
    lines -= lines[band].mean()
    strongest = max(lines[teeth].sum() / np.sqrt(len(teeth)) for teeth in _combs())
    return Sign.of(Layer.VOCODER, strongest, _THRESHOLD)


def _whitened(samples: Floats) -> Floats:
    """Every moment and band at one level, so that the tones count most where the voice is weak."""
    spectra = transformed(_halves_overlapping(samples, _SHORT), _SHORT)
    power = power_of(spectra)
    envelope = np.abs(power - detail(power, 6)) + np.float32(4e-15)
    pieces = np.fft.irfft(spectra / np.sqrt(envelope)) * window(_SHORT)
    joined = pieces[1:, : _SHORT // 2] + pieces[:-1, _SHORT // 2 :]
    return np.asarray(joined, np.float32).ravel()


def _halves_overlapping(samples: Floats, size: int) -> Floats:
    return np.lib.stride_tricks.sliding_window_view(samples, size)[:: size // 2]


@cache
def _combs() -> list[np.ndarray]:
    """Teeth that mains hum or a USB port's whine could also make are left out."""
    combs = []
    for rate in _FRAME_RATES_HZ:
        hertz = rate * np.arange(_BAND_HZ[0] // rate + 1, _BAND_HZ[1] // rate)
        hertz = hertz[(hertz % 50 != 0) & (hertz % 60 != 0)]
        combs.append(np.rint(hertz * 2 * _LONG / RATE).astype(int))
    return combs
