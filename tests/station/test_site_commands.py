"""The site's entry, alarm and event commands."""

import sqlite3
import sys
import time
from contextlib import closing

import pytest

from sayso.faults import Fault
from sayso.identity.cases import AlarmKind
from sayso.station.alarms import raise_alarm
from sayso.station.command_runner import LATEST_SECONDS
from sayso.station.operating import attention, people
from sayso.station.upkeep import Upkeep
from support import speech
from support.commands import Recorder, until
from support.site import PIN


@pytest.fixture
def entry(site, tmp_path):
    recorder = Recorder(tmp_path / "entry")
    site.set_policy(commands={"entry": recorder.command})
    return recorder


def test_only_a_committed_acceptance_runs_the_entry_command(site, entry):
    name = "$(touch x) `y` ; \"z\" 'w'"
    credentials = site.enroll(name=name, handle="AB12")
    site.say(site.visit(credentials), speech.stranger)
    site.visit(credentials).enter_pin("000001")
    site.visit(credentials).open_my_data(PIN)
    with closing(sqlite3.connect(site.station.folder / "station.db")) as other:
        refuse = (
            "BEFORE INSERT ON events WHEN new.kind = 'entry' BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        other.execute(f"CREATE TRIGGER full {refuse}")
        visit = site.visit(credentials)
        with pytest.raises(Fault, match="full"):
            visit.enter_pin(PIN)
        assert visit.admission is None
        other.execute("DROP TRIGGER full")
    assert site.say(visit, speech.owner).outcome == "accepted"
    assert visit.enter_pin(PIN).reason == "visit_over"
    (told,) = entry.wait()
    assert (told["event"], told["factors"]) == ("entry", ["badge", "voice"])
    assert (told["person"]["name"], told["token"]) == (name, visit.admission.token())


def test_a_hung_command_holds_nothing_up_and_is_stopped_and_reported(site, tmp_path):
    started = tmp_path / "started"
    hang = f"import time; open({str(started)!r}, 'a').write('x'); time.sleep(600)"
    site.set_policy(commands={"entry": [sys.executable, "-S", "-c", hang], "seconds": 3})
    credentials = site.enroll_without_voice()
    for _ in range(2):
        assert site.visit(credentials).enter_pin(PIN).outcome == "accepted"
    until(lambda: started.exists() and started.read_text() == "xx")
    assert not site.needs_attention("alarm")  # the second began while the first still hung
    assert (
        "entry command was stopped after 3 s"
        in until(lambda: site.needs_attention("alarm"))[0].text
    )
    until(lambda: len(site.store.audit.events(kind="command.failed")) == 2)


@pytest.mark.parametrize("which", [0, 1])
def test_an_entry_command_never_runs_late_by_either_clock(site, entry, which):
    decided_at = [time.time(), time.monotonic()]
    decided_at[which] -= LATEST_SECONDS + 1
    site.station.commander.entry({"id": "late"}, tuple(decided_at))
    assert "would have been late" in until(lambda: site.needs_attention("alarm"))[0].text
    assert entry.heard() == []


def test_other_events_have_their_own_command_and_no_score(site, tmp_path):
    credentials, event = site.enroll(handle="AB12"), Recorder(tmp_path / "event")
    site.set_policy(commands={"event": event.command})
    site.say(site.visit(credentials), speech.stranger)
    people.erase(site.console, credentials.person.id)
    erased, refused = sorted(event.wait(2), key=lambda one: one["event"])
    assert (refused["outcome"], refused["person"]["id"]) == ("rejected", "AB12")
    assert not {"llr", "similarity", "token"} & set(refused)
    assert (erased["event"], erased["uuid"], erased["person"]) == (
        "person.erased",
        credentials.person.id,
        None,
    )


def test_an_alarm_that_its_command_missed_is_offered_again(site, tmp_path):
    site.set_policy(commands={"alarm": [str(tmp_path / "absent")]})
    raise_alarm(site.station, AlarmKind.DURESS, site.enroll_without_voice().person.id)
    until(lambda: len(site.needs_attention("alarm")) == 2)
    alarm = Recorder(tmp_path / "alarm")
    site.set_policy(commands={"alarm": alarm.command})
    site.clock.advance(minutes=5)
    Upkeep(site.station).run()
    assert [one["alarm"] for one in alarm.wait()] == ["duress"]
    until(lambda: not any(one.undelivered for one in site.store.alarms.where()))
    for one in site.needs_attention("alarm"):
        attention.clear_alarm(site.console, one.id)
    assert not site.needs_attention("alarm")
