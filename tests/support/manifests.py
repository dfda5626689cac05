"""Manifests for tests."""

import csv

import soundfile

from sayso.audio.sound import RATE
from support import speech


def write_manifest(path, recordings, attacks=None):
    """Each recording is a speaker, a role, the digits shown and the sound."""
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["path", "speaker", "role", "text", "attack"])
        for index, (*cells, samples) in enumerate(recordings):
            soundfile.write(path.with_name(f"{index}.flac"), samples, RATE)
            writer.writerow([f"{index}.flac", *cells, attacks[index] if attacks else ""])
    return path


def two_voices(path, first="first"):
    recordings = [
        (first, "enroll", "", speech.enrollee("01234567")),
        (first, "probe", "47205819", speech.owner("47205819")),
        ("second", "probe", "47205819", speech.stranger("47205819")),
    ]
    return write_manifest(path, recordings)


def part_of(manifest, path, speakers):
    """Some of a corpus's speakers, each with one take to enroll from, which keeps a test short."""
    with manifest.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    takes = {row["speaker"]: row for row in rows if row["role"] == "enroll"}
    chosen = list(takes)[speakers]
    kept = [takes[name] for name in chosen]
    kept += [row for row in rows if row["role"] == "probe" and row["speaker"] in chosen]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"path": manifest.parent / row["path"], "text": ""} for row in kept)
    return path
