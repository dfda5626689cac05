"""Digits in the shipped synthetic voices, for the demo and the known answers."""

from functools import cache

import numpy as np

from sayso.audio.files import read_take
from sayso.audio.sound import RATE, Floats
from sayso.bundled import RESOURCES


def say(voice: str, digits: str, rendition: int = 0) -> Floats:
    """Each voice has two renditions of every digit, so that no probe repeats an enrollment."""
    pause = np.zeros(RATE // 8, np.float32)
    return np.concatenate([part for d in digits for part in (_clip(voice, d, rendition), pause)])


@cache
def _clip(voice: str, digit: str, rendition: int) -> Floats:
    return read_take(RESOURCES / "voices" / voice / f"{digit}-{rendition}.flac").samples
