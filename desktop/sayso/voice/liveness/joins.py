"""Was the take put together from pieces?

A voice can start at once, but it takes tens of milliseconds to die away, and a room's sound never
does. So a pause or a stammer leaves no cut, and an edit that ends in silence does.
"""

import numpy as np

from sayso.audio.sound import RATE, Floats
from sayso.voice.liveness.signs import Layer, Sign

_BLOCK = RATE // 400
_SIDE_BLOCKS = 6  # 15 ms, so that each side holds a pulse of the lowest voice
_FALL_DB = 22
_APART_BLOCKS = 60  # two falls within 150 ms are one cut
_MOST_CUTS = 4  # of the seven between eight digits


def joins_sign(samples: Floats) -> Sign:
    """The value is the number of cuts."""
    blocks = np.diff(samples)[: (len(samples) - 1) // _BLOCK * _BLOCK].reshape(-1, _BLOCK)
    power = np.convolve(np.square(blocks).mean(axis=1), np.ones(_SIDE_BLOCKS), "valid")
    levels = 10 * np.log10(power + 1e-8 * power.max() + 1e-30)
    step = _SIDE_BLOCKS + 1
    falls = np.flatnonzero(levels[:-step] - levels[step:] > _FALL_DB)
    cuts = np.count_nonzero(np.diff(falls, prepend=-np.inf) > _APART_BLOCKS)
    return Sign.of(Layer.JOINS, float(cuts), _MOST_CUTS)
