"""Kills and races, between real processes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="each victim is forked")


def run(trial, folder):
    """In a process of its own, which has no threads and so can fork."""
    command = [sys.executable, "-m", "support.crashes", trial, folder]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[1]))


def test_200_kills_lose_no_commit_leave_nothing_half_made_and_give_no_extra_try(ear, tmp_path):
    tally = run("kills", tmp_path / "station")
    assert sum(sum(one.values()) for one in tally["jobs"].values()) == 200
    for job, outcomes in tally["jobs"].items():  # the kills fell on both sides of each commit
        assert outcomes.keys() == {"before", "after"}, job
    assert tally["inside a write"] > 10


def test_of_two_processes_racing_for_one_code_one_wins(ear, tmp_path):
    assert run("races", tmp_path / "station") == {
        "recovery": [1] * 8,
        "totp": [1] * 8,
        "invitation": [1] * 8,
    }
