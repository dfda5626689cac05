import csv

import pytest
import soundfile

from sayso.audio.sound import RATE
from support import speech

RECORDINGS = [
    # speaker, role, text, sound
    ("first", "enroll", "", speech.enrollee("01234567")),
    ("first", "enroll", "", speech.stranger("45670123")),
    ("first", "enroll", "", speech.enrollee("89012345")),
    ("first", "enroll", "", speech.enrollee("67890123")),
    ("=silent", "enroll", "", speech.silence(3)),
    ("first", "probe", "47205819", speech.owner("47205819")),
    ("first", "probe", "63631957", speech.owner("47205819")),
    ("first", "probe", "", speech.owner("47205819")),
    ("second", "probe", "47205819", speech.stranger("47205819")),
    ("first", "probe", "47205819", speech.silence(3)),
]


@pytest.fixture
def scores(sayso, tmp_path):
    def scored(recordings):
        with (tmp_path / "m.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["path", "speaker", "role", "text"])
            for index, (*cells, samples) in enumerate(recordings):
                soundfile.write(tmp_path / f"{index}.flac", samples, RATE)
                writer.writerow([f"{index}.flac", *cells])
        assert sayso("evaluate", tmp_path / "m.csv", "--scores", tmp_path / "out.csv").code == 0
        with (tmp_path / "out.csv").open(newline="") as file:
            return list(csv.DictReader(file))

    return scored


def test_each_check_is_reported_whatever_the_others_say(scores):
    rows = scores(RECORDINGS)
    assert [row["path"] for row in rows] == [f"{index}.flac" for index in range(5, 10)] * 2
    assert [(row["voice"], row["prompt"], row["accepted"]) for row in rows[:5]] == [
        ("match", "said", "true"),
        ("match", "not_said", "false"),
        ("match", "", "true"),
        ("no_match", "said", "false"),
        ("retry", "not_said", "false"),
    ]
    assert [bool(row["llr"]) for row in rows[:5]] == [True] * 4 + [False]
    assert {(row["claim"], row["voice"], row["llr"]) for row in rows[5:]} == {
        ("'=silent", "retry", "")
    }


def test_a_trial_depends_on_neither_the_answer_key_nor_the_other_probes(scores):
    renamed = ("somebody", *RECORDINGS[5][1:])
    assert scores([*RECORDINGS[:5], renamed])[0] == scores(RECORDINGS)[0]


def test_a_missing_file_is_named_before_any_work(sayso, tmp_path):
    (tmp_path / "m.csv").write_text("path,speaker,role\ngone.wav,a,enroll\ngone.wav,a,probe")
    result = sayso("evaluate", tmp_path / "m.csv")
    assert (result.code, "gone.wav: there is no such file" in result.messages) == (1, True)
