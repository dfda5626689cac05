"""What is kept of a take so that it can be recognised, and that cannot be played.

Each bit says whether one narrow bin, over a fifth of a second, stood above its neighbours in both
frequency and time. Phase, loudness and the spectral envelope, which carries the words, are gone
before the bits are taken. What is left is an accident of one utterance.
"""

import base64
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from sayso.audio.sound import Floats
from sayso.voice.liveness.spectra import bin_of, detail, fine_power

# A long window outlasts a room's early echoes. At 64 ms, a quarter of splices were lost in a room.
_SIZE = 3072
_FIRST_BIN = bin_of(280, _SIZE)
BITS = 640  # for each frame, up to 3.6 kHz, where a telephone line ends
STRIDE = 2  # a take is searched every 20 ms, and kept every 40
_NEIGHBOURING_FRAMES = 11
_FORMAT = "1:"


@dataclass(frozen=True, slots=True)
class Fingerprint:
    bits: bytes = field(repr=False)

    @classmethod
    def from_text(cls, text: str) -> Self:
        bits = base64.b64decode(text.removeprefix(_FORMAT), validate=True)
        if not text.startswith(_FORMAT) or len(bits) % (BITS // 8):
            raise ValueError("This is not a fingerprint of a known format.")
        return cls(bits)

    def text(self) -> str:
        return _FORMAT + base64.b64encode(self.bits).decode()

    def signs(self) -> Floats:
        """Ones and minus ones: [frames, BITS]."""
        bits = np.unpackbits(np.frombuffer(self.bits, np.uint8)).reshape(-1, BITS)
        return (2 * bits.view(np.int8) - 1).astype(np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Grain:
    """A take's fine pattern, before it is thinned into a fingerprint. It is never stored."""

    relief_db: Floats = field(repr=False)  # [frames, BITS]
    over_noise_db: Floats = field(repr=False)

    @classmethod
    def of(cls, samples: Floats) -> Self:
        padded = np.pad(samples, _SIZE // 2)
        power = fine_power(padded, _SIZE, STRIDE)[:, _FIRST_BIN : _FIRST_BIN + BITS]
        levels = 10 * np.log10(power + 1e-5 * power.mean() + 1e-20)
        fine = detail(levels, 3)
        coarse = levels - detail(levels, 8)
        noise = np.sort(coarse, axis=0)[len(coarse) * 15 // 100]
        return cls(fine - _mean_nearby(fine), coarse - noise)

    def fingerprint(self) -> Fingerprint:
        return Fingerprint(np.packbits(self.relief_db[::STRIDE] > 0).tobytes())


def _mean_nearby(values: Floats) -> Floats:
    """A steady pitch or a hum sounds the same in every take, so only what changes is kept."""
    reach = _NEIGHBOURING_FRAMES // 2
    sums = np.pad(values, ((reach + 1, reach), (0, 0)), "edge").cumsum(axis=0)
    mean: Floats = (sums[_NEIGHBOURING_FRAMES:] - sums[: len(values)]) / _NEIGHBOURING_FRAMES
    return mean
