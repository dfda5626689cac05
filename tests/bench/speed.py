"""Samples to embedding on one core, beside sherpa-onnx with the same weights. Needs sherpa-onnx."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
from functools import partial
from pathlib import Path

import numpy as np
import sherpa_onnx

from sayso.audio.files import read_take
from sayso.audio.sound import RATE
from sayso.voice.models import load_encoder

SHARED = Path(__file__).resolve().parents[3] / "shared"
ROUNDS = 30


def main():
    stock = str(SHARED / "reference" / "campplus-stock.onnx")
    config = sherpa_onnx.SpeakerEmbeddingExtractorConfig(model=stock, num_threads=1)
    extractor = sherpa_onnx.SpeakerEmbeddingExtractor(config)
    encoder = load_encoder(Path(os.environ.get("SAYSO_MODELS", ".test-models")))

    def peer(samples):
        stream = extractor.create_stream()
        stream.accept_waveform(RATE, samples)
        stream.input_finished()
        return extractor.compute(stream)

    files = sorted((SHARED / "corpus" / "librispeech").glob("*/*.flac"))[:12]
    speech = np.concatenate([read_take(file).samples for file in files])
    for seconds in (2, 4, 30):
        jobs = [partial(embed, speech[: seconds * RATE]) for embed in (peer, encoder.embed)]
        theirs, ours = np.median(
            [[milliseconds(job) for job in jobs] for _ in range(ROUNDS)], axis=0
        )
        print(f"{seconds} s: peer {theirs:.0f} ms, sayso {ours:.0f} ms, {theirs / ours:.2f}x")


def milliseconds(job):
    start = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    main()
