"""One recording, from a microphone or a file, ready for analysis."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from sayso.audio.sound import Floats, resample, to_mono


@dataclass(frozen=True, slots=True, eq=False)
class Take:
    samples: Floats = field(repr=False)
    clipped_seconds: float

    @classmethod
    def from_channels(cls, channels: Floats, rate: float) -> Self:
        """Clipping is counted first, because resampling rounds off the flat tops that show it."""
        mono = to_mono(channels[:, None] if channels.ndim == 1 else channels)
        if not len(mono):
            return cls(mono, 0.0)
        centred = mono - np.median(mono[:: 1 + len(mono) // 20_000])
        # Against the take's own extremes, since gain may have been turned down after the clipping.
        clipped = (centred > 0.9 * centred.max()) | (centred < 0.9 * centred.min())
        return cls(resample(centred, rate), float(clipped.sum() / rate))
