"""Cut and make the segments that the language recogniser is fitted on, with their manifest.

Needs what attacks.py does, and wordfreq and g722. Few languages have real speech under a fitting
licence, so the same espeak-ng voices speak all nine: they share a source, and differ in language.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import G722
import numpy as np
import soundfile
import wordfreq

import corpora
import responses
import scenes
from attacks import spoken_by
from sayso.audio.files import read_take
from sayso.audio.sound import RATE, resample
from sayso.sheet import write_sheet
from sayso.voice.language.names import LANGUAGES

Rng = np.random.Generator
_ESPEAK = {"en": ["en-us", "en-gb"], "es": ["es", "es-419"], "pt": ["pt", "pt-br"]}
_VARIANTS = ["m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "klatt", "klatt2", "Andy"]


@dataclass(frozen=True)
class Voice:
    source: str
    name: str
    language: str
    digits: bool  # it says eight digits, and not running speech
    count: int
    say: Callable[[Rng], np.ndarray]


def _read(path: Path) -> np.ndarray:
    """Asterisk's WAV files are narrowband, and a detector would take that for their languages."""
    if path.suffix != ".g722":
        return read_take(path).samples
    return np.asarray(G722.G722(RATE, 64_000).decode(path.read_bytes()), np.float32) / 2**15


def _joined(paths: list[Path], least_seconds: float, pause_seconds: float, rng: Rng) -> np.ndarray:
    parts: list[np.ndarray] = []
    while sum(map(len, parts)) < least_seconds * RATE:
        pause = np.zeros(int(rng.uniform(0, pause_seconds) * RATE), np.float32)
        parts += [_read(paths[rng.integers(len(paths))]), pause]
    return np.concatenate(parts)


def recorded(folders: argparse.Namespace) -> Iterator[Voice]:
    def voice(source: str, name: str, language: str, paths: list[Path], count: int) -> Voice:
        return Voice(source, name, language, False, count, partial(_joined, sorted(paths), 4, 0.3))

    for path in sorted(folders.fleurs.glob("fleurs-*.ogg")):
        yield voice("fleurs", path.stem, path.stem.split("-")[1], [path], 20)
    for folder in sorted(folders.asterisk.glob("??_??_*")):
        sentences = [one for one in folder.glob("*.*") if 25_000 < one.stat().st_size < 400_000]
        yield voice("asterisk", folder.name, folder.name[:2], sentences, 150)
        digits = partial(_joined, sorted(folder.glob("digits/?.*")), 5, 0.2)
        yield Voice("asterisk", folder.name, folder.name[:2], True, 60, digits)
    for name, language in (("kerstin", "de"), ("nathalie", "nl"), ("flemishguy", "nl")):
        paths = [
            one for kind in ("wav", "flac") for one in folders.rhasspy.glob(f"{name}/*/*.{kind}")
        ]
        yield voice("rhasspy", name, language, paths, 180)
    words = defaultdict(list)
    for word in ("zero", "one", "five", "eight"):
        for path in sorted((folders.commands / word).glob("*.wav")):
            words[path.name.partition("_")[0]].append(path)
    for name, paths in [one for one in words.items() if len(one[1]) > 4][:100]:
        yield Voice("commands", name, "en", True, 1, partial(_joined, paths, 6, 0))
    for path in sorted((folders.corpus / "background").glob("*.flac")):
        yield voice("librispeech", path.stem, "en", [path], 1)
    for folder in sorted((folders.speechocean / "WAVE").iterdir())[::2]:
        yield voice("speechocean", folder.name, "en", list(folder.iterdir()), 1)


def _text(language: str, digits: bool, rng: Rng) -> str:
    """Common words, drawn by their frequency: no sense, but the sounds of the language."""
    if digits:
        return rng.choice([" ", ", "]).join(map(str, rng.integers(0, 10, 8))) + "."
    words = [word for word in wordfreq.top_n_list(language, 3000) if word.isalpha()]
    shares = np.arange(3, 3 + len(words)) ** -0.9
    return " ".join(rng.choice(words, 16, p=shares / shares.sum())) + "."


def _espeak(variant: str, language: str, digits: bool, rng: Rng) -> np.ndarray:
    accent = rng.choice(_ESPEAK.get(language, [language]))
    pitch, pace = map(str, rng.integers([25, 120], [75, 180]))
    manner = ["-v", f"{accent}+{variant}", "-p", pitch, "-s", pace]
    return spoken_by(["espeak-ng", *manner, _text(language, digits, rng), "-w"])


def synthetic() -> Iterator[Voice]:
    for language in LANGUAGES:
        for digits in (False, True):
            for name in _VARIANTS:
                say = partial(_espeak, name, language, digits)
                yield Voice("espeak", name, language, digits, 5 if digits else 9, say)


def main() -> None:
    arguments = corpora.speech_parser(__doc__)
    arguments.add_argument("--fleurs", type=Path, required=True, help="holds fleurs-LL-N.ogg")
    arguments.add_argument("--asterisk", type=Path, required=True, help="a folder for each voice")
    arguments.add_argument("--rhasspy", type=Path, required=True, help="a folder for each voice")
    arguments.add_argument("--out", type=Path, required=True)
    folders, rows = arguments.parse_args(), []
    rng = np.random.default_rng(0)
    places = scenes.Scenes(folders, rng)
    folders.out.mkdir(exist_ok=True)
    for voice in (*recorded(folders), *synthetic()):
        for _ in range(voice.count):
            # A change of speed makes another speaker of the few that there are.
            sound = resample(voice.say(rng), RATE * rng.uniform(0.87, 1.13))
            if not voice.digits:
                length = int(np.exp(rng.uniform(np.log(2), np.log(9))) * RATE)
                sound = sound[rng.integers(max(len(sound) - length, 1)) :][:length]
            if (luck := rng.random()) < 0.75:
                microphone = responses.microphone(rng)
                sound = places.heard(np.pad(sound, 3200), microphone, rng, harsh=luck < 0.45)
            name, kind = f"{len(rows)}.flac", "digits" if voice.digits else "speech"
            soundfile.write(folders.out / name, sound / np.abs(sound).max() / 2, RATE)
            rows.append([name, voice.name, "probe", voice.source, voice.language, kind])
    columns = ("path", "speaker", "role", "device", "language", "group")
    write_sheet(folders.out / "manifest.csv", columns, rows)


if __name__ == "__main__":
    main()
