"""What the accuracy benchmarks share. They need ../shared and scipy."""

import csv
import os
import sys
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "tests"), str(ROOT.parent / "shared" / "bench")]

import conditions
import numpy as np
import soundfile
from support.speech import CORPUS, REAL_PEOPLE, real_person

from sayso.audio.sound import RATE
from sayso.voice.models import load_ear


def ear():
    return load_ear(Path(os.environ.get("SAYSO_MODELS", ROOT / ".test-models")))


def joined_digits(folder):
    """Accented speakers over a telephone line. No recording of a digit both enrolls and probes."""
    rng, rows = np.random.default_rng(0), [["path", "speaker", "role", "text"]]
    for name in REAL_PEOPLE:
        for role, recordings, count in (("enroll", range(3), 3), ("probe", range(3, 10), 40)):
            speak = real_person(name, recordings)
            for _ in range(count):
                digits = "".join(map(str, rng.integers(0, 10, 8)))
                soundfile.write(folder / f"{len(rows)}.flac", speak(digits), RATE)
                rows.append([f"{len(rows)}.flac", name, role, digits])
    with (folder / "joined.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return folder / "joined.csv"


def in_both_conditions(manifest, folder):
    yield "as recorded", manifest
    yield (
        "kiosk",
        conditions.render(manifest, CORPUS / "channel", folder / f"kiosk-{manifest.stem}"),
    )
