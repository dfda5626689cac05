"""Measure each speaker's takes in random scenes, live and through loudspeakers, for playback.py.

Each seed makes one file, so that several can be made at once.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import corpora
import responses
import scenes
from responses import Microphone, Rng
from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.sound import RATE, resample
from sayso.voice.liveness import harmonics
from sayso.voice.liveness.timbre import Spectrum

SHARES = {"librispeech": 0.5, "speechocean": 0.26, "commands": 0.24}
KINDS = np.repeat(["live", "phone", "laptop"], [5, 2, 3])
FRAMES, STEPS_A_UNIT = 160, 40  # harmonics are stored in bytes
THIN_SEEDS = range(16, 20)  # these add the rare microphones that are hardest to tell from an attack
_LOW = slice(45, 135, 10)  # 60 to 500 Hz of a response


def main() -> None:
    arguments = corpora.speech_parser(__doc__)
    arguments.add_argument("--librispeech", type=Path, required=True, help="whole utterances")
    arguments.add_argument("--out", type=Path, required=True, help="a folder")
    arguments.add_argument("--seeds", type=int, nargs="+", default=range(THIN_SEEDS.stop))
    arguments.add_argument("--voices", type=int, default=1000, help="for each seed")
    options = arguments.parse_args()
    speakers = _speakers(options)
    for seed in options.seeds:
        found = list(_scenes(options, speakers, seed))
        arrays = {name: np.array([scene[name] for scene in found]) for name in found[0]}
        np.savez(options.out / f"{seed}.npz", **arrays)


def _speakers(folders: argparse.Namespace) -> dict[tuple[str, str], list[np.ndarray]]:
    """Each speaker's pieces of speech, by corpus and name. No two pieces overlap."""
    said = defaultdict(list)
    for path in sorted(folders.speechocean.glob("WAVE/*/*")):
        said["speechocean", path.parent.name].append(scenes.spoken_part(read_take(path).samples))
    for one in corpora.recordings(folders):
        if one.corpus == "commands":
            said["commands", one.speaker].append(scenes.spoken_part(one.samples()))
    for path in sorted(folders.librispeech.rglob("*.flac")):
        spoken = scenes.spoken_part(read_take(path).samples)
        pieces = np.array_split(spoken, max(len(spoken) // (3 * RATE), 2))
        said["librispeech", path.name.partition("-")[0]] += pieces
    long = {name: [one for one in some if len(one) > RATE] for name, some in said.items()}
    return {name: some for name, some in long.items() if len(some) > 1}


def _scenes(options: argparse.Namespace, speakers: dict, seed: int) -> Iterator[dict]:
    """Two in a row share a voice, and not a microphone."""
    rng = np.random.default_rng(seed)
    places, names = scenes.Scenes(options, rng), list(speakers)
    corpus_of = np.array([corpus for corpus, _ in names])
    for corpus in rng.choice(list(SHARES), options.voices, p=list(SHARES.values())):
        speaker = rng.choice(np.flatnonzero(corpus_of == corpus))
        said, own = speakers[names[speaker]], _voice(rng, corpus)
        # Half of speechocean762 are children, so its voices are lowered more often than raised.
        rate = RATE * (
            rng.uniform(0.75, 1.05) if corpus == "speechocean" else rng.uniform(0.85, 1.15)
        )
        takes = [resample(said[index], rate) for index in rng.permutation(len(said))[:6]]
        if rng.random() < 0.12:  # so that a voice with less treble than its room is no sign
            takes = [channels.through_telephone(take) for take in takes]
        # Speech that is heard through its corpus's microphone alone has met a real one.
        plain = Microphone(0 * responses.HERTZ, narrowband=rng.random() < 0.15)
        first = plain if rng.random() < 0.4 else responses.microphone(rng)
        thin = seed in THIN_SEEDS and rng.random() < 0.7
        for by in (first, (responses.thin_microphone if thin else responses.microphone)(rng)):
            yield _scene(places, takes, own, by, rng) | {"speakers": speaker}


def _voice(rng: Rng, corpus: str) -> np.ndarray:
    """Most get back bass that their corpus's microphone lost. Some are thin wherever they speak."""
    if rng.random() < 0.1:
        return responses.high_pass(responses.between(rng, 80, 250), rng.uniform(1.5, 4))
    lost_db = rng.uniform(0, 9 if corpus == "speechocean" else 4)
    return responses.bumps(rng, 1.5) + responses.bass(150, lost_db)


def _scene(
    places: scenes.Scenes, takes: list[np.ndarray], own: np.ndarray, by: Microphone, rng: Rng
) -> dict[str, np.ndarray]:
    def spectrum(take: np.ndarray, harsh: bool, through: np.ndarray | None = None) -> Spectrum:
        length = int(rng.uniform(1.5, 3.3) * RATE)
        take = np.pad(take[rng.integers(max(len(take) - length, 1)) :][:length], 2400)
        # What changes between two days at one microphone: distance, angle and the voice itself.
        day = responses.bumps(rng, rng.uniform(0.3, 2)) + responses.bass(220, rng.normal(0, 2.5))
        take = responses.filtered(take, own + day)
        take = take if through is None else places.played(take, through, rng)
        return Spectrum.of(scenes.spoken_part(places.heard(take, by, rng, harsh=harsh)))

    kept = 1 if len(takes) < 4 else 2
    scene = defaultdict(list, microphones=_bass_of(by.response))
    scene["enrolled"] = [spectrum(takes[n % kept], rng.random() < 0.2).timbre() for n in range(2)]
    for kind in KINDS:
        through = None if kind == "live" else responses.loudspeaker(rng, phone=kind == "phone")
        harsh = rng.random() < 0.65
        heard = spectrum(takes[rng.integers(kept, len(takes))], harsh, through)
        frames = np.rint(harmonics.harmonics_of(heard)[:FRAMES] * STEPS_A_UNIT).clip(-127, 127)
        scene["harmonics"].append(np.pad(frames, ((0, FRAMES - len(frames)), (0, 0))).astype("b"))
        scene["lengths"].append(len(frames))
        scene["timbres"].append(heard.timbre())
        scene["harsh"].append(harsh)
        scene["loudspeakers"].append(_bass_of(0 * own if through is None else through))
    return {name: np.array(values) for name, values in scene.items()}


def _bass_of(response: np.ndarray) -> np.ndarray:
    """In bels against 500 to 2,000 Hz."""
    return (np.maximum(response[_LOW] - response[130:185].mean(), -40) / 10).astype(np.float32)


if __name__ == "__main__":
    main()
