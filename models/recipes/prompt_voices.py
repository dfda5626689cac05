"""Make the digits that a station reads aloud. It needs espeak-ng.

The voice is plainly a machine's, and much like the one that screen readers use.
"""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from sayso.audio.files import read_take
from sayso.audio.sound import RATE
from sayso.bundled import RESOURCES
from sayso.words import LANGUAGES


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch) / "digit.wav"
        for language in LANGUAGES:
            folder = RESOURCES / "prompts" / language
            folder.mkdir(parents=True, exist_ok=True)
            for digit in "0123456789":
                command = ["espeak-ng", "-v", language, "-s", "150", "-w", made, digit]
                subprocess.run(command, check=True)
                samples = read_take(made).samples
                loud = np.flatnonzero(np.abs(samples) > 0.005 * np.abs(samples).max())
                samples = samples[loud[0] : loud[-1]]
                soundfile.write(folder / f"{digit}.flac", samples / np.abs(samples).max() / 2, RATE)


if __name__ == "__main__":
    main()
