import shutil
import sqlite3
from contextlib import closing

import pytest

from sayso.faults import Fault
from sayso.identity.consent import Purpose
from sayso.identity.outcomes import Reason
from sayso.station import arrival
from sayso.station.admission import public_key
from sayso.station.console import Console, sign_in
from sayso.station.operating import backups, operators, people
from sayso.station.station import Station
from sayso.store.keys import Key, Tampered
from support import speech
from support.site import PASSPHRASE, PIN

OTHER_PASSPHRASE = "purple monkey dishwasher"


@pytest.fixture
def back_up(site, tmp_path):
    def make():
        backups.back_up(site.console, tmp_path / "backup.sayso", PASSPHRASE)
        return tmp_path / "backup.sayso"

    return make


def restore_as_operator(site, path):
    backups.restore(site.station.folder, path, PASSPHRASE, site.console, site.clock)


def restore_after_losing_the_folder(site, path):
    site.station.close()
    shutil.rmtree(site.station.folder)
    backups.restore(site.station.folder, path, PASSPHRASE, None, site.clock)
    site.station = Station.open(site.station.folder, site.clock)


def copy_the_old_file_back(site, path):
    site.station.close()
    shutil.copy(path.with_suffix(".db"), site.station.folder / "station.db")
    site.station = Station.open(site.station.folder, site.clock)


@pytest.mark.parametrize(
    "go_back", [restore_as_operator, restore_after_losing_the_folder, copy_the_old_file_back]
)
def test_going_back_undoes_no_erasure_revocation_or_spent_code(site, back_up, go_back):
    kept, withdrawn = site.enroll(handle="AB12"), site.enroll()
    erased, replaced, suspended, changed, locked = (site.enroll_without_voice() for _ in range(5))
    app_code, invitation = site.add_app(kept), site.invite()
    operators.add(site.console, "Second", OTHER_PASSPHRASE)
    path = back_up()
    shutil.copy(site.station.folder / "station.db", path.with_suffix(".db"))

    people.withdraw(site.console, withdrawn.person.id)
    people.erase(site.console, erased.person.id)
    people.reissue(site.console, replaced.person.id)
    people.suspend(site.console, suspended.person.id)
    site.my_data(changed).change_pin("730415")
    site.station.count_failure(locked.person.id, pin=9)
    site.visit(locked).enter_pin("000001")
    arrival.with_totp(site.station, "AB12", app_code())
    arrival.with_recovery_code(site.station, "AB12", kept.recovery_codes[0])
    arrival.with_scan(site.station, invitation).finish_new(PIN)
    operators.remove(site.console, "Second")
    later = site.enroll_without_voice()

    go_back(site, path)

    station, store = site.station, site.station.store
    assert site.visit(later).reason is Reason.UNKNOWN_BADGE  # so it really went back
    assert [one.person_id for one in store.voiceprints.where()] == [kept.person.id]
    assert store.consent_of(withdrawn.person.id).withdrawn_at
    assert not store.people.count(id=erased.person.id)
    assert site.visit(replaced).reason is Reason.UNKNOWN_BADGE
    reasons = [site.visit(one).enter_pin(PIN).reason for one in (suspended, changed, locked)]
    assert reasons == [Reason.SUSPENDED, Reason.PIN_LOCKED, Reason.PIN_LOCKED]
    assert arrival.with_totp(station, "AB12", app_code()).reason is Reason.WRONG_CODE
    assert (
        arrival.with_recovery_code(station, "AB12", kept.recovery_codes[0]).reason == "wrong_code"
    )
    assert arrival.with_scan(station, invitation).reason is Reason.BAD_INVITATION
    assert sign_in(station, OTHER_PASSPHRASE, "Second").reason is Reason.WRONG_PASSPHRASE
    assert site.say(site.visit(kept), speech.owner).outcome == "accepted"
    assert store.audit.verify().problem is None


def test_going_back_keeps_alarms_receipts_and_a_narrowed_consent(site, back_up, tmp_path):
    enrolling = site.console.enroll("Test Person")
    enrolling.sign("Test Person", [Purpose.SEARCH])
    site.give_takes(enrolling)
    credentials = enrolling.finish_new(PIN)
    site.my_data(credentials).set_duress_pin("730415")
    path = back_up()
    renewing = site.my_data(credentials).enroll()
    renewing.sign("Test Person")
    renewing.renew()
    site.visit(credentials).enter_pin("730415")
    later = site.enroll_without_voice()
    backups.back_up(site.console, tmp_path / "second.sayso", PASSPHRASE)
    people.erase(site.console, later.person.id)
    restore_as_operator(site, path)
    assert site.store.consent_of(credentials.person.id).purposes == {Purpose.VERIFY}
    assert "DURESS" in site.needs_attention("alarm")[0].text
    assert "second.sayso" in people.erasure_receipts(site.console)[0]


def test_a_trial_restore_beside_the_station_knows_its_past_and_cannot_harm_it(
    site, back_up, tmp_path
):
    kept, erased = site.enroll_without_voice(), site.enroll_without_voice()
    path = back_up()
    people.erase(site.console, erased.person.id)
    backups.rotate_keys(site.console)
    backups.restore(tmp_path / "trial", path, PASSPHRASE, None, site.clock)
    with closing(Station.open(tmp_path / "trial", site.clock)) as trial:
        assert arrival.with_badge(trial, erased.badge).reason is Reason.UNKNOWN_BADGE
        console = sign_in(trial, PASSPHRASE)
        people.erase(console, kept.person.id)
        backups.rotate_keys(console)
    Station.open(site.station.folder).close()
    assert site.visit(kept).enter_pin(PIN).outcome == "accepted"
    assert "trial" in people.erase(site.console, kept.person.id)


def test_what_a_restore_replaces_opens_with_the_restorers_passphrase_alone(site, tmp_path):
    operators.add(site.console, "Second", OTHER_PASSPHRASE)
    backups.back_up(
        sign_in(site.station, OTHER_PASSPHRASE, "Second"), tmp_path / "b", OTHER_PASSPHRASE
    )
    folder = site.station.folder
    aside = backups.restore(
        folder, tmp_path / "b", OTHER_PASSPHRASE, site.console, passphrase=PASSPHRASE
    )
    with pytest.raises(Fault, match="neither"):
        backups.restore(tmp_path / "theirs", aside, OTHER_PASSPHRASE, None)


def test_on_a_new_machine_nobody_is_admitted_until_the_review(site, back_up, tmp_path, monkeypatch):
    credentials, key = (
        site.enroll_without_voice("Zanzibar"),
        operators.new_recovery_key(site.console),
    )
    site.set_policy(retries=2)
    path, token_key = back_up(), public_key(site.station)
    assert b"SQLite" not in path.read_bytes()
    monkeypatch.setenv("SAYSO_KEYS", str(tmp_path / "new keys"))
    backups.restore(tmp_path / "new", path, key, None, site.clock)
    with closing(Station.open(tmp_path / "new", site.clock)) as station:
        assert arrival.with_badge(station, credentials.badge).reason is Reason.AWAITING_REVIEW
        backups.approve_restore(sign_in(station, PASSPHRASE))
        assert arrival.with_badge(station, credentials.badge).enter_pin(PIN).outcome == "accepted"
        assert (station.policy.retries, public_key(station)) == (2, token_key)


@pytest.mark.parametrize(
    ("spoil", "secret", "cause"),
    [
        (lambda content: content, "a wrong guess", "neither"),
        (lambda content: content[:-1], PASSPHRASE, "damaged"),
        (lambda content: content.replace(b'"2030', b'"2031', 1), PASSPHRASE, "damaged"),
        (lambda content: content.replace(b"backup 1", b"backup 2", 1), PASSPHRASE, "newer"),
        (lambda content: b"name,id\n", PASSPHRASE, "not a sayso backup"),
    ],
)
def test_a_bad_backup_touches_nothing(site, back_up, spoil, secret, cause):
    path = back_up()
    path.write_bytes(spoil(path.read_bytes()))
    before = site.all_bytes()
    with pytest.raises(Fault, match=cause):
        backups.restore(site.station.folder, path, secret, site.console)
    assert site.all_bytes() == before


