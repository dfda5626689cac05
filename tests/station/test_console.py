import csv
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.audio.microphone import MicrophoneFault, Trouble
from sayso.faults import Fault
from sayso.identity.outcomes import Reason
from sayso.identity.policy import PRESETS, Policy
from sayso.station import arrival, documents
from sayso.station.console import sign_in
from sayso.station.operating import history, operators, people
from sayso.station.operating.history import Search
from support import speech
from support.site import PASSPHRASE, PIN

SECOND = "purple monkey dishwasher"


def test_each_operator_signs_in_by_name_and_the_history_names_them(site):
    operators.add(site.console, "Second", SECOND)
    with pytest.raises(Fault, match="Give your name"):
        sign_in(site.station, PASSPHRASE)
    for name, passphrase in (("Second", PASSPHRASE), ("Nobody", PASSPHRASE), ("Operator", SECOND)):
        assert sign_in(site.station, passphrase, name).reason is Reason.WRONG_PASSPHRASE
    second = sign_in(site.station, SECOND, "second")
    people.add(second, "Test Person")
    with pytest.raises(Fault, match="one is always left"):
        operators.remove(second, "Second")
    operators.remove(site.console, "Second")
    with pytest.raises(Fault, match="sign-in has ended"):
        people.add(second, "Other Person")
    assert [one.operator for one in history.search(site.console, Search("person added"))] == [
        "Second"
    ]


def test_the_history_is_searched_by_person_event_and_day(site):
    first = site.enroll_without_voice("Ana Test", "AB12")
    site.visit(first).enter_pin("000001")
    site.clock.advance(days=2)
    site.visit(first).enter_pin(PIN)
    site.visit(site.enroll_without_voice("Other Person")).enter_pin(PIN)
    today = site.clock().astimezone().date()

    def found(*wanted):
        entries = history.search(site.console, Search(*wanted))
        return [(one.who, one.result) for one in entries if one.event.kind == "pin.decided"]

    right, wrong = ("Ana Test", "accepted: right PIN"), ("Ana Test", "rejected: wrong PIN")
    assert found("ab12") == found("ana") == [right, wrong]
    assert found("wrong_pin") == found("", None, today - timedelta(1)) == [wrong]
    assert found("ana", today, today) == [right]


def test_a_hostile_name_is_text_in_a_spreadsheet_and_in_documents(site, tmp_path):
    name = '=HYPERLINK("x","$station {0}"); <b>'
    person = site.enroll_without_voice(name, "@SUM(1)").person
    history.export(site.console, Search(), tmp_path / "history.csv")
    rows = list(csv.DictReader((tmp_path / "history.csv").open(encoding="utf-8-sig")))
    assert {(row["name"], row["id"]) for row in rows} == {("", ""), (f"'{name}", "'@SUM(1)")}
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert name in people.erase(site.console, person.id)


def test_nothing_is_exported_into_the_station_or_listed_when_it_was_not_written(site, tmp_path):
    for path, cause in (
        (site.station.folder / "a.csv", "outside"),
        (tmp_path / "no" / "a.csv", "Cannot"),
    ):
        with pytest.raises(Fault, match=cause):
            history.export(site.console, Search(), path)
    assert site.store.copies.count() == 0


def test_a_microphone_that_fails_often_needs_attention(site):
    credentials = site.enroll()
    site.room.fault = MicrophoneFault(Trouble.STOPPED)
    for count in range(8):
        assert not site.needs_attention("microphone"), count
        site.say(site.visit(credentials), speech.owner)
    assert "8 of its last 8 takes failed" in site.needs_attention("microphone")[0].text


def test_the_nist_preset_has_no_voice_longer_secrets_and_a_limit_on_guesses(site):
    credentials = site.enroll(handle="AB12")
    app_code = site.add_app(credentials)
    (site.station.folder / "policy.json").write_text('{"preset": "nist"}')
    assert site.say(site.visit(credentials), speech.owner).reason is Reason.VOICE_DISABLED
    assert site.last("policy.read")["policy"]["preset"] == "nist"
    for pin, cause in (("730415", "8 or more"), ("19841984", "anyone would guess")):
        with pytest.raises(Fault, match=cause):
            people.reset_pin(site.console, credentials.person.id, pin)
    for passphrase in ("fourteen chars", "passwordpassword"):
        with pytest.raises(Fault, match="15 characters"):
            operators.add(site.console, "Second", passphrase)
    with pytest.raises(Fault, match="nist preset needs voice off"):
        site.set_policy(voice_enabled=True)
    for _ in range(100):
        site.clock.advance(hours=1)
        assert arrival.with_totp(site.station, "AB12", "1").reason is Reason.WRONG_CODE
    site.clock.advance(hours=1)
    assert arrival.with_totp(site.station, "AB12", app_code()).reason is Reason.TOO_MANY_GUESSES


@given(st.lists(st.sampled_from(list(PRESETS)), min_size=1, max_size=3))
def test_a_preset_leaves_no_trace_of_the_one_before_and_keeps_the_sites_own_values(presets):
    own = {"languages": ("fr",), "commands": {"entry": ("door",)}}
    policy = Policy(**own, retries=9)
    for preset in presets:
        policy = policy.from_preset(preset)
    assert policy == Policy(**own, preset=presets[-1])
    assert Policy.model_validate_json(policy.model_dump_json()) == policy


def test_the_retention_policy_follows_the_stations_own(site):
    site.set_policy(consent_days=200, unused_days=90, notice="Write to $station {x}.")
    text = documents.retention_policy(site.station)
    assert all(
        part in text for part in ("Example Ltd", "200 days", "90 days", "$station {x}", "15(a)")
    )
