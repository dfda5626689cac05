"""Fit the linear gate that tells the embedding of speech from that of any other sound."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import corpora
from embeddings import embed
from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.sound import RATE
from sayso.audio.take import Take
from sayso.bundled import FITTED
from sayso.lab.fitting import logistic_weights

SYNTHETIC = 1500
PRIOR = 0.9  # turning away speech is the commoner harm, and the prompt check stands behind this


def burst(rng: np.random.Generator, kind: int, hertz: float) -> np.ndarray:
    seconds = np.arange(int(rng.uniform(0.08, 0.9) * RATE)) / RATE
    phase = 2 * np.pi * hertz * seconds
    if kind == 0:
        return np.sin(phase)
    if kind == 1:  # a keypad tone, or a chord
        return sum(np.sin(phase * rng.uniform(0.5, 2)) for _ in range(rng.integers(2, 5)))
    if kind == 2:
        return np.sin(phase * (1 + rng.uniform(-0.4, 2) * seconds))
    if kind in (3, 4):  # a buzzer or a note; mains hum
        base = phase / 4 if kind == 3 else 2 * np.pi * rng.choice([50, 60, 100, 120]) * seconds
        return sum(np.sin(base * k) / k for k in range(1, rng.integers(3, 30), rng.integers(1, 3)))
    return rng.standard_normal(len(seconds)) if kind == 5 else channels.murmur(len(seconds), rng)


def synthetic(rng: np.random.Generator) -> np.ndarray:
    kind, hertz, varied = rng.integers(7), np.exp(rng.uniform(5.3, 8.1)), rng.random() < 0.5
    shape = np.hanning if rng.random() < 0.4 else np.ones
    parts = []
    for _ in range(rng.integers(3, 12)):
        sound = burst(rng, kind, hertz * (rng.uniform(0.6, 1.6) if varied else 1))
        parts += [sound / sound.std() * shape(len(sound)), np.zeros(rng.integers(300, 8000))]
    joined = np.concatenate(parts)
    floor = rng.standard_normal(len(joined)) * 10 ** rng.uniform(-6, -1)
    return (0.1 * (joined + floor)).astype(np.float32)


def main() -> None:
    arguments = corpora.parser(__doc__)
    arguments.add_argument("--embeddings", type=Path, required=True)
    folders = arguments.parse_args()
    encoder, clips = corpora.float_encoder(folders), sorted(folders.esc10.glob("*/*.ogg"))
    clips = [clip for clip in clips if not clip.parent.name.endswith(("Baby cry", "sneeze"))]

    def sound(seed: int) -> dict | None:
        rng = np.random.default_rng(seed)
        samples = read_take(clips[seed]).samples if seed < len(clips) else synthetic(rng)
        if rng.random() < 0.3:
            samples = channels.through_microphone(channels.through_room(samples, rng), rng)
        return embed(encoder, Take.from_channels(samples, RATE), "probe")

    with ThreadPoolExecutor(2) as pool:
        sounds = [row for row in pool.map(sound, range(len(clips) + SYNTHETIC)) if row]
    speech = [row for row in pickle.loads(folders.embeddings.read_bytes()) if "vectors" in row]
    vectors = np.concatenate([row["vectors"] for row in speech + sounds]).astype(float)
    is_speech = np.arange(len(vectors)) < 2 * len(speech)
    inputs = np.column_stack([vectors, np.ones(len(vectors))])
    *weights, bias = logistic_weights(inputs, is_speech, PRIOR, ridge=2e-5).round(4).tolist()
    gate = {"weights": weights, "bias": round(bias + np.log(PRIOR / (1 - PRIOR)), 4)}
    (FITTED / "speech-gate.json").write_text(json.dumps(gate) + "\n")


if __name__ == "__main__":
    main()
