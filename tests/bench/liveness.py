"""The layers of liveness on speakers, rooms, microphones and loudspeakers left out of fitting.

Each set is evaluated as `sayso evaluate` would, with attacks made from its own recordings.
"""

import tempfile
from collections import Counter, defaultdict
from functools import cache, partial
from pathlib import Path

import material

import conditions
import numpy as np
import soundfile
from scipy.signal import butter, fftconvolve, sosfilt
from support import attacks

from sayso.audio import channels
from sayso.audio.sound import RATE
from sayso.identity.decision import decide, voice_matches
from sayso.identity.outcomes import Outcome
from sayso.identity.policy import Policy
from sayso.lab.manifest import read_manifest
from sayso.lab.scores import score
from sayso.lab.sitting import listen_to
from sayso.progress import unreported
from sayso.voice.backend import shipped_backend

CHANNEL = material.CORPUS / "channel"
ATTACKED = 28  # probes of each set, for each loudspeaker and condition
ROOMS = ("quiet room", "noisy room", "kiosk")
load = conditions.load = cache(conditions.load)


def filtered_by(path, samples):
    return fftconvolve(samples, load(path))[: len(samples)]


def any_of(kind, rng):
    return rng.choice(sorted((CHANNEL / kind).glob("*.flac")))


def in_quiet_room(samples, rng):
    heard = filtered_by(any_of("rooms", rng), samples)
    return channels.with_noise(heard, channels.murmur(len(heard), rng), 35)


def in_noisy_room(samples, rng, snrs_db=conditions.SNR_DB, room=None):
    heard, noise = filtered_by(room or any_of("rooms", rng), samples), load(any_of("noise", rng))
    noise = np.resize(np.roll(noise, rng.integers(len(noise))), len(heard))
    return channels.with_noise(heard, noise, rng.uniform(*snrs_db))


LOUDSPEAKERS = {
    "real phone": partial(filtered_by, CHANNEL / "loudspeakers" / "nexus-one.flac"),
    **{name: partial(attacks.through_loudspeaker, name=name) for name in attacks.LOUDSPEAKERS},
}
# What happens to the sound, and the device that then hears it, if not the enrollment's.
CONDITIONS = {
    "as recorded": (lambda samples, rng: samples, None),
    "quiet room": (in_quiet_room, None),
    "noisy room": (in_noisy_room, None),
    "kiosk": (lambda samples, rng: conditions.through_kiosk(samples, CHANNEL, rng), "kiosk"),
    "other microphone": (lambda x, rng: filtered_by(any_of("microphones", rng), x), "other"),
    "telephone band": (
        lambda samples, rng: sosfilt(
            butter(4, [300, 3400], "band", fs=RATE, output="sos"), samples
        ),
        "telephone",
    ),
}


def presentations(rows, folder):
    """Each is a row to copy, a kind of attack, a condition, and the sound before that condition."""
    takes = defaultdict(list)
    for row in rows:
        if row["role"] == "enroll":
            takes[row["speaker"]].append(load(folder / row["path"]))
    real, rng = [], np.random.default_rng(0)
    for index, row in enumerate(rows):
        if row["role"] != "probe" or row["speaker"] not in takes:
            continue
        sound, kind = load(folder / row["path"]), row.get("attack", "")
        for condition in ("as recorded", "noisy room", "kiosk"):
            yield index, row, kind, condition, sound
        if kind:
            name = list(LOUDSPEAKERS)[index % 5]
            for condition in ROOMS:
                yield index, row, f"{kind} on a loudspeaker", condition, LOUDSPEAKERS[name](sound)
        else:
            real.append((index, row, sound))
    for index, row, sound in real[::3]:
        for condition in ("quiet room", "other microphone", "telephone band"):
            yield index, row, "", condition, sound
    for index, row, sound in real[:: len(real) // ATTACKED][:ATTACKED]:
        for name, play in LOUDSPEAKERS.items():
            for condition in ROOMS:
                yield index, row, name, condition, play(sound)
        splice = attacks.spliced(attacks.cut_up(takes[row["speaker"]], rng), rng, 0.05)
        for condition in ("as recorded", *ROOMS):
            yield index, row | {"text": ""}, "splice", condition, splice
        on_a_phone = LOUDSPEAKERS["large phone"](splice)
        yield index, row | {"text": ""}, "splice on a phone", "kiosk", on_a_phone


def with_attacks(source, folder):
    # A station always knows its microphone.
    rows = [{"text": ""} | row | {"device": "enrolled"} for row in conditions.read_manifest(source)]
    columns = ("speaker", "role", "device", "text")
    written = [
        {"path": source.parent / row["path"], "attack": "", "group": ""}
        | {name: row[name] for name in columns}
        for row in rows
        if row["role"] == "enroll"
    ]
    for index, row, kind, condition, sound in presentations(rows, source.parent):
        degrade, device = CONDITIONS[condition]
        heard = degrade(sound.copy(), np.random.default_rng(index))
        path = folder / f"{source.stem}-{len(written)}.wav"
        soundfile.write(path, heard / np.abs(heard).max() / 2, RATE)
        labels = {"path": path, "attack": kind, "group": condition}
        written.append(labels | {name: row[name] for name in columns})
        written[-1]["device"] = device or row["device"]
    return conditions.write_manifest(folder / f"{source.stem}-attacked.csv", written)


def tally(name, manifest, ear, counts):
    """Real people are counted set by set, and attacks over all the sets."""
    backend = shipped_backend()
    min_llr = Policy().min_llr(backend.calibration)
    sitting = listen_to(read_manifest(manifest), ear, unreported)
    for heard, row in zip(sitting.probes, score(sitting, backend).evidence, strict=True):
        entry = heard.entry
        evidence = row[sitting.claims.index(entry.speaker)]
        seen = {
            "takes": True,
            "suspect": evidence.suspect,
            "matched": voice_matches(evidence, min_llr),
            "accepted": decide(evidence, min_llr).outcome is Outcome.ACCEPTED,
        } | {sign.layer.value: sign.fired for sign in evidence.signs if not sign.abstained}
        if not entry.attack:
            seen["suspect under any claim"] = np.mean([one.suspect for one in row])
        counts[entry.attack or f"real: {name}", entry.group].update(seen)


def main(scratch):
    ear, counts = material.ear(), defaultdict(Counter)
    sources = [material.CORPUS / f"{name}.csv" for name in ("digits", "reading", "clones")]
    for source in (*sources, material.joined_digits(scratch)):
        tally(source.stem, with_attacks(source, scratch), ear, counts)
    for (kind, condition), count in sorted(counts.items()):
        takes = count.pop("takes")
        shares = (f"{name} {times / takes:.1%}" for name, times in count.items())
        print(f"{kind:25} {condition:17} {takes:4}", *shares, sep="  ")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
