"""The playback layer alone, for people who enrolled at the noisy kiosk where they are attacked.

Each speaker has one room and one microphone. Noise is 15 to 25 dB down as they enroll, and 5 to 20
later. The last case is the kiosk's random microphones in place of the enrolled one. Each is judged
as if under the enrolled microphone's name, and as in a manifest that names none.
"""

import tempfile
import zlib
from collections import defaultdict
from pathlib import Path

import material

import conditions
import numpy as np
from liveness import CHANNEL, LOUDSPEAKERS, any_of, filtered_by, in_noisy_room, load

from sayso.audio.quality import find_speech
from sayso.audio.sound import RATE
from sayso.audio.take import Take
from sayso.voice.liveness.playback import Reference, playback_signs
from sayso.voice.liveness.timbre import timbre_of


def judged_part(samples):
    speech = find_speech(Take.from_channels(samples.astype(np.float32), RATE))
    return speech.select(np.ones_like(speech.active))[: 5 * RATE]


def at_their_kiosk(samples, speaker, snrs_db, rng):
    theirs = np.random.default_rng(zlib.crc32(speaker.encode()))
    heard = in_noisy_room(samples, rng, snrs_db, any_of("rooms", theirs))
    return judged_part(filtered_by(any_of("microphones", theirs), heard))


def fires(take, enrolled):
    references = [Reference.of(enrolled, same_microphone=same) for same in (True, None)]
    return [sign.fired for sign in playback_signs(take, references)]


def main(scratch):
    fired, rng = defaultdict(list), np.random.default_rng(0)
    sources = [material.CORPUS / f"{name}.csv" for name in ("digits", "reading", "clones")]
    for source in (*sources, material.joined_digits(scratch)):
        rows, there, clean = conditions.read_manifest(source), defaultdict(list), defaultdict(list)
        for row in (row for row in rows if row["role"] == "enroll"):
            sound, speaker = load(source.parent / row["path"]), row["speaker"]
            there[speaker].append(timbre_of(at_their_kiosk(sound, speaker, (15, 25), rng)))
            clean[speaker].append(timbre_of(judged_part(sound)))
        real = [
            r
            for r in rows
            if r["role"] == "probe" and r["speaker"] in there and not r.get("attack")
        ]
        for index, row in enumerate(real):
            sound, speaker = load(source.parent / row["path"]), row["speaker"]
            attacks = (
                {} if index % 6 else {name: play(sound) for name, play in LOUDSPEAKERS.items()}
            )
            for name, played in ({f"real: {source.stem}": sound} | attacks).items():
                fired[name].append(
                    fires(at_their_kiosk(played, speaker, (5, 20), rng), there[speaker])
                )
            swapped = judged_part(conditions.through_kiosk(sound.copy(), CHANNEL, rng))
            fired[f"real, swapped: {source.stem}"].append(fires(swapped, clean[speaker]))
    for name, each in sorted(fired.items()):
        named, unnamed = np.mean(each, axis=0)
        print(f"{name:30} {len(each):4} takes, fired on {named:.1%}, unnamed {unnamed:.1%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
