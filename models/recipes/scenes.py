"""Speech in random rooms and noise, live or from a loudspeaker, for fitting the liveness layers.

None of the tests' rooms is here.
"""

import argparse

import numpy as np
from scipy import signal

import responses
from responses import Microphone, Rng, between, convolved, filtered
from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.quality import find_speech
from sayso.audio.sound import RATE
from sayso.audio.take import Take

_SOUND_METRES_A_SECOND = 343


def spoken_part(samples: np.ndarray) -> np.ndarray:
    """What a station would judge of this sound."""
    speech = find_speech(Take(samples.astype(np.float32), 0))
    return speech.select(np.ones_like(speech.active))


class Scenes:
    def __init__(self, folders: argparse.Namespace, rng: Rng) -> None:
        click = np.eye(1, RATE // 2, dtype=np.float32)[0]
        self._rooms = [channels.through_room(click, rng) for _ in range(300)]
        for room in self._rooms[::2]:  # a desk or a wall nearby carves a comb into the bass
            room[rng.integers(8, 90, 3)] += room[0] * rng.uniform(0.2, 0.8, 3)
        self._rooms += [_box(rng) for _ in range(400)]
        talkers = sorted((folders.corpus / "background").glob("*.flac"))
        voices = [_unit(read_take(path).samples) for path in talkers]
        self._noises = [channels.murmur(5 * RATE, rng) for _ in range(70)]
        for count in rng.integers(3, 14, 250):
            crowd = (voices[one] for one in rng.choice(len(voices), count))
            self._noises.append(sum(_stretch(voice, 5 * RATE, rng) for voice in crowd))
        steady = ("Rain", "Sea waves", "Helicopter", "Fire crackling")
        for path in sorted(folders.esc10.glob("*/*.ogg"))[rng.integers(3) :: 3]:
            if path.parent.name.endswith(steady):
                self._noises.append(read_take(path).samples)
        for slope in rng.uniform(-8, -2, 70):
            white = rng.standard_normal(5 * RATE, "f")
            self._noises.append(filtered(white, slope * responses.OCTAVES))

    def played(self, samples: np.ndarray, by: np.ndarray, rng: Rng) -> np.ndarray:
        if rng.random() < 0.2:  # where the attacker recorded it
            samples = self._in_noise(self._in_room(samples, rng), rng.uniform(15, 50), rng)
        if rng.random() < 0.08:
            samples = channels.through_telephone(samples)
        before = rng.choice([0, 0, 0.5, 1])  # how much of the filtering precedes the distortion
        driven = filtered(samples, before * by) if before else samples.copy()
        driven *= between(rng, 0.1, 2.5) / np.abs(driven).max()
        return filtered(np.tanh(driven + rng.uniform(0, 0.1) * driven**2), (1 - before) * by)

    def heard(self, samples: np.ndarray, by: Microphone, rng: Rng, *, harsh: bool) -> np.ndarray:
        if rng.random() < (0.92 if harsh else 0.35):
            samples = self._in_room(samples, rng)
        samples = self._in_noise(samples, rng.uniform(4, 22) if harsh else rng.uniform(20, 65), rng)
        samples = filtered(samples, by.response)
        if by.suppresses_noise:
            samples = _suppressed(samples, rng)
        if rng.random() < 0.3:  # the microphone's own hiss
            hiss = rng.standard_normal(len(samples), "f")
            samples = channels.with_noise(samples, hiss, rng.uniform(30, 65))
        if rng.random() < 0.1:  # its amplifier is overdriven, or limits the peaks
            samples = np.tanh(samples * between(rng, 0.3, 2.5) / np.abs(samples).max())
        if by.narrowband:
            samples = channels.through_telephone(samples)
        return (samples / np.abs(samples).max() * rng.choice([-0.5, 0.5])).astype(np.float32)

    def _in_room(self, samples: np.ndarray, rng: Rng) -> np.ndarray:
        room = self._rooms[rng.integers(len(self._rooms))].copy()
        room[0] *= between(rng, 1, 5) if rng.random() < 0.25 else 1  # nearer the microphone
        return convolved(samples, room)

    def _in_noise(self, samples: np.ndarray, snr_db: float, rng: Rng) -> np.ndarray:
        noise = _stretch(self._noises[rng.integers(len(self._noises))], len(samples), rng)
        if rng.random() < 0.5:  # ventilation and traffic add bass, and a distant crowd has little
            shelf = responses.bass(between(rng, 100, 300), rng.uniform(-12, 12))
            noise = filtered(noise, responses.bumps(rng, 2.5) + shelf)
        if rng.random() < 0.2:
            noise = channels.with_noise(noise, _rumble(len(noise), rng), rng.uniform(-10, 15))
        return channels.with_noise(samples, noise, snr_db)


def _box(rng: Rng) -> np.ndarray:
    """A rectangular room's impulse response, from the mirror images of the talker in its walls."""
    size, rt60_seconds = rng.uniform([2.5, 2.5, 2.3], [9, 7, 3.6]), between(rng, 0.2, 0.8)
    microphone = rng.uniform([0.3, 0.3, 0.7], [size[0] - 0.3, size[1] - 0.3, 1.6])
    towards = rng.normal(size=3) * [1, 1, 0.3]
    away = towards / np.linalg.norm(towards) * between(rng, 0.15, 1.4)
    talker = np.clip(microphone + away, 0.15, size - 0.15)
    bounces = np.indices((29, 29, 29)).reshape(3, -1).T - 14
    images = bounces * size + np.where(bounces % 2, size - talker, talker)
    metres = np.linalg.norm(images - microphone, axis=1)
    absorption = 0.161 * size.prod() / (2 * size @ np.roll(size, 1)) / rt60_seconds  # Eyring
    strengths = np.exp(-absorption / 2 * np.abs(bounces).sum(axis=1)) / metres
    delays = np.rint((metres - metres.min()) / _SOUND_METRES_A_SECOND * RATE).astype(int)
    impulse = np.bincount(delays, strengths, RATE // 2)[: RATE // 2]
    # Images all have one sign, which piles up a rumble that no room has.
    impulse[1:] = signal.lfilter(*signal.butter(2, 40, "high", fs=RATE), impulse[1:])
    return impulse.astype(np.float32)


def _rumble(length: int, rng: Rng) -> np.ndarray:
    """From machines, through the floor or the mains."""
    if rng.random() < 0.5:
        white = rng.standard_normal(length, "f")
        return filtered(white, responses.low_pass(between(rng, 40, 160), rng.uniform(1.5, 4)))
    turns = np.arange(length, dtype="f") * np.float32(2 * np.pi * rng.choice([50, 60]) / RATE)
    return sum(np.sin(n * turns + n**2) * between(rng, 0.03, 1) / n for n in range(1, 6))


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
