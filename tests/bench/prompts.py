"""How often right prompts pass, and random wrong ones."""

import tempfile
from functools import partial
from pathlib import Path

import material
import numpy as np

from sayso.audio.files import read_take
from sayso.audio.quality import find_speech
from sayso.lab.manifest import read_manifest
from sayso.lab.parallel import each
from sayso.progress import unreported
from sayso.voice.prompt import Verdict

WRONG_PROMPTS = 3000  # for each line of the output


def passes(checker, tries, entry):
    """Whether the right prompt passed; how many wrong ones did, and out of how many."""
    speech, rng = find_speech(read_take(entry.file)), np.random.default_rng(int(entry.text))
    heard, snr_db = checker.listen(speech.samples), speech.quality.snr_db
    drawn = ("".join(map(str, rng.integers(0, 10, len(entry.text)))) for _ in range(tries))
    wrong = [checker.best_account(heard, one).passes(snr_db) for one in drawn if one != entry.text]
    return checker.check(speech, entry.text).verdict is Verdict.SAID, sum(wrong), len(wrong)


def main(scratch):
    checker = material.ear().checker
    for source in (material.CORPUS / "digits.csv", material.joined_digits(scratch)):
        for condition, manifest in material.in_both_conditions(source, scratch):
            entries = [one for one in read_manifest(manifest) if one.role == "probe" and one.text]
            trial = partial(passes, checker, -(-WRONG_PROMPTS // len(entries)))
            right, wrong, tried = np.sum(each(trial, entries, "", unreported), axis=0)
            print(source.stem, condition, f"right {right}/{len(entries)} wrong {wrong}/{tried}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
