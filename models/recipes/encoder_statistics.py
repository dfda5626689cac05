"""Measure the encoder's activations, from which the int8 graph takes its scales."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

import corpora
from sayso.audio.channels import through_telephone
from sayso.audio.synthetic import say
from sayso.bundled import FITTED
from sayso.voice.features import encoder_features, kaldi_energies
from sayso.voice.runtime import open_graph
from sayso.weights.arithmetic import FloatArithmetic
from sayso.weights.campplus import Network
from sayso.weights.checkpoint import read_checkpoint
from sayso.weights.graph import Graph

# The last layers answer some voices, synthetic ones above all, with values many times the usual.
# Clipping those took the cosine down to 0.90, so their ranges have to cover such voices.
LATE = re.compile(r"block3\.tdnnd([6-9]|1\d)\b|transit3")


def real_speech(folders: argparse.Namespace, rng: np.random.Generator) -> Iterator[np.ndarray]:
    kiosks = corpora.Kiosks(folders)
    for index, recording in enumerate(rng.permutation(corpora.recordings(folders))[:240]):
        samples = recording.samples()
        samples = kiosks.degrade(samples, rng).samples if index % 4 == 0 else samples
        samples = through_telephone(samples) if index % 7 == 0 else samples
        if index % 8 == 1:  # as a noise gate leaves it
            for start in rng.integers(0, len(samples), rng.integers(1, 8)):
                samples[start : start + rng.integers(800, 5000)] = 0
        yield samples


def synthetic_speech(rng: np.random.Generator) -> Iterator[np.ndarray]:
    for voice in ("ljspeech", "john") * 8:
        yield say(voice, "".join(map(str, rng.integers(0, 10, rng.integers(2, 9)))), rendition=1)


def summary(layer: str, real: list[np.ndarray], synthetic: list[np.ndarray]) -> np.ndarray:
    """Clipping a long tail costs more than coarser steps do, except in the 2-D front."""
    if layer.endswith(".input"):
        return np.mean(real, axis=0)
    headroom = 1 if layer.startswith("head") else 1.5 if LATE.search(layer) else 1.2
    peaks = [np.quantile(real, 0.9, axis=0) * headroom, np.max(real, axis=0) / 2]
    return np.max(peaks + (synthetic if LATE.search(layer) else []), axis=0).clip(1e-4)


def main() -> None:
    folders = corpora.parser(__doc__).parse_args()
    arithmetic = FloatArithmetic(Graph())
    Network(read_checkpoint(folders.checkpoint), arithmetic).embedding()
    session = open_graph(arithmetic.graph.finish(arithmetic.observed), threads=2)

    def observe(speech: Iterator[np.ndarray]) -> dict[str, list[np.ndarray]]:
        seen = defaultdict(list)
        for samples in speech:
            outputs = session.run(None, {"x": encoder_features(kaldi_energies(samples))[None]})
            for layer, values in zip(arithmetic.observed, outputs, strict=True):
                rows, is_input = values.reshape(-1, values.shape[-1]), layer.endswith(".input")
                seen[layer].append(rows.mean(axis=0) if is_input else np.abs(rows).max(axis=0))
        return seen

    real = observe(real_speech(folders, np.random.default_rng(0)))
    synthetic = observe(synthetic_speech(np.random.default_rng(0)))
    halves = {name: summary(name, real[name], synthetic[name]).astype(np.float16) for name in real}
    np.savez_compressed(FITTED / "encoder-statistics.npz", **halves)


if __name__ == "__main__":
    main()
