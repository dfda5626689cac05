import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pyotp
import pytest

from sayso.faults import Fault
from sayso.identity.factors import grouped
from sayso.identity.outcomes import Outcome, Reason
from sayso.station import arrival
from sayso.station.console import Console, sign_in
from sayso.station.credentials import AuthenticatorSetup
from sayso.station.station import Station
from sayso.station.visit import Visit
from support.site import PASSPHRASE, PIN


@pytest.fixture
def credentials(site):
    return site.enroll_without_voice(handle="AB12")


@pytest.fixture
def app_code(site, credentials):
    setup = AuthenticatorSetup(site.station, credentials)
    app = pyotp.parse_uri(setup.uri)
    assert not setup.confirm("abcdef")
    assert setup.confirm(app.at(site.clock()))
    site.clock.advance(seconds=60)
    return lambda: app.at(site.clock())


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
    site.console.reset_pin(credentials.person.id, "730415")
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.REJECTED
    assert site.visit(credentials).enter_pin("730415").outcome is Outcome.ACCEPTED


def test_a_process_killed_while_checking_a_pin_has_used_a_try(site, credentials):
    program = (
        "import os, sys, pathlib\n"
        "from sayso.station import arrival, pin, station\n"
        "pin.secret_matches = lambda *_: os._exit(9)\n"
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


def test_of_two_racing_for_a_recovery_code_one_wins(site, credentials):
    def race(_):
        with closing(Station.open(site.station.folder, site.clock)) as station:
            return arrival.with_recovery_code(station, "AB12", credentials.recovery_codes[0])

    with ThreadPoolExecutor(2) as pool:
        assert sum(isinstance(one, Visit) for one in pool.map(race, range(2))) == 1
    other = arrival.with_recovery_code(site.station, "AB12", credentials.recovery_codes[1])
    assert other.enter_pin(PIN).outcome is Outcome.ACCEPTED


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
    fresh = site.console.reissue(credentials.person.id)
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
