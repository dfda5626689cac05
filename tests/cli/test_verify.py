import csv
import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import jwt
import pytest

from sayso import api
from sayso.api import terminal
from sayso.station.console import set_up
from sayso.station.operating import backups, people
from sayso.station.station import utc_now
from support import speech
from support.commands import Recorder, until
from support.site import PASSPHRASE, PIN

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def clock():
    return utc_now


@pytest.fixture
def credentials(site, monkeypatch):
    monkeypatch.setenv("SAYSO_STATION", str(site.station.folder))
    return site.enroll_without_voice("=Test Person", "AB12")


def test_an_acceptance_gives_0_and_a_token_for_the_audience_and_nonce(sayso, site, credentials):
    done = sayso(
        "verify", "--audience", "door", "--nonce", "n-1", answers=[credentials.badge, "1", PIN]
    )
    assert (done.code, done.value["id"], done.value["factors"]) == (0, "AB12", ["badge", "pin"])
    assert PIN not in done.messages
    token, key = done.value["token"], sayso("keys", "public").value["public_key"]
    claims = jwt.decode(token, jwt.Key.load(key, "EdDSA"), ["EdDSA"], audience="door")
    assert (claims["nonce"], claims["sub"], claims["exp"] - claims["iat"]) == (
        "n-1",
        credentials.person.id,
        60,
    )
    assert api.check_token(token, key, audience="door", nonce="n-1") == claims
    backups.rotate_keys(site.console)
    for wrong in (
        {"audience": "till"},
        {"nonce": "n-2"},
        {"nonce": None},
        {"key": api.public_key()},
    ):
        with pytest.raises(api.Fault, match="not valid"):
            api.check_token(
                **{"token": token, "key": key, "audience": "door", "nonce": "n-1"} | wrong
            )


def test_a_token_expires(site, credentials):
    site.station.now = lambda: utc_now() - timedelta(seconds=63)
    visit = site.visit(credentials)
    visit.enter_pin(PIN)
    with pytest.raises(api.Fault, match="expired"):
        api.check_token(visit.admission.token(), api.public_key())


def test_each_other_outcome_has_its_code_and_no_token(sayso, site, credentials, tmp_path):
    badge, entry = credentials.badge, Recorder(tmp_path / "entry")
    site.set_policy(commands={"entry": entry.command})

    def code(*arguments, answers):
        done = sayso("verify", *arguments, answers=answers)
        assert not done.value.get("token")
        assert not done.value.get("name")
        return done.code

    assert code(answers=["0" * 24]) == code(answers=[badge, "1", "2", "3", PIN]) == 3
    assert code("--user", "CD34", answers=[badge, PIN]) == 3
    assert code(answers=[]) == code(answers=[badge]) == 5
    assert code("--user", "", answers=[badge, PIN]) == code("--station", tmp_path, answers=[]) == 1
    people.suspend(site.console, credentials.person.id)
    assert code(answers=[badge, PIN]) == 4
    console = set_up(tmp_path / "scratch", "Lab", "Lab", PASSPHRASE, scratch=True)
    console.change_policy(commands={"entry": entry.command})
    badge = console.enroll("Test Person").finish_new(PIN).badge
    console.station.close()
    assert code("--station", tmp_path / "scratch", answers=[badge, PIN]) == 6
    assert entry.heard() == []


@pytest.mark.parametrize("arguments", [["--user", "-h"], ["--nonce", "--version"], ["--oops"]])
def test_no_argument_makes_it_exit_with_0(arguments):
    command = [sys.executable, "-m", "sayso", "verify", *arguments]
    assert subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL).returncode == 2


def test_by_voice_and_by_recovery_code(sayso, site, credentials, monkeypatch):
    enrolled = site.enroll()
    monkeypatch.setattr(terminal, "PortAudio", lambda: site.room)
    monkeypatch.setattr(
        terminal,
        "tell",
        lambda said: (
            said.startswith("Say") and site.room.play(speech.owner(said[5:].replace(" ", "")))
        ),
    )
    assert sayso("verify", answers=[enrolled.badge, "", ""]).value["factors"] == ["badge", "voice"]
    answers = ["recovery", "ab12", credentials.recovery_codes[0], PIN]
    assert [sayso("verify", answers=answers).code for _ in range(2)] == [0, 3]


@pytest.mark.skipif(sys.platform == "win32", reason="one example is a shell script")
def test_the_examples_work(site, credentials, tmp_path):
    log = tmp_path / "log.csv"
    site.set_policy(commands={"entry": [sys.executable, str(EXAMPLES / "clock_in.py"), str(log)]})
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for command, printed in (
        ([EXAMPLES / "guard.sh", "AB12", "echo", "opened"], "opened"),
        ([sys.executable, EXAMPLES / "check_token.py"], "=Test Person gave their badge and pin."),
        ([sys.executable, EXAMPLES / "own_keypad.py"], "Open for AB12"),
    ):
        for pin, code in ((PIN, 0), ("000001", 3)):
            given = f"{credentials.badge}\n{pin}\n"
            done = subprocess.run(
                command, input=given, env=environment, text=True, capture_output=True
            )
            assert (done.returncode, done.stdout.strip() == printed) == (code, not code), (
                done.stderr
            )
    until(lambda: log.exists() and len(log.read_text().splitlines()) == 3)
    assert {tuple(row[1:]) for row in csv.reader(log.open())} == {
        ("entry", "'AB12", "'=Test Person")
    }
