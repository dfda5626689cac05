"""An operator's jobs, from the command line alone."""

import json

import pytest

from sayso.api import terminal
from sayso.station.station import utc_now
from support import speech
from support.pictures import codes_on_sheets
from support.site import PASSPHRASE, PIN

SECOND = "purple monkey dishwasher"
GUARDED = """
people list; people show 1; people add A; people import f; people invite; people badge; people
card 1 1234; people revoke 1 badge; people reissue 1; people reset-pin 1; people suspend 1;
people reinstate 1; people withdraw 1; people erase 1 --yes; people export 1 f; enroll 1;
enrollments; devices list; devices register x; devices use x; attention; history; erasures;
disputes list; disputes open x not_me; disputes show x; disputes close x upheld y; policy show;
policy set retries=2; policy preset nist; operators list; operators add A; operators remove A;
operators passphrase; operators recovery-key; backup create f; backup restore f; backup approve;
backup list; backup destroyed x; keys rotate; identify f --speaker-agrees; duplicates"""


@pytest.fixture
def clock():
    return utc_now


@pytest.fixture(autouse=True)
def as_operator(tmp_path, monkeypatch, qapp):
    monkeypatch.setenv("SAYSO_STATION", str(tmp_path / "station"))
    monkeypatch.setenv("SAYSO_PASSPHRASE", PASSPHRASE)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(sayso):
    def succeed(*arguments, **more):
        done = sayso(*arguments, **more)
        assert done.code == 0, done.messages
        return done.value

    return succeed


def test_each_job_is_behind_the_operators_check(sayso, site, monkeypatch):
    monkeypatch.setenv("SAYSO_PASSPHRASE", "a wrong guess")
    for command in GUARDED.split(";"):
        refusal = sayso(*command.split())
        assert refusal.code == 1, command
        assert "not the operator's passphrase" in refusal.messages or "Too many" in refusal.messages


def test_from_an_empty_folder_to_an_erasure(sayso, run, tmp_path):
    run("init", "Front door", "Example Ltd")
    (tmp_path / "staff.csv").write_text("Name;ID\nAna Test;1\nOther Person;2\n")
    assert len(run("people", "import", "staff.csv")["joiners"]) == 2
    assert run("people", "list") == []
    run("people", "import", "staff.csv", "--apply")
    assert run("people", "import", "staff.csv", "--apply")["joiners"] == []
    run("people", "invite", "1", "--sheet", "invitations.pdf")
    assert [one["id"] for one in run("people", "invite")] == ["2"]
    (invitation,) = codes_on_sheets(tmp_path / "invitations.pdf")
    badge = run("enroll", answers=[invitation, "", "123456", PIN])["badge"]
    assert sayso("enroll", answers=[invitation]).code == 1
    run("people", "card", "1", "04A1B2")
    run("people", "reset-pin", "1", answers=["730415"])
    assert run("people", "revoke", "1", "badge")["revoked"] == 1
    assert [sayso("verify", answers=[held, "730415"]).code for held in (badge, "04a1b2")] == [3, 0]

    (entry,) = run("history", "pin decided")
    dispute = run("disputes", "open", entry["entry"], "not_me")["id"]
    assert run("attention")[0]["id"] == dispute
    run("disputes", "close", dispute, "upheld", "The card was lent.")
    shown = run("disputes", "show", dispute)
    assert (shown["finding"], shown["held factor"]["kind"]) == ("upheld", "card")

    run("people", "export", "1", "ana.json")
    assert (
        json.loads((tmp_path / "ana.json").read_bytes())["disputes"][0]["note"]
        == "The card was lent."
    )
    assert run("history", "--csv", "history.csv")["entries"] > 20
    assert sayso("people", "erase", "1").code == 1
    assert "history.csv" in run("people", "erase", "1", "--yes")["receipt"]
    for copy in run("backup", "list"):
        run("backup", "destroyed", copy["id"])
    assert "No backup or export" in run("erasures")[0]
    assert run("audit", "verify")["whole"]


def test_enroll_a_voice_in_the_terminal_and_revoke_it(sayso, run, site, monkeypatch):
    def hear(said):
        if said.startswith("Say"):
            site.room.play(speech.enrollee(said[5:].replace(" ", "")))

    monkeypatch.setattr(terminal, "PortAudio", lambda: site.room)
    monkeypatch.setattr(terminal, "tell", hear)
    run("people", "add", "Ana Test", "--id", "1")
    assert run("enroll", "1", answers=["Ana Test", "y", "", *[""] * 6, PIN])["voice"]
    assert site.store.consents.where()[0].purposes == {"verify", "search"}
    assert sayso("enrollments", "--revoke").code == 1
    assert run("enrollments", "--until", "2020-01-01", "--revoke") == []
    assert len(run("enrollments", "--device", "Desk microphone", "--revoke")) == 1
    assert "An operator revoked it" in run("people", "show", "1")["receipt"]


def test_the_policy_is_changed_only_to_a_valid_one(sayso, run, site):
    site.enroll()
    changed = run("policy", "set", "retries=2", 'commands.entry=["door"]', "on_device_mismatch=pin")
    assert (changed["retries"], changed["commands"]["entry"]) == (2, ["door"])
    for wrong, cause in (
        ("retries=0", "retries"),
        ("retrys=1", "retrys"),
        ("unused_days=90", "--yes"),
    ):
        assert cause in sayso("policy", "set", wrong).value["error"]
    assert run("policy", "show") == changed
    nist = run("policy", "preset", "nist")
    assert (nist["voice_enabled"], nist["retries"], nist["commands"]["entry"]) == (
        False,
        4,
        ["door"],
    )
    assert "Example Ltd" in run("policy", "retention")["text"]


def test_a_new_machine_with_only_the_backup_and_the_recovery_key(sayso, run, tmp_path, monkeypatch):
    key = run("init", "Front door", "Example Ltd", "--operator", "First")["recovery_key"]
    run("people", "add", "Ana Test", "--id", "1")
    badge = run("enroll", "1", answers=["", PIN])["badge"]
    run("operators", "add", "Second", answers=[SECOND])
    assert "Give your name" in sayso("keys", "rotate").value["error"]
    run("--operator", "First", "keys", "rotate")
    run("backup", "create", "b.sayso", "--operator", "First")
    for name in ("SAYSO_STATION", "SAYSO_KEYS"):
        monkeypatch.setenv(name, str(tmp_path / f"new {name}"))
    monkeypatch.delenv("SAYSO_PASSPHRASE")
    monkeypatch.setenv("SAYSO_OPERATOR", "First")
    assert run("backup", "restore", "b.sayso", answers=[key])["awaits_review"]
    assert sayso("verify", answers=[badge, PIN]).code == 4
    assert run("operators", "recover", answers=[key, SECOND[::-1]])["recovery_key"] != key
    monkeypatch.setenv("SAYSO_PASSPHRASE", SECOND[::-1])
    run("backup", "approve")
    assert sayso("verify", answers=[badge, PIN]).code == 0
