"""What a device does to speech, measured from its takes, and how two devices differ."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from sayso.audio.quality import NARROWBAND_HZ, find_speech, spectrogram
from sayso.audio.sound import FRAMES_PER_SECOND, RATE, Floats
from sayso.audio.take import Take

HERTZ = np.linspace(0, RATE / 2, 257)
_TELEPHONE = (HERTZ >= 300) & (HERTZ <= 3400)
_DECAY_FRAMES = 8
_GATED_DB = 60  # no room is this much quieter than a voice in it


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    bandwidth_hz: float
    tilt_db_per_octave: float
    snr_db: float
    decay_seconds: float  # to fall by 60 dB, at the rate of its quickest endings
    level_dbfs: float
    spectrum_db: Floats = field(repr=False)

    @classmethod
    def of(cls, takes: Sequence[Take]) -> Self:
        speeches = [find_speech(one) for one in takes]
        powers = [spectrogram(one.samples) for one in speeches]
        spoken = np.concatenate(
            [p[: len(s.active)][s.active] for p, s in zip(powers, speeches, strict=True)]
        )
        mean = spoken.sum(axis=0) / max(len(spoken), 1) + 1e-12
        spectrum = 10 * np.log10(mean / mean[_TELEPHONE].mean())
        qualities = [one.quality for one in speeches]
        return cls(
            float(np.median([one.bandwidth_hz for one in qualities])),
            float(np.polyfit(np.log2(HERTZ[_TELEPHONE]), spectrum[_TELEPHONE], 1)[0]),
            float(np.median([one.snr_db for one in qualities])),
            _decay_seconds(powers),
            float(np.median([one.level_dbfs for one in qualities])),
            spectrum,
        )

    @property
    def narrowband(self) -> bool:
        return 0 < self.bandwidth_hz < NARROWBAND_HZ

    @property
    def suppressed(self) -> bool:
        return self.snr_db > _GATED_DB

    def figures(self) -> dict[str, str]:
        return {
            "Bandwidth": f"{self.bandwidth_hz / 1000:g} kHz",
            "Tilt": f"{self.tilt_db_per_octave:+.1f} dB an octave",
            "Speech over noise": f"{self.snr_db:.0f} dB",
            "Reverberation": f"{self.decay_seconds:.2f} s, apparent",
            "Level": f"{self.level_dbfs:.0f} dBFS",
            "Noise suppression": "likely" if self.suppressed else "no sign",
        }


def differences(enrolled: Profile, other: Profile) -> list[str]:
    """How the second differs from the first, by more than two takes on one device do."""
    tilt, level = (
        other.tilt_db_per_octave - enrolled.tilt_db_per_octave,
        other.level_dbfs - enrolled.level_dbfs,
    )
    snr = min(other.snr_db, _GATED_DB) - min(enrolled.snr_db, _GATED_DB)
    decay = other.decay_seconds / enrolled.decay_seconds
    band = f"{other.bandwidth_hz / 1000:g} kHz against {enrolled.bandwidth_hz / 1000:g}"
    found = {
        f"{'narrowband' if other.narrowband else 'wideband'} ({band})": other.narrowband
        != enrolled.narrowband,
        f"{'brighter' if tilt > 0 else 'duller'} by {abs(tilt):.0f} dB an octave": abs(tilt) > 3,
        f"{'less noisy' if snr > 0 else 'noisier'} by {abs(snr):.0f} dB": abs(snr) > 8,
        f"{'more' if decay > 1 else 'less'} reverberant": abs(np.log(decay)) > np.log(1.5)
        and abs(snr) < 25,
        f"{'louder' if level > 0 else 'quieter'} by {abs(level):.0f} dB": abs(level) > 8,
        "with signs of noise suppression": other.suppressed and not enrolled.suppressed,
    }
    return [words for words, differs in found.items() if differs]


def _decay_seconds(powers: Sequence[Floats]) -> float:
    """A voice can stop at once, and a room cannot, so the steepest falls are the room's."""
    falls = [np.zeros(1)]
    for power in powers:
        levels = 10 * np.log10(power[:, _TELEPHONE].sum(axis=1) + 1e-12)
        loud = levels[:-_DECAY_FRAMES] > levels.max(initial=-120) - 15
        falls.append((levels[:-_DECAY_FRAMES] - levels[_DECAY_FRAMES:])[loud])
    steepest_db = max(float(np.percentile(np.concatenate(falls), 97)), 1)
    return 60 / steepest_db * _DECAY_FRAMES / FRAMES_PER_SECOND
