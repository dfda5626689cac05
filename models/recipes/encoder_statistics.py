"""Measure the encoder's activations, from which the int8 graph takes its scales."""

from collections import defaultdict
from pathlib import Path

import numpy as np

import corpora
from sayso.audio.channels import through_telephone
from sayso.bundled import FITTED
from sayso.voice.features import encoder_features, kaldi_energies
from sayso.voice.runtime import open_graph
from sayso.weights.arithmetic import FloatArithmetic
from sayso.weights.campplus import Network
from sayso.weights.checkpoint import read_checkpoint
from sayso.weights.graph import Graph

HEADROOM = 1.2  # the 1-D layers have long tails, and clipping them costs more than coarser steps


def main() -> None:
    arguments = corpora.parser(__doc__)
    arguments.add_argument("--checkpoint", type=Path, required=True)
    folders = arguments.parse_args()
    arithmetic = FloatArithmetic(Graph())
    Network(read_checkpoint(folders.checkpoint), arithmetic).embedding()
    session = open_graph(arithmetic.graph.finish(arithmetic.observed), threads=2)
    rng, kiosks, seen = np.random.default_rng(0), corpora.Kiosks(folders), defaultdict(list)
    for index, recording in enumerate(rng.permutation(corpora.recordings(folders))[:240]):
        samples = recording.samples()
        samples = kiosks.degrade(samples, rng).samples if index % 4 == 0 else samples
        samples = through_telephone(samples) if index % 7 == 0 else samples
        outputs = session.run(None, {"x": encoder_features(kaldi_energies(samples))[None]})
        for layer, values in zip(arithmetic.observed, outputs, strict=True):
            values = values.reshape(-1, values.shape[-1])
            is_input = layer.endswith(".input")
            seen[layer].append(values.mean(axis=0) if is_input else np.abs(values).max(axis=0))
    statistics = {layer: summary(layer, values) for layer, values in seen.items()}
    halves = {layer: values.astype(np.float16) for layer, values in statistics.items()}
    np.savez_compressed(FITTED / "encoder-statistics.npz", **halves)


def summary(layer: str, values: list[np.ndarray]) -> np.ndarray:
    if layer.endswith(".input"):
        return np.mean(values, axis=0)
    peak = np.quantile(values, 0.9, axis=0) * (1 if layer.startswith("head") else HEADROOM)
    return np.maximum(peak, np.maximum(np.max(values, axis=0) / 2, 1e-4))


if __name__ == "__main__":
    main()
