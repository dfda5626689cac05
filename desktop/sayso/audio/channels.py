"""Simulated rooms, noise and microphones. They are drawn from a seed, so they need no data."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from sayso.audio.sound import RATE, Floats, resample


def through_room(samples: Floats, rng: Generator) -> Floats:
    """The direct sound, sparse early reflections, and a tail that loses its treble first."""
    rt60_seconds, direct_db = rng.uniform(0.25, 0.8), rng.uniform(-8, 6)
    seconds = np.arange(int(rt60_seconds * RATE)) / RATE
    echoes = rng.standard_normal(len(seconds)) * (seconds > 0.002)
    density = np.clip(np.square(seconds / 0.04), 0.02, 1)
    echoes *= (rng.random(len(seconds)) < density) / np.sqrt(density)
    bass = np.convolve(echoes, np.hanning(7) / 3, "same")
    decay = 10 ** (-3 * seconds / rt60_seconds)
    response = bass * decay + (echoes - bass) * decay ** rng.uniform(1, 1.5)
    response /= np.linalg.norm(response)
    response[0] = 10 ** (direct_db / 20)
    return convolved(samples, response)


def convolved(samples: Floats, response: NDArray[np.floating]) -> Floats:
    size = fft_size(len(samples) + len(response))
    return filtered(samples, np.fft.rfft(response / np.linalg.norm(response), size))


def through_microphone(samples: Floats, rng: Generator) -> Floats:
    """An uneven response that rolls off at both ends."""
    hertz = np.fft.rfftfreq(fft_size(len(samples) + 1024), 1 / RATE) + 1
    bumps_db = np.interp(np.log(hertz), np.linspace(4, 9, 14), rng.normal(0, 3.5, 14))
    low, high = np.exp(rng.uniform(np.log([40, 3500]), np.log([500, 14_000])))
    roll_off = (1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6)
    return filtered(samples, 10 ** (bumps_db / 20) / np.sqrt(roll_off))


def through_telephone(samples: Floats) -> Floats:
    return resample(resample(np.pad(samples, (0, 2)), RATE, 8000), 8000)[: len(samples)]


def murmur(length: int, rng: Generator) -> Floats:
    """Noise with the spectrum of a crowd, whose bands swell and fade at the pace of syllables."""
    size = fft_size(length)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    white = rng.standard_normal(len(hertz)) + 1j * rng.standard_normal(len(hertz))
    spectrum = white / np.sqrt(
        (1 + (120 / hertz) ** 4) * (1 + (hertz / 500) ** rng.uniform(1.5, 3))
    )
    noise = np.zeros(length)
    for low, high in ((0, 400), (400, 1000), (1000, 2500), (2500, RATE)):
        steps = np.arange(0, length + 1600, 1600)
        swell = np.interp(np.arange(length), steps, np.exp(rng.normal(0, 0.4, len(steps))))
        noise += swell * np.fft.irfft(spectrum * ((hertz >= low) & (hertz < high)))[:length]
    return noise.astype(np.float32)


def with_noise(samples: Floats, noise: Floats, snr_db: float) -> Floats:
    gain = samples.std() / max(float(noise.std()), 1e-9) * 10 ** (-snr_db / 20)
    return samples + np.float32(gain) * noise


def fft_size(length: int) -> int:
    return 4096 * -(-length // 4096)


def filtered(samples: Floats, response: NDArray[np.inexact]) -> Floats:
    spectrum = np.fft.rfft(samples, 2 * (len(response) - 1)) * response
    return np.fft.irfft(spectrum)[: len(samples)].astype(np.float32)
