"""The speaker encoder: sound in, a unit vector out."""

from pathlib import Path

import numpy as np

from sayso.audio.sound import RATE, Floats
from sayso.faults import Fault
from sayso.voice.features import encoder_features, kaldi_energies
from sayso.voice.runtime import open_graph
from sayso.weights.manifest import ENCODER

ENCODER_ID = ENCODER.id
MIN_SECONDS = 0.1


class TooShortToEmbed(Fault):
    def __init__(self) -> None:
        super().__init__(f"it is shorter than {MIN_SECONDS} s, the least that the encoder takes.")


class Encoder:
    def __init__(
        self, graph: Path | bytes, threads: int = 1, *, name: str = ENCODER_ID, fbank: bool = True
    ) -> None:
        self.id = name
        self._fbank = fbank
        self._session = open_graph(graph, threads)
        self._input = self._session.get_inputs()[0].name

    def embed(self, samples: Floats) -> Floats:
        if len(samples) < MIN_SECONDS * RATE:
            raise TooShortToEmbed
        features = encoder_features(kaldi_energies(samples)) if self._fbank else samples
        return unit(self._session.run(None, {self._input: features[None]})[0].ravel())


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled
