"""Embed the fitting corpora, as recorded and through random kiosks, for the recipes that follow."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import corpora
from sayso.audio.channels import through_telephone
from sayso.audio.quality import find_speech
from sayso.audio.sound import RATE
from sayso.audio.take import Take
from sayso.lab.partitions import recording_key
from sayso.voice.encoder import Encoder
from sayso.voice.voiceprint import Voiceprint

KIOSKS = 3


def embed(encoder: Encoder, take: Take, role: str) -> dict | None:
    speech = find_speech(take)
    if speech.quality.speech_seconds < 0.6:
        return None
    samples = speech.select(np.ones_like(speech.active))
    if role == "enroll":
        return {"voiceprint": Voiceprint.of_take(encoder, samples, speech.quality)}
    narrow = encoder.embed(through_telephone(samples))
    wide = narrow if speech.quality.narrowband else encoder.embed(samples)
    return {"vectors": np.array([wide, narrow]), "quality": speech.quality}


def main() -> None:
    arguments = corpora.parser(__doc__)
    arguments.add_argument("--out", type=Path, required=True)
    folders = arguments.parse_args()
    encoder, kiosks = corpora.float_encoder(folders), corpora.Kiosks(folders)

    def rows(seed: int, recording: corpora.Recording) -> list[dict]:
        rng, samples = np.random.default_rng(seed), recording.samples()
        takes = [Take.from_channels(samples, RATE)]
        if recording.role == "probe":
            takes += [kiosks.degrade(samples, rng) for _ in range(KIOSKS)]
        labels = {"corpus": recording.corpus, "speaker": recording.speaker, "recording": seed}
        labels["files"] = [recording_key(path) for path in recording.paths]
        found = [embed(encoder, take, recording.role) for take in takes]
        return [labels | row | {"kiosk": index > 0} for index, row in enumerate(found) if row]

    recordings = corpora.recordings(folders)
    with ThreadPoolExecutor(2) as pool:
        batches = pool.map(rows, range(len(recordings)), recordings)
        folders.out.write_bytes(pickle.dumps([row for batch in batches for row in batch]))


if __name__ == "__main__":
    main()
