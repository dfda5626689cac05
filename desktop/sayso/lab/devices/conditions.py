"""Simulated microphones and places, each made from a real recording."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from sayso.audio import channels
from sayso.audio.files import UnreadableAudio, read_take
from sayso.audio.sound import RATE, Floats

Condition = Callable[[Floats], Floats]

NEAR_METRES = 0.2  # where the recording itself is taken to have been made
QUIET_DB = 40
_LONGEST_IMPULSE_SECONDS = 5


def at_distance(samples: Floats, metres: float) -> Floats:
    """In an office with RT60 0.5 s, whose echoes equal the direct sound at one metre."""
    if metres <= NEAR_METRES:
        return samples
    return _in_room(samples, 0.5, metres) * np.float32(NEAR_METRES / metres)


def in_noise(samples: Floats, snr_db: float) -> Floats:
    if snr_db >= QUIET_DB:
        return samples
    rng = np.random.default_rng(len(samples))  # each take has its own, and always the same
    return channels.with_noise(samples, channels.murmur(len(samples), rng), snr_db)


def own_impulse(path: Path) -> Condition:
    response = read_take(path).samples
    if not response.any() or len(response) > _LONGEST_IMPULSE_SECONDS * RATE:
        cause = f"an impulse response is not silent, and lasts up to {_LONGEST_IMPULSE_SECONDS} s."
        raise UnreadableAudio(path, cause)
    return lambda samples: channels.convolved(samples, response)


def _telephone(samples: Floats) -> Floats:
    return channels.through_telephone(_between(samples, 300, 3400))


def _bluetooth(samples: Floats) -> Floats:
    """The hands-free profile's narrow band, with 8-bit companding and a noise gate."""
    narrow = _between(samples, 150, 3800)
    peak = np.abs(narrow).max() + 1e-9
    steps = np.rint(127 * np.log1p(255 * np.abs(narrow) / peak) / np.log(256))
    coded = np.sign(narrow) * np.expm1(steps / 127 * np.log(256)) / 255 * peak
    power = np.convolve(np.square(coded), np.ones(800) / 800, "same")
    gate = np.clip(power / (power.max() * 10 ** (-27 / 10) + 1e-20), 0, 1) ** 2
    return channels.through_telephone((coded * gate).astype(np.float32))


def _laptop(samples: Floats) -> Floats:
    return in_noise(_between(at_distance(samples, 0.5), 140, 7500), 28)


def _clipping(samples: Floats) -> Floats:
    gain = np.float32(6 / (np.abs(samples).max() + 1e-9))
    clipped: Floats = np.clip(samples * gain, -1, 1)
    return clipped


def _in_room(samples: Floats, rt60_seconds: float, echoes: float) -> Floats:
    seconds = np.arange(int(rt60_seconds * RATE)) / RATE
    tail = np.random.default_rng(0).standard_normal(len(seconds)) * (seconds > 0.003)
    response = tail * 10 ** (-3 * seconds / rt60_seconds)
    response *= echoes / np.linalg.norm(response)
    response[0] = 1
    return channels.convolved(samples, response)


def _between(samples: Floats, low_hz: float, high_hz: float) -> Floats:
    size = channels.fft_size(len(samples) + 1024)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    gain = ((1 + (low_hz / hertz) ** 4) * (1 + (hertz / high_hz) ** 16)) ** -0.5
    return channels.filtered(samples, gain)


CONDITIONS: dict[str, Condition] = {
    "telephone": _telephone,
    "bluetooth": _bluetooth,
    "laptop": _laptop,
    "distance": lambda samples: at_distance(samples, 2),
    "room": lambda samples: _in_room(samples, 0.9, 0.8),
    "noise": lambda samples: in_noise(samples, 10),
    "clipping": _clipping,
}
