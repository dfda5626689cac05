import subprocess
import sys

import pytest

from sayso.faults import Fault
from sayso.identity.factors import grouped
from sayso.identity.outcomes import Outcome, Reason
from sayso.identity.records import FactorKind
from sayso.station import arrival
from sayso.station.console import Console, sign_in
from sayso.station.operating import people
from sayso.station.station import Station
from sayso.station.visit import Visit
from support.site import PASSPHRASE, PIN


@pytest.fixture
def credentials(site):
    return site.enroll_without_voice(handle="AB12")


@pytest.fixture
def app_code(site, credentials):
    return site.add_app(credentials)


def test_a_badge_is_read_as_scanned_or_as_printed(site, credentials):
    assert isinstance(arrival.with_badge(site.station, grouped(credentials.badge)), Visit)
    for wrong in ("", "é'; --", credentials.badge[1:], credentials.recovery_codes[0]):
        assert arrival.with_badge(site.station, wrong).reason is Reason.UNKNOWN_BADGE


def test_the_pin_locks_at_ten_failures_until_an_operator_resets_it(site, credentials):
    results = [site.visit(credentials).enter_pin("000001") for _ in range(10)]
    assert [one.tries_left for one in results[:9]] == list(range(9, 0, -1))
    assert results[9].outcome is Outcome.LOCKED
    site.clock.advance(days=400)
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.LOCKED
    assert site.visit(credentials).open_my_data(PIN).outcome is Outcome.LOCKED
    people.reset_pin(site.console, credentials.person.id, "730415")
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.REJECTED
    assert site.visit(credentials).enter_pin("730415").outcome is Outcome.ACCEPTED


def test_a_process_killed_while_checking_a_pin_has_used_a_try(site, credentials):
    program = (
        "import os, sys, pathlib\n"
        "from sayso.station import arrival, pin, station\n"
        "pin.hash_secret = lambda *_, **__: os._exit(9)\n"
        "opened = station.Station.open(pathlib.Path(sys.argv[1]))\n"
        "arrival.with_badge(opened, sys.argv[2]).enter_pin('000001')"
    )
    command = [sys.executable, "-c", program, site.station.folder, credentials.badge]
    assert subprocess.call(command) == 9
    assert site.store.people.get(credentials.person.id).pin_failures == 1
    assert site.store.audit.verify().problem is None


def test_a_visit_left_open_goes_stale(site, credentials):
    visit = site.visit(credentials)
    site.clock.advance(minutes=11)
    assert visit.enter_pin(PIN).reason is Reason.VISIT_OVER


def test_a_totp_code_works_once(site, app_code):
    assert arrival.with_totp(site.station, "ab12 ", app_code()).enter_pin(PIN).outcome == "accepted"
    assert arrival.with_totp(site.station, "AB12", app_code()).reason is Reason.WRONG_CODE


def test_a_card_is_read_however_its_number_is_written_and_guesses_are_slowed(site, credentials):
    people.give_card(site.console, credentials.person, "00:04:A1:B2")
    assert arrival.with_scan(site.station, "0004a1b2").enter_pin(PIN).outcome is Outcome.ACCEPTED
    assert (
        arrival.with_scan(site.station, "4A1B2", may_be_card=False).reason is Reason.UNKNOWN_BADGE
    )
    answers = [arrival.with_card(site.station, f"4a1b{digit}") for digit in "3456"]
    assert [one.reason for one in answers] == [Reason.UNKNOWN_BADGE] * 3 + [Reason.THROTTLED]
    assert isinstance(site.visit(credentials), Visit)


def test_a_card_has_one_holder_and_can_be_passed_on_once_revoked(site, credentials):
    other = site.enroll_without_voice("Other Person").person
    people.give_card(site.console, credentials.person, "123456")
    with pytest.raises(Fault, match="Test Person holds that card"):
        people.give_card(site.console, other, "123456")
    people.revoke_factors(site.console, credentials.person.id, FactorKind.CARD)
    assert arrival.with_card(site.station, "123456").reason is Reason.UNKNOWN_BADGE
    people.give_card(site.console, other, "123456")
    assert arrival.with_card(site.station, "123456").person.id == other.id


def test_suspension_stops_a_visit_under_way_and_leaves_my_data_open(site, credentials):
    under_way = site.visit(credentials)
    people.suspend(site.console, credentials.person.id)
    assert (under_way.enter_pin(PIN).reason, under_way.admission) == (Reason.SUSPENDED, None)
    assert site.my_data(credentials).dossier().person.suspended_at
    people.reinstate(site.console, credentials.person.id)
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.ACCEPTED


def test_a_factor_that_the_policy_does_not_take_names_nobody(site, credentials, app_code):
    site.set_policy(held=["totp"])
    assert site.visit(credentials).reason is Reason.FACTOR_NOT_ALLOWED
    assert isinstance(arrival.with_totp(site.station, "AB12", app_code()), Visit)


@pytest.mark.parametrize("arrive", [arrival.with_totp, arrival.with_recovery_code])
def test_guesses_are_throttled_alike_for_any_id_and_lock_no_badge(
    site, credentials, app_code, arrive
):
    known, unknown = (
        [arrive(site.station, handle, "12345") for _ in range(4)] for handle in ("AB12", "nobody")
    )
    assert known == unknown
    assert [one.reason for one in known] == [Reason.WRONG_CODE] * 3 + [Reason.THROTTLED]
    right = app_code() if arrive is arrival.with_totp else credentials.recovery_codes[0]
    assert arrive(site.station, "AB12", right).reason is Reason.THROTTLED
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.ACCEPTED
    site.clock.advance(seconds=known[3].wait_seconds)
    assert isinstance(arrive(site.station, "AB12", right), Visit)


def test_passphrase_guesses_wait_longer_each_time(site):
    for _ in range(3):
        assert sign_in(site.station, "wrong").reason is Reason.WRONG_PASSPHRASE
    for wait in (5, 10, 20):
        assert sign_in(site.station, PASSPHRASE).wait_seconds == wait
        site.clock.advance(seconds=wait)
        sign_in(site.station, "wrong")
    site.clock.advance(seconds=40)
    assert isinstance(sign_in(site.station, PASSPHRASE), Console)


def test_replacing_a_badge_ends_all_that_was_held(site, credentials, app_code):
    under_way = site.visit(credentials)
    fresh = people.reissue(site.console, credentials.person.id)
    assert site.visit(credentials).reason is Reason.UNKNOWN_BADGE
    assert under_way.enter_pin(PIN).reason is Reason.VISIT_OVER
    assert arrival.with_totp(site.station, "AB12", app_code()).reason is Reason.WRONG_CODE
    assert site.visit(fresh).enter_pin(PIN).outcome is Outcome.ACCEPTED


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"retries": 0}', "retries"), ('{"retrys": 2}', "retrys"), ("{", "Invalid JSON")],
)
def test_a_wrong_policy_file_stops_the_station_and_says_why(site, content, cause):
    (site.station.folder / "policy.json").write_text(content)
    with pytest.raises(Fault, match=f"policy.json.*{cause}"):
        Station.open(site.station.folder)


def test_a_change_of_policy_keeps_what_was_edited_in_the_file(site):
    (site.station.folder / "policy.json").write_text('{"retries": 2}')
    site.set_policy(voice_enabled=False)
    assert (site.station.policy.retries, site.station.policy.voice_enabled) == (2, False)