def test_restoring_takes_an_operator_of_the_same_station_and_keeps_what_it_replaces(
    site, back_up, tmp_path
):
    path = back_up()
    with pytest.raises(Fault, match="One of its operators"):
        backups.restore(site.station.folder, path, PASSPHRASE, None)
    other = Station.create(tmp_path / "other", "Other", "Other", PASSPHRASE)
    with closing(other), pytest.raises(Fault, match="another station"):
        backups.restore(other.folder, path, PASSPHRASE, sign_in(other, PASSPHRASE))
    later = site.enroll_without_voice()
    aside = backups.restore(site.station.folder, path, PASSPHRASE, site.console, site.clock)
    site.clock.advance(minutes=1)
    restore_as_operator(site, aside)
    assert site.visit(later).enter_pin(PIN).outcome == "accepted"


def test_a_damaged_station_is_set_aside_and_listed(site, back_up):
    credentials, path = site.enroll_without_voice(), back_up()
    site.station.close()
    (site.station.folder / "station.db").write_bytes(b"damaged" * 999)
    aside = backups.restore(site.station.folder, path, PASSPHRASE, None, site.clock)
    assert (aside / "station.db").read_bytes().startswith(b"damaged")
    with closing(Station.open(site.station.folder, site.clock)) as station:
        assert str(aside) in people.erase(sign_in(station, PASSPHRASE), credentials.person.id)


def test_after_rotation_the_old_keys_open_no_record_and_all_still_works(site, back_up):
    credentials, path, keys = site.enroll(), back_up(), site.store.keys
    old_file, old_key, old_public = (
        keys.path.read_bytes(),
        keys.of(credentials.person.id),
        public_key(site.station),
    )
    with closing(Station.open(site.station.folder, site.clock)) as elsewhere:
        backups.rotate_keys(sign_in(elsewhere, PASSPHRASE))
    assert site.say(site.visit(credentials), speech.owner).outcome == "accepted"
    assert old_file not in keys.path.read_bytes()
    assert public_key(site.station) != old_public
    with closing(sqlite3.connect(site.station.folder / "station.db")) as other:
        ((sealed, *ids),) = other.execute("SELECT sealed, id, person_id FROM voiceprints")
    context = site.store.voiceprints._context(dict(zip(("id", "person_id"), ids, strict=True)))
    assert keys.of(credentials.person.id).open(sealed, context)
    with pytest.raises(Tampered):
        Key(old_key.secret).open(sealed, context)
    assert site.store.audit.events()[0].details["name"] == "Front door"
    assert site.store.audit.verify().problem is None
    new_public, new_file = public_key(site.station), keys.path.read_bytes()
    restore_as_operator(site, path)
    assert (public_key(site.station), keys.path.read_bytes()) == (new_public, new_file)


def test_rotation_does_not_mend_a_log_that_was_cut_off(site):
    with closing(sqlite3.connect(site.station.folder / "station.db")) as other, other:
        other.execute("DELETE FROM events WHERE seq > 3")
    backups.rotate_keys(site.console)
    assert site.store.audit.verify().problem


def test_the_recovery_key_sets_a_passphrase_once_and_is_noticed(site):
    key = operators.new_recovery_key(site.console)
    assert (
        operators.recover(site.station, "1234", "", OTHER_PASSPHRASE).reason == "wrong_recovery_key"
    )
    _, next_key = operators.recover(site.station, key, "", OTHER_PASSPHRASE)
    assert operators.recover(site.station, key, "", PASSPHRASE).reason == "wrong_recovery_key"
    assert sign_in(site.station, PASSPHRASE).reason is Reason.WRONG_PASSPHRASE
    with pytest.raises(Fault, match="sign-in has ended"):
        people.add(site.console, "Test Person")
    site.console = sign_in(site.station, OTHER_PASSPHRASE)
    assert (isinstance(site.console, Console), next_key != key) == (True, True)
    assert "recovery key was used" in site.needs_attention("alarm")[0].text


def test_a_ledger_that_cannot_be_written_stops_nothing_and_is_reported(site):
    credentials, ledger = site.enroll_without_voice(), site.store.ledger
    real, ledger.path = ledger.path, ledger.path.with_name("absent") / "ledger"
    people.suspend(site.console, credentials.person.id)
    assert site.needs_attention("ledger")
    ledger.path = real
    assert site.visit(credentials).barred().reason is Reason.SUSPENDED
    assert not site.needs_attention("ledger")
