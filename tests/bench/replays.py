"""The playback layer alone, on public recordings of real loudspeakers and of live speech.

Give it a folder that holds these repositories from GitHub. Some state no licence, and nothing is
fitted on any. The Telugu replays are partly M4A: save each as WAV beside itself first.

    luoluyao/VoiceReplayAttack
    souadELmaazouzi/audio-processing-and-ui
    WaliMuhammadAhmad/AudioReplayAttackDetection
    pranavsoftware/Telugu-Replay-Spoof-Detection-using-Deep-Learning
    Picovoice/wake-word-benchmark
"""

import json
import sys
from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path

import material  # noqa: F401

import conditions
import numpy as np
import soundfile
from playback import judged_part

from sayso.voice.liveness.playback import Basis, Reference, playback_signs
from sayso.voice.liveness.timbre import timbre_of

# Each has one speaker: the live takes, then the replays.
SETS = {
    "one word": (
        "VoiceReplayAttack/luoly/sound/sound",
        {"live": "human/*/*/test0.wav", "10 to 80 cm": "machine/*/*/test0.wav"},
    ),
    "sentences": (
        "audio-processing-and-ui/loudspeaker_asr_dataset/audio",
        {
            "live": "human/*[0-9].wav",
            "0 m": "speaker_0m/*[0-9].wav",
            "3 m": "speaker_3m/*[0-9].wav",
        },
    ),
    "talk": (
        "AudioReplayAttackDetection/dataset",
        {"live": "real/*/*.wav", "replayed": "replay/*/*.wav"},
    ),
}
TELUGU = "Telugu-Replay-Spoof-Detection-using-Deep-Learning"


def spoken(path):
    return judged_part(conditions.load(path))


@cache
def timbre(path):
    return timbre_of(spoken(path))


def one_speaker_each(folder):
    """Each trial is its row, its take, and the takes that enroll."""
    for name, (inside, kinds) in SETS.items():
        live = sorted((folder / inside).glob(kinds["live"]))
        enrolled = live[1 :: len(live) // 3][:3]
        for kind, pattern in kinds.items():
            for path in set((folder / inside).glob(pattern)) - set(enrolled):
                yield f"{name}, {kind}", path, enrolled


def on_laptops(folder):
    """A speaker enrolls with others of the recordings that were played."""
    said = defaultdict(list)
    for path in sorted((folder / "original_data" / "audio_metadata").iterdir()):
        original = (
            folder / "original_data" / "audio_file" / path.name.replace("_metadata.json", ".flac")
        )
        said[json.loads(path.read_bytes())["speaker_id"]].append(original)
    for originals in (some for some in said.values() if len(some) > 1):
        for original in originals:
            others = [one for one in originals if one != original][:3]
            number = original.stem.removeprefix("row_")
            yield "Telugu, live", original, others
            yield "Telugu, laptops", next(folder.rglob(f"Audio{number}_1.wav")), others


def main(folder):
    fired = defaultdict(list)
    for row, path, enrolled in (*one_speaker_each(folder), *on_laptops(folder / TELUGU)):
        usual = np.mean([timbre(one) for one in enrolled], axis=0)
        signs = playback_signs(spoken(path), [Reference(basis, usual) for basis in Basis])
        fired[row].append([sign.fired for sign in signs])
    for path in (folder / "wake-word-benchmark" / "audio").glob("*/*"):
        with suppress(soundfile.LibsndfileError):  # some of these files are damaged
            fired["wake words, live"].append([playback_signs(spoken(path), [Reference()])[0].fired])
    print(f"{'':24} takes, and how many fired against:", *(basis.name for basis in Basis))
    for row, each in fired.items():
        print(f"{row:24} {len(each):5}", *np.sum(each, axis=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
