"""How often the playback layer fires on real people at a microphone that they did not enroll on.

Give it a folder of impulse responses as WAV, such as the 66 of MicIRP.
"""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import material

import conditions
import numpy as np
from liveness import filtered_by, in_noisy_room, load
from playback import judged_part

from sayso.voice.liveness.playback import Reference, playback_signs
from sayso.voice.liveness.timbre import timbre_of

TAKES = 15  # of each set, for each microphone


def measure(source, microphones):
    rows, enrolled = conditions.read_manifest(source), defaultdict(list)
    for row in (row for row in rows if row["role"] == "enroll"):
        enrolled[row["speaker"]].append(timbre_of(judged_part(load(source.parent / row["path"]))))
    real = [r for r in rows if r["role"] == "probe" and r["speaker"] in enrolled]
    real, rng = [row for row in real if not row.get("attack")], np.random.default_rng(0)
    for place, degrade in (
        ("as recorded", lambda sound, rng: sound),
        ("noisy room", in_noisy_room),
    ):
        fired = Counter()
        for microphone in microphones:
            for row in rng.choice(real, TAKES):
                heard = filtered_by(microphone, degrade(load(source.parent / row["path"]), rng))
                reference = Reference.of(enrolled[row["speaker"]], same_microphone=False)
                fired[microphone.stem] += playback_signs(judged_part(heard), [reference])[0].fired
        share = fired.total() / TAKES / len(microphones)
        print(f"{source.stem:8} {place:12} {share:.1%}, most on {fired.most_common(2)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sources = [material.CORPUS / f"{name}.csv" for name in ("digits", "reading", "clones")]
        for source in (*sources, material.joined_digits(Path(folder))):
            measure(source, sorted(Path(sys.argv[1]).rglob("*.wav")))
