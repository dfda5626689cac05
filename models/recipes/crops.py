"""Cut real and synthetic speech into crops for synthesis.py.

Both classes get the same length, level, changes of speed, codecs, phase shifts and scenes, so the
detector cannot tell them apart by any of those.
"""

import io
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

import corpora
import responses
import scenes
from sayso.audio.sound import RATE, resample

LENGTH = RATE * 5 // 4
REAL = {"librispeech": 0.42, "speechocean": 0.38, "commands": 0.2}
_CODECS = ({"format": "MP3"}, {"format": "OGG", "subtype": "VORBIS"})


def main() -> None:
    arguments = corpora.speech_parser(__doc__)
    arguments.add_argument("--attacks", type=Path, required=True, help="what attacks.py made")
    arguments.add_argument("--out", type=Path, required=True)
    arguments.add_argument("--count", type=int, default=14_000, help="crops of each class")
    folders = arguments.parse_args()
    rng = np.random.default_rng(2)
    places = scenes.Scenes(folders, rng)
    real = corpora.recordings(folders)
    sources = {name: [one for one in real if one.corpus == name] for name in REAL}
    synthetic = _synthetic(folders.attacks)
    total = sum(map(len, synthetic.values()))
    shares = REAL | {name: len(some) / total for name, some in synthetic.items()}
    crops, families, speakers = [], [], []
    for name, some in (sources | synthetic).items():
        for index in rng.integers(len(some), size=round(shares[name] * folders.count)):
            samples = _spoken(some[index], coded=rng.random() < 0.4)
            if len(samples) > RATE // 2:
                crops.append(_crop(samples, places, rng))
                families.append("real" if name in REAL else name)
                speakers.append(zlib.crc32(some[index].speaker.encode()))
    np.savez(folders.out, crops=crops, families=families, speakers=speakers)


def _synthetic(folder: Path) -> dict[str, list[corpora.Recording]]:
    return {
        family.name: [
            corpora.Recording(family.name, path.name.partition(".")[0], "probe", (path,))
            for path in sorted(family.iterdir())
        ]
        for family in sorted(folder.iterdir())
    }


@cache
def _spoken(recording: corpora.Recording, *, coded: bool) -> np.ndarray:
    samples = scenes.spoken_part(recording.samples())
    if not coded or len(samples) < RATE // 2:
        return samples
    rng, file = np.random.default_rng(len(samples)), io.BytesIO()
    codec = _CODECS[rng.integers(2)] | {"compression_level": rng.uniform(0.3, 0.9)}
    soundfile.write(file, samples / np.abs(samples).max() / 2, RATE, **codec)
    return soundfile.read(io.BytesIO(file.getvalue()), dtype="float32")[0]


def _crop(samples: np.ndarray, places: scenes.Scenes, rng: np.random.Generator) -> np.ndarray:
    samples = np.resize(np.roll(samples, rng.integers(len(samples))), 2 * LENGTH)
    if rng.random() < 0.6:  # there are few synthetic voices, and this makes more of them
        samples = resample(samples, RATE * responses.between(rng, 0.78, 1.28))
    samples = samples[: LENGTH + RATE // 8] * rng.choice([-1, 1])
    for _ in range(rng.integers(3)):
        samples = _phase_shifted(samples, rng)
    samples = samples.astype(np.float32)
    if rng.random() < 0.08:
        samples = places.played(samples, responses.loudspeaker(rng, phone=rng.random() < 0.5), rng)
    if rng.random() < 0.8:
        samples = places.heard(samples, responses.microphone(rng), rng, harsh=rng.random() < 0.3)
    else:
        samples = responses.filtered(samples, responses.bumps(rng, 3))
    samples = samples[-LENGTH:]
    return np.rint(samples / np.abs(samples).max() * 32_000).astype(np.int16)


def _phase_shifted(samples: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    angle = 2 * np.pi * responses.between(rng, 40, 4000) / RATE
    radius = np.exp(-angle * rng.uniform(0.3, 1))
    poles = [1, -2 * radius * np.cos(angle), radius**2]
    return signal.lfilter(poles[::-1], poles, samples)


if __name__ == "__main__":
    main()
