"""Does the speech have the texture of a synthesiser? A small network of our own says."""

from collections.abc import Callable
from functools import cache

import numpy as np

from sayso.audio.sound import Floats
from sayso.bundled import FITTED
from sayso.voice.liveness.signs import Layer, Sign
from sayso.voice.liveness.spectra import detail, fine_power
from sayso.voice.runtime import open_graph

_SIZE = 512


def synthesis_sign(samples: Floats) -> Sign:
    """The value is the mean log odds of synthesis, moment by moment."""
    odds, threshold = _detector()(texture(samples))
    return Sign.of(Layer.SYNTHESIS, odds.item(), threshold.item())


def texture(samples: Floats) -> Floats:
    """Levels without gain or the microphone's response, and their detail: [2, bins, frames]."""
    power = fine_power(samples / (samples.std() + np.float32(1e-9)), _SIZE)[:, :-1]
    levels = np.log(power + np.float32(1e-4))
    levels -= levels.mean(axis=0)
    return np.stack([levels.T / 4, detail(levels, 6).T])


@cache
def _detector() -> Callable[[Floats], list[Floats]]:
    session = open_graph(FITTED / "synthesis.onnx", 1)
    return lambda features: session.run(None, {"texture": features[None]})
