"""Where the sound in a take is, and what it is like."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from sayso.audio.sound import FRAMES_PER_SECOND, HOP, RATE, SILENCE_DBFS, Floats, frames
from sayso.audio.take import Take

Mask = NDArray[np.bool_]

MOST_SPEECH_SECONDS = 28  # with its padding, all that Whisper has positions for
NARROWBAND_HZ = 4500  # telephone and Bluetooth hands-free sound ends at 4 kHz
VOICE_BAND_HZ = (180, 4000)  # above mains hum, and within any telephone line
_FRAME = 512
_HERTZ = np.fft.rfftfreq(_FRAME, 1 / RATE)
_VOICE_BAND = (VOICE_BAND_HZ[0] <= _HERTZ) & (VOICE_BAND_HZ[1] >= _HERTZ)
_WINDOW = np.hanning(_FRAME).astype(np.float32)
_LOUD_FRAMES = 20  # the speech level is that of the loudest fifth of a second, so a click is not it
_SPEECH_RANGE_DB = 30
_PAUSE_FRAMES = 30  # kept on each side of speech; with less, the prompt check drops digits


@dataclass(frozen=True, slots=True)
class Quality:
    speech_seconds: float
    level_dbfs: float
    noise_dbfs: float
    clipped_share: float
    bandwidth_hz: float

    @property
    def snr_db(self) -> float:
        return self.level_dbfs - self.noise_dbfs

    @property
    def narrowband(self) -> bool:
        return self.bandwidth_hz < NARROWBAND_HZ


@dataclass(frozen=True, slots=True, eq=False)
class Speech:
    """A take with its long pauses shortened and its level set. `active` marks each 10 ms frame."""

    samples: Floats = field(repr=False)
    active: Mask = field(repr=False)
    quality: Quality
    places: NDArray[np.intp] = field(repr=False)  # which frame of the take each one was
    silent_seconds: float  # of digital silence, anywhere in the take

    def begins_at_seconds(self, wanted: Mask) -> float | None:
        """When in the take the first speech among the wanted frames came."""
        found = self.places[self.active & wanted]
        return float(found[0] / FRAMES_PER_SECOND) if len(found) else None

    def select(self, wanted: Mask) -> Floats:
        """The speech among the wanted frames, with just enough around it to keep soft sounds."""
        return _frames_of(self.samples, wanted & widen(self.active & wanted, 12))


def find_speech(take: Take) -> Speech:
    power = spectrogram(take.samples)
    levels = _decibels(power[:, _VOICE_BAND].sum(axis=1))
    level, noise, active = activity(levels)
    seconds = float(active.sum() / FRAMES_PER_SECOND)
    clipped = take.clipped_seconds / seconds if seconds else 0.0
    quality = Quality(seconds, level, noise, clipped, _bandwidth_hz(power[active]))
    kept = widen(active, _PAUSE_FRAMES)
    kept &= kept.cumsum() <= MOST_SPEECH_SECONDS * FRAMES_PER_SECOND
    samples = _frames_of(take.samples, kept) * np.float32(10 ** ((-22 - level) / 20))
    silent_seconds = float((levels <= SILENCE_DBFS).sum() / FRAMES_PER_SECOND)
    return Speech(samples, active[kept], quality, np.flatnonzero(kept), silent_seconds)


def spectrogram(samples: Floats) -> Floats:
    """The power in each band, for every whole 10 ms of sound."""
    framed = frames(np.pad(samples, (_FRAME - HOP) // 2), _FRAME)
    spectrum = np.fft.rfft(framed * _WINDOW, norm="ortho")  # the default scaling is slower
    scale = np.float32(2 / np.square(_WINDOW).sum())
    power: Floats = (np.square(spectrum.real) + np.square(spectrum.imag)) * scale
    return power


def activity(levels: Floats) -> tuple[float, float, Mask]:
    """The speech level, the noise level, and the frames that stand out from the noise."""
    level = float(np.sort(levels)[-_LOUD_FRAMES:][0]) if len(levels) else SILENCE_DBFS
    if level <= SILENCE_DBFS:
        return SILENCE_DBFS, SILENCE_DBFS, np.zeros(len(levels), bool)
    # Only the pauses next to the speech count, so that silence around a take changes nothing.
    nearby = widen(levels > level - 10, _PAUSE_FRAMES)
    noise = float(np.percentile(levels[nearby], 8))
    threshold = max(noise + max(3, 0.3 * (level - noise)), level - _SPEECH_RANGE_DB)
    active = np.convolve(levels > threshold, np.ones(5))[2:-2] >= 3
    return level, noise, active


def widen(mask: Mask, frames_each_side: int) -> Mask:
    if not len(mask):
        return mask
    counts = np.convolve(mask, np.ones(2 * frames_each_side + 1))
    wide: Mask = counts[frames_each_side : frames_each_side + len(mask)] > 0
    return wide


def _frames_of(samples: Floats, mask: Mask) -> Floats:
    return samples[: len(mask) * HOP].reshape(-1, HOP)[mask].ravel()


def _bandwidth_hz(power: Floats) -> float:
    """Where the spectrum falls off a cliff, as it does after a resampler or a codec."""
    if not len(power):
        return 0.0
    bands = power.mean(axis=0)[1:].reshape(-1, 8).mean(axis=1)  # 250 Hz each
    beyond = np.maximum.accumulate(_decibels(bands / bands.max())[::-1])[::-1]
    falls = beyond[:-4] - beyond[4:]
    cliffs = np.flatnonzero((falls > 18) & (beyond[4:] < -50))
    cliffs = cliffs[cliffs >= 8]
    if not len(cliffs):
        return RATE / 2
    last = cliffs[falls[cliffs].argmax()]
    return float(250 * np.count_nonzero(beyond > (beyond[last] + beyond[last + 4]) / 2))


def _decibels(power: Floats) -> Floats:
    decibels: Floats = np.maximum(10 * np.log10(np.maximum(power, 1e-30)), SILENCE_DBFS)
    return decibels
