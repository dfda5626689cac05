"""Measure each speaker's takes in random scenes, live and through loudspeakers, for playback.py."""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

import corpora
import scenes
from sayso.audio.sound import RATE, resample
from sayso.voice.liveness.timbre import timbre_of

SCENE_PAIRS = {"speechocean": 5, "commands": 2, "librispeech": 8}  # for each speaker
KINDS = ("enroll", "enroll", "live", "live", "live", "phone", "laptop", "laptop")


def main() -> None:
    arguments = corpora.speech_parser(__doc__)
    arguments.add_argument("--out", type=Path, required=True)
    folders = arguments.parse_args()
    np.savez(folders.out, **measured(folders))


def measured(folders: argparse.Namespace) -> dict[str, np.ndarray]:
    """Timbres are [scenes, kinds, width]. Two scenes in a row share a voice, not a microphone."""
    places, rng = scenes.Scenes(folders), np.random.default_rng(1)
    speakers = defaultdict(lambda: defaultdict(list))
    for one in corpora.recordings(folders):
        speakers[one.corpus, one.speaker][one.role].append(one)
    timbres, owners = [], []
    for owner, ((corpus, _), recordings) in enumerate(speakers.items()):
        if len(recordings) < 2:
            continue
        for _ in range(SCENE_PAIRS[corpus]):
            rate = RATE * rng.uniform(0.82, 1.08)  # more low voices than the corpora have
            own = _voice(rng)
            takes = {
                role: [
                    scenes.filtered(scenes.spoken_part(resample(one.samples(), rate)), own)
                    for one in rng.permutation(some)[:3]
                ]
                for role, some in recordings.items()
            }
            if min(len(take) for some in takes.values() for take in some) > RATE // 2:
                timbres += [_scene(places, takes, rng) for _ in range(2)]
                owners += [owner] * 2
    return {"timbres": np.array(timbres), "speakers": np.array(owners)}


def _voice(rng: np.random.Generator) -> np.ndarray:
    """Most get back bass that their corpus's microphone lost. Some are thin wherever they speak."""
    if rng.random() < 0.2:
        return scenes.high_pass(scenes.between(rng, 100, 280), rng.uniform(1.5, 4))
    return scenes.bumps(rng, 1.5) + rng.uniform(0, 9) / (1 + (scenes.HERTZ / 150) ** 2)


def _scene(places: scenes.Scenes, takes: dict, rng: np.random.Generator) -> list[np.ndarray]:
    microphone, found = scenes.microphone(rng), []
    for index, kind in enumerate(KINDS):
        some = takes["enroll" if kind == "enroll" else "probe"]
        samples = some[index % len(some) if kind == "enroll" else rng.integers(len(some))]
        samples = scenes.filtered(np.pad(samples[: 3 * RATE], 2400), scenes.placement(rng))
        if kind in ("phone", "laptop"):
            samples = places.played(samples, rng, phone=kind == "phone")
        harsh = rng.random() < (0.15 if kind == "enroll" else 0.55)
        heard = places.heard(samples, microphone, rng, harsh=harsh)
        found.append(timbre_of(scenes.spoken_part(heard)))
    return found


if __name__ == "__main__":
    main()
