"""The public speech and noise that shipped parameters are fitted on, and the channels they take.

No speaker of AN4, LibriSpeech dev-clean, CML-TTS or the Free Spoken Digit Dataset is here, and no
room, microphone or noise recording of the benchmark's kiosk: those are kept for testing.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sayso.audio import channels
from sayso.audio.files import read_take
from sayso.audio.sound import RATE
from sayso.audio.take import Take
from sayso.voice.encoder import Encoder
from sayso.weights.campplus import build_encoder
from sayso.weights.checkpoint import read_checkpoint


@dataclass(frozen=True)
class Recording:
    corpus: str
    speaker: str
    role: str
    paths: tuple[Path, ...]
    part: tuple[float, float] = (0, 1)

    def samples(self) -> np.ndarray:
        joined = np.concatenate([read_take(path).samples for path in self.paths])
        return joined[int(self.part[0] * len(joined)) : int(self.part[1] * len(joined))]


def speech_parser(description: str) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--corpus", type=Path, required=True, help="holds background.csv")
    arguments.add_argument("--speechocean", type=Path, required=True, help="holds WAVE/")
    arguments.add_argument("--commands", type=Path, required=True, help="a folder for each word")
    arguments.add_argument("--esc10", type=Path, required=True, help="a folder for each class")
    return arguments


def parser(description: str) -> argparse.ArgumentParser:
    arguments = speech_parser(description)
    arguments.add_argument("--checkpoint", type=Path, required=True, help="the encoder's weights")
    return arguments


def float_encoder(folders: argparse.Namespace) -> Encoder:
    """Fitting on the float graph keeps the parameters valid when the int8 scales change."""
    return Encoder(build_encoder(read_checkpoint(folders.checkpoint), None))


def recordings(folders: argparse.Namespace) -> list[Recording]:
    rng = np.random.default_rng(0)
    return [
        *_speechocean(folders.speechocean, rng),
        *_commands(folders.commands, rng),
        *_read_speech(folders.corpus),
    ]


def _speechocean(folder: Path, rng: np.random.Generator) -> Iterator[Recording]:
    for speaker in sorted((folder / "WAVE").iterdir()):
        for index, path in enumerate(rng.permutation(sorted(speaker.iterdir()))[:9]):
            yield Recording(
                "speechocean", speaker.name, "enroll" if index < 3 else "probe", (path,)
            )


def _commands(folder: Path, rng: np.random.Generator) -> Iterator[Recording]:
    """Single words, joined into takes as a slow reader of digits would say them."""
    words = defaultdict(list)
    for path in sorted(folder.glob("*/*_nohash_*.wav")):
        words[path.name.partition("_")[0]].append(path)
    for speaker, paths in words.items():
        count = len(paths) // 7 if len(paths) >= 14 else 2 if len(paths) >= 8 else len(paths) // 5
        for index, take in enumerate(
            np.array_split(rng.permutation(paths), count) if count else []
        ):
            role = "enroll" if index < min(3, count - 1) else "probe"
            yield Recording("commands", speaker, role, tuple(take))


def _read_speech(corpus: Path) -> Iterator[Recording]:
    for row in csv.DictReader((corpus / "background.csv").read_text("utf-8").splitlines()):
        for role, part in (("enroll", (0, 0.5)), ("probe", (0.5, 1))):
            yield Recording("librispeech", row["speaker"], role, (corpus / row["path"],), part)


class Kiosks:
    """Random rooms and microphones, with babble or everyday noise."""

    def __init__(self, folders: argparse.Namespace) -> None:
        self._talkers = sorted((folders.corpus / "background").glob("*.flac"))
        steady = ("Rain", "Sea waves", "Helicopter", "Fire crackling")
        clips = sorted(folders.esc10.glob("*/*.ogg"))
        self._noises = [path for path in clips if path.parent.name.endswith(steady)]

    def degrade(self, samples: np.ndarray, rng: np.random.Generator) -> Take:
        heard = channels.through_room(samples, rng) if rng.random() < 0.85 else samples
        babble = rng.random() < 0.7
        paths = (
            rng.choice(self._talkers, rng.integers(4, 9)) if babble else [rng.choice(self._noises)]
        )
        noise = 0
        for path in paths:
            clip = np.roll(read_take(path).samples, rng.integers(4 * RATE))
            noise += np.resize(clip / (clip.std() + 1e-9), len(samples))
        heard = channels.with_noise(heard, noise, rng.uniform(2, 22))
        heard = channels.through_microphone(heard, rng)
        return Take.from_channels(heard / np.abs(heard).max() / 2, RATE)
