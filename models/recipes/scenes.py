"""Random microphones, loudspeakers, rooms and noise, for fitting the liveness layers.

They are wider than `sayso.audio.channels`, since a layer has to have met every honest way of losing
bass or detail. None of the tests' loudspeakers, rooms or microphones is here.
"""

import argparse
from dataclasses import dataclass

import numpy as np
from scipy import fft, signal

from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.quality import find_speech
from sayso.audio.sound import RATE
from sayso.audio.take import Take

Rng = np.random.Generator

# A response is a gain in dB at each of these frequencies.
HERTZ = np.geomspace(20, RATE / 2, 240)
_OCTAVES = np.log2(HERTZ)


def between(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def high_pass(corner: float, order: float) -> np.ndarray:
    return -10 * np.log10(1 + (corner / HERTZ) ** (2 * order))


def low_pass(corner: float, order: float) -> np.ndarray:
    return -10 * np.log10(1 + (HERTZ / corner) ** (2 * order))


def peak(centre: float, octaves: float, gain_db: float) -> np.ndarray:
    return gain_db / (1 + (2 * (_OCTAVES - np.log2(centre)) / octaves) ** 2)


def bumps(rng: Rng, spread_db: float) -> np.ndarray:
    knots = np.linspace(_OCTAVES[0], _OCTAVES[-1], rng.integers(6, 22))
    return np.interp(_OCTAVES, knots, rng.normal(0, spread_db, len(knots)))


def placement(rng: Rng) -> np.ndarray:
    """What changes between two days at one microphone: distance, angle and the voice itself."""
    return bumps(rng, rng.uniform(0.5, 2.5)) + rng.normal(0, 3) / (1 + (HERTZ / 220) ** 2)


@dataclass(frozen=True)
class Microphone:
    response: np.ndarray
    narrowband: bool
    suppresses_noise: bool


def microphone(rng: Rng) -> Microphone:
    kinds = [(20, 100, 1, 3), (80, 220, 1, 2), (200, 380, 1, 2), (130, 330, 2.5, 5)]
    low, high, *orders = kinds[rng.choice(4, p=[0.55, 0.2, 0.07, 0.18])]
    response = high_pass(between(rng, low, high), rng.uniform(*orders))
    response += bumps(rng, rng.uniform(0, 3.5)) + low_pass(between(rng, 4000, 20_000), 2)
    response += rng.normal(0.3, 1) * (_OCTAVES - 10)
    if rng.random() < 0.3:
        response += peak(between(rng, 1500, 7000), rng.uniform(0.3, 2), rng.uniform(0, 22))
    line = rng.random()
    if line < 0.14:  # a telephone's band, with or without its sample rate
        order = rng.uniform(2, 8)
        response = response * rng.random() + high_pass(rng.uniform(200, 340), order)
        response += low_pass(rng.uniform(3200, 3700), 1.6 * order)
    return Microphone(response, 0.06 < line < 0.28, rng.random() < 0.12)


def loudspeaker(rng: Rng, *, phone: bool) -> np.ndarray:
    """A small driver in a closed box, often behind a filter that protects it."""
    corner = between(rng, 420, 1100) if phone else between(rng, 180, 450)
    response = high_pass(corner, rng.uniform(2, 6 if phone else 4.5))
    response += peak(corner * rng.uniform(1, 1.5), rng.uniform(0.4, 1), rng.uniform(-1, 6))
    for _ in range(rng.integers(4)):
        response += peak(between(rng, 900, 6500), rng.uniform(0.2, 1), rng.normal(2, 4))
    response += bumps(rng, rng.uniform(0, 2.5)) + low_pass(between(rng, 5000, 20_000), 3)
    return np.maximum(response, -rng.uniform(35, 80))


def filtered(samples: np.ndarray, response: np.ndarray) -> np.ndarray:
    size = fft.next_fast_len(len(samples) + 1024, real=True)
    gain = np.interp(fft.rfftfreq(size, 1 / RATE), HERTZ, 10 ** (response / 20))
    return fft.irfft(fft.rfft(samples, size) * gain.astype(np.float32), size)[: len(samples)]


def spoken_part(samples: np.ndarray) -> np.ndarray:
    """What a station would judge of this sound."""
    speech = find_speech(Take(samples.astype(np.float32), 0))
    return speech.select(np.ones_like(speech.active))


class Scenes:
    def __init__(self, folders: argparse.Namespace) -> None:
        rng, click = np.random.default_rng(0), np.eye(1, RATE // 2, dtype=np.float32)[0]
        self._rooms = [channels.through_room(click, rng) for _ in range(300)]
        for room in self._rooms[::2]:  # a desk or a wall nearby carves a comb into the bass
            room[rng.integers(8, 90, 3)] += room[0] * rng.uniform(0.2, 0.8, 3)
        talkers = sorted((folders.corpus / "background").glob("*.flac"))
        voices = [_unit(read_take(path).samples) for path in talkers]
        self._noises = [channels.murmur(5 * RATE, rng) for _ in range(25)]
        for count in rng.integers(3, 12, 80):
            crowd = (voices[one] for one in rng.choice(len(voices), count))
            self._noises.append(sum(_stretch(voice, 5 * RATE, rng) for voice in crowd))
        steady = ("Rain", "Sea waves", "Helicopter", "Fire crackling")
        for path in sorted(folders.esc10.glob("*/*.ogg"))[::8]:
            if path.parent.name.endswith(steady):
                self._noises.append(read_take(path).samples)
        for slope in rng.uniform(-7, -2, 25):
            self._noises.append(filtered(rng.standard_normal(5 * RATE, "f"), slope * _OCTAVES))

    def in_room(self, samples: np.ndarray, rng: Rng) -> np.ndarray:
        room = self._rooms[rng.integers(len(self._rooms))].copy()
        room[0] *= between(rng, 1, 5) if rng.random() < 0.4 else 1  # nearer the microphone
        return signal.fftconvolve(samples, room)[: len(samples)]

    def played(self, samples: np.ndarray, rng: Rng, *, phone: bool) -> np.ndarray:
        if rng.random() < 0.25:  # the room in which the attacker recorded it
            samples = self.in_room(samples, rng)
        if rng.random() < 0.1:
            samples = channels.through_telephone(samples)
        response = loudspeaker(rng, phone=phone)
        before = rng.choice([0, 0.5, 1])  # how much of the filtering precedes the distortion
        driven = filtered(samples, before * response)
        driven *= between(rng, 0.1, 2.5) / np.abs(driven).max()
        return filtered(np.tanh(driven + rng.uniform(0, 0.1) * driven**2), (1 - before) * response)

    def heard(self, samples: np.ndarray, by: Microphone, rng: Rng, *, harsh: bool) -> np.ndarray:
        if rng.random() < (0.9 if harsh else 0.25):
            samples = self.in_room(samples, rng)
        noise = _stretch(self._noises[rng.integers(len(self._noises))], len(samples), rng)
        snr_db = rng.uniform(4, 22) if harsh else rng.uniform(20, 70)
        if rng.random() < 0.5:  # indoors, ventilation and traffic add bass
            noise = filtered(noise, bumps(rng, 2.5) + rng.uniform(0, 12) / (1 + (HERTZ / 150) ** 2))
        samples = filtered(channels.with_noise(samples, noise, snr_db), by.response)
        if by.suppresses_noise:
            samples = _suppressed(samples, rng)
        if rng.random() < 0.4:  # the microphone's own hiss
            hiss = rng.standard_normal(len(samples), "f")
            samples = channels.with_noise(samples, hiss, rng.uniform(25, 65))
        if by.narrowband:
            samples = channels.through_telephone(samples)
        return (samples / np.abs(samples).max() / 2).astype(np.float32)


def _suppressed(samples: np.ndarray, rng: Rng) -> np.ndarray:
    """Noise suppression: a gate on whole frames, or on each of their bands."""
    spectrum = signal.stft(samples, nperseg=512)[2]
    power = np.abs(spectrum) ** 2
    if rng.random() < 0.5:
        power = power.sum(axis=0, keepdims=True)
    noise = np.quantile(power, 0.2, axis=1, keepdims=True) * rng.uniform(1.5, 5)
    gain = np.maximum(1 - noise / (power + 1e-20), between(rng, 1e-4, 0.2))
    return signal.istft(spectrum * gain, nperseg=512)[1][: len(samples)].astype(np.float32)


def _stretch(noise: np.ndarray, length: int, rng: Rng) -> np.ndarray:
    return np.resize(np.roll(noise, rng.integers(len(noise))), length)


def _unit(samples: np.ndarray) -> np.ndarray:
    return samples / samples.std()
