"""Speech for tests: the shipped synthetic voices, and real people where ../shared is there."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from sayso.audio.files import read_take
from sayso.audio.sound import RATE
from sayso.audio.synthetic import say
from sayso.audio.take import Take

SHARED = Path(__file__).resolve().parents[3] / "shared"
CORPUS = SHARED / "corpus"
REAL_PEOPLE = ("george", "jackson", "lucas", "nicolas", "theo", "yweweler")

needs_shared = pytest.mark.skipif(not CORPUS.is_dir(), reason="real speech is in ../shared")


def enrollee(digits):
    return say("ljspeech", digits, rendition=0)


def owner(digits):
    """The same voice as `enrollee`, in other recordings."""
    return say("ljspeech", digits, rendition=1)


def stranger(digits):
    return say("john", digits)


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def take(samples):
    return Take.from_channels(np.asarray(samples, np.float32), RATE)


def real_person(name, recordings=range(10), seed=0):
    """Someone who answers any prompt, with digits joined from some of their ten recordings."""
    rng = np.random.default_rng(seed)

    def speak(digits):
        clips = [_clip(name, digit, rng.choice(recordings)) for digit in digits]
        joined = np.concatenate([part for clip in clips for part in (clip, silence(0.15))])
        return joined / np.abs(joined).max() / 2

    return speak


@cache
def _clip(name, digit, recording):
    return read_take(CORPUS / "single_digits" / name / f"{digit}-{recording}.flac").samples
