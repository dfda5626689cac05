"""Identification from the command line."""

import csv

import pytest
import soundfile

from sayso.audio.sound import RATE
from sayso.station.station import utc_now
from support import speech
from support.manifests import write_manifest
from support.site import PASSPHRASE


@pytest.fixture
def clock():
    return utc_now


def test_identify_needs_the_speakers_agreement_and_a_usable_take(
    sayso, site, tmp_path, monkeypatch
):
    monkeypatch.setenv("SAYSO_STATION", str(site.station.folder))
    monkeypatch.setenv("SAYSO_PASSPHRASE", PASSPHRASE)
    site.enroll(handle="A1", searched=True)
    take = tmp_path / "take.wav"
    assert "--speaker-agrees" in sayso("identify", take).value["error"]
    soundfile.write(take, speech.silence(2), RATE)
    assert "Nobody was searched" in sayso("identify", take, "--speaker-agrees").value["error"]
    soundfile.write(take, speech.owner("47205819"), RATE)
    found = sayso("identify", take, "--speaker-agrees").value
    assert (found["outcome"], [one["id"] for one in found["candidates"]]) == ("named", ["A1"])
    site.enroll(handle="B2", searched=True)
    ranked = sayso("identify", take, "--speaker-agrees", "--closed-set").value["candidates"]
    assert [one["posterior"] for one in ranked] == pytest.approx([0.5, 0.5], abs=0.4)
    (pair,) = sayso("duplicates").value["pairs"]
    assert (pair["earlier"]["id"], pair["later"]["id"]) == ("A1", "B2")


@pytest.mark.parametrize(
    ("task", "figures", "column", "cells"),
    [
        ("closed-set", {"rank_1": 1, "cmc": [1]}, "rank", ["1", "1"]),
        ("open-set", {"fpir": 0, "fnir": 0}, "named", ["true", "false"]),
        ("cluster", {"purity": 1, "pairwise_f": 1}, "cluster", ["0", "0", "1"]),
    ],
)
def test_each_task_has_its_own_figures_and_scores(sayso, tmp_path, task, figures, column, cells):
    recordings = [
        ("first", "enroll", "", speech.enrollee("01234567")),
        ("first", "probe", "", speech.owner("47205819")),
        ("second", "probe", "", speech.stranger("47205819")),
    ]
    command = ("evaluate", write_manifest(tmp_path / "takes.csv", recordings), "--task", task)
    assert "verify" in sayso(*command, "--report", tmp_path / "report.html").value["error"]
    value = sayso(*command, "--scores", tmp_path / "scores.csv").value
    assert value.items() >= (figures | {"task": task}).items()
    assert "fmr" not in value
    with (tmp_path / "scores.csv").open() as file:
        assert [row[column] for row in csv.DictReader(file)] == cells
