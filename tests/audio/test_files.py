import struct

import numpy as np
import pytest
import soundfile

from sayso.audio.files import UnreadableAudio, read_take
from sayso.audio.sound import RATE, resample
from support import speech


@pytest.mark.parametrize(
    ("name", "rate"),
    [("a.wav", 44100), ("a.FLAC", 96000), ("a.ogg", 48000), ("a.mp3", 22050), ("é ü.aiff", 32000)],
)
def test_every_format_and_rate_gives_the_same_voice(tmp_path, ear, name, rate):
    words = speech.owner("47205819")
    words += np.random.default_rng(0).normal(0, 3e-4, len(words)).astype(np.float32)
    soundfile.write(tmp_path / name, resample(words, RATE, rate), rate)
    heard = read_take(tmp_path / name).samples
    assert abs(len(heard) - len(words)) < RATE / 10
    assert ear.encoder.embed(heard) @ ear.encoder.embed(words) > 0.93


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "must be a whole WAV"), (b"text" * 99, "must be a whole WAV")],
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "take.wav"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UnreadableAudio, match=f"take.wav.*{cause}"):
        read_take(path)


def test_samples_that_are_not_numbers_are_refused(tmp_path):
    soundfile.write(tmp_path / "nan.wav", np.full(RATE, np.nan), RATE, "FLOAT")
    with pytest.raises(UnreadableAudio, match="not finite"):
        read_take(tmp_path / "nan.wav")


def test_a_very_long_file_is_refused_from_its_header(tmp_path, monkeypatch):
    size = 2 * RATE * 3600
    shape = struct.pack("<IHHIIHH", 16, 1, 1, RATE, 2 * RATE, 2, 16)
    with (tmp_path / "long.wav").open("wb") as file:
        file.write(b"RIFF" + struct.pack("<I", size + 36) + b"WAVEfmt " + shape)
        file.write(b"data" + struct.pack("<I", size))
        file.truncate(size + 44)
    monkeypatch.delattr(soundfile.SoundFile, "read")
    with pytest.raises(UnreadableAudio, match="lasts 3600 s; the limit is 300 s"):
        read_take(tmp_path / "long.wav")
