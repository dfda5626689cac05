"""Random frequency responses of microphones and loudspeakers, for fitting the liveness layers.

They are wider than `sayso.audio.channels`, since a layer has to have met every honest way of losing
bass or detail. None of the tests' loudspeakers or microphones is here.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import fft

from sayso.audio.sound import RATE

Rng = np.random.Generator

# A response is a gain in dB at each of these frequencies.
HERTZ = np.geomspace(20, RATE / 2, 240)
OCTAVES = np.log2(HERTZ / 1000)
_TAPS = 2048


def between(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def high_pass(corner: float, order: float) -> np.ndarray:
    return -10 * np.log10(1 + (corner / HERTZ) ** (2 * order))


def low_pass(corner: float, order: float) -> np.ndarray:
    return -10 * np.log10(1 + (HERTZ / corner) ** (2 * order))


def peak(centre: float, octaves: float, gain_db: float) -> np.ndarray:
    return gain_db / (1 + (2 * np.log2(HERTZ / centre) / octaves) ** 2)


def bass(corner: float, gain_db: float) -> np.ndarray:
    return gain_db / (1 + (HERTZ / corner) ** 2)


def bumps(rng: Rng, spread_db: float) -> np.ndarray:
    knots = np.linspace(OCTAVES[0], OCTAVES[-1], rng.integers(6, 22))
    return np.interp(OCTAVES, knots, rng.normal(0, spread_db, len(knots)))


@dataclass(frozen=True)
class Microphone:
    response: np.ndarray
    narrowband: bool = False
    suppresses_noise: bool = False


def microphone(rng: Rng) -> Microphone:
    """Full-range ones, headsets, noise-cancelling booms, and those behind a filter for rumble."""
    kinds = [(20, 110, 1, 2.2), (90, 260, 1, 2), (250, 500, 0.8, 1.5), (110, 300, 2.5, 5)]
    low, high, *orders = kinds[rng.choice(4, p=[0.62, 0.22, 0.07, 0.09])]
    response = high_pass(between(rng, low, high), rng.uniform(*orders))
    response += bumps(rng, rng.uniform(0, 3)) + low_pass(between(rng, 4500, 30_000), 2)
    response += rng.normal(0.5, 0.8) * OCTAVES
    if rng.random() < 0.3:
        response += peak(between(rng, 1500, 7000), rng.uniform(0.3, 2), between(rng, 2, 20))
    line = rng.random()
    if line < 0.08:  # a telephone's band, with or without its sample rate
        order = rng.uniform(2, 8)
        response = response * rng.random() + high_pass(rng.uniform(200, 340), order)
        response += low_pass(rng.uniform(3200, 3700), 1.6 * order)
    return Microphone(response, 0.04 < line < 0.26, rng.random() < 0.08)


def thin_microphone(rng: Rng) -> Microphone:
    """Old or damaged, it has no more bass than a laptop. Only the room's noise tells them apart."""
    usual = microphone(rng)
    lost = high_pass(between(rng, 220, 480), rng.uniform(2, 4.5))
    response = np.maximum(usual.response / 2 + lost, -rng.uniform(28, 70))
    return replace(usual, response=response + bumps(rng, 1.5))


def loudspeaker(rng: Rng, *, phone: bool) -> np.ndarray:
    """A small driver in a closed box, often behind a filter that protects it."""
    corner = between(rng, 420, 1100) if phone else between(rng, 170, 450)
    if rng.random() < 0.25:  # an equaliser or a leak makes the first octaves fall gently
        response = high_pass(1.6 * corner, rng.uniform(1, 1.5)) + high_pass(0.5 * corner, 2)
    else:
        response = high_pass(corner, rng.uniform(2, 5.5 if phone else 4.5))
        response += peak(corner * rng.uniform(1, 1.5), rng.uniform(0.4, 1), rng.uniform(-1, 5))
    for _ in range(rng.integers(4)):
        response += peak(between(rng, 700, 6500), rng.uniform(0.2, 1), rng.normal(2, 4))
    if rng.random() < 0.25:  # the case and the desk cancel a band
        response += peak(between(rng, 300, 3000), rng.uniform(0.15, 0.6), -rng.uniform(4, 18))
    if rng.random() < 0.2:  # the treble is beamed at the microphone
        response += rng.uniform(0, 6) * np.maximum(OCTAVES, 0)
    response += bumps(rng, rng.uniform(0, 2.5)) + low_pass(between(rng, 5000, 30_000), 3)
    return np.maximum(response, -rng.uniform(35, 80))


def filtered(samples: np.ndarray, response: np.ndarray) -> np.ndarray:
    """With the least delay that such a response can have, as in a real diaphragm or circuit."""
    nepers = np.interp(fft.rfftfreq(2 * _TAPS, 1 / RATE), HERTZ, response * np.log(10) / 20)
    cepstrum = fft.irfft(nepers)[:_TAPS]
    cepstrum[1:] *= 2
    return convolved(samples, fft.irfft(np.exp(fft.rfft(cepstrum, 2 * _TAPS)))[:_TAPS])


def convolved(samples: np.ndarray, impulse: np.ndarray) -> np.ndarray:
    size = fft.next_fast_len(len(samples) + len(impulse), real=True)
    first, second = (fft.rfft(one.astype(np.float32), size) for one in (samples, impulse))
    return fft.irfft(first * second, size)[: len(samples)]
