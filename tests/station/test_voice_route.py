import sqlite3
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from sayso.audio.channels import through_telephone
from sayso.audio.microphone import Trouble
from sayso.audio.playback import Playback
from sayso.faults import Fault
from sayso.identity.outcomes import Outcome, Reason
from sayso.identity.policy import OnMismatch
from sayso.station import arrival, liveness, weighing
from sayso.station.listening import Controls, Equipment
from sayso.station.operating import people
from sayso.voice.liveness.playback import Basis
from support import speech
from support.site import PIN


@pytest.fixture
def credentials(site):
    made = site.enroll()
    site.room.times_opened = 0
    return made


@pytest.fixture
def visit(site, credentials):
    return site.visit(credentials)


def mumble(digits):
    return speech.owner(digits)[:4000]


def test_the_owner_is_accepted_once_a_visit_with_fresh_digits_each_time(site, credentials):
    prompts = set()
    for _ in range(3):
        visit = site.visit(credentials)
        assert site.say(visit, speech.owner).outcome is Outcome.ACCEPTED
        prompts.add(site.last("voice.decided")["digits"])
        assert site.say(visit, speech.owner).reason is Reason.VISIT_OVER
    assert [len(digits) for digits in prompts] == [8, 8, 8]
    assert site.room.open_now == 0


def test_a_prompt_runs_out(site, visit):
    def late(digits):
        site.clock.advance(seconds=31)
        return speech.owner(digits)

    assert site.say(visit, late).reason is Reason.PROMPT_EXPIRED


def test_the_take_waits_for_someone_who_pauses_and_repeats_a_digit(site, visit):
    def hesitant(digits):
        return np.r_[speech.owner(digits[:5]), speech.silence(2.5), speech.owner(digits[4:])]

    assert site.say(visit, hesitant).outcome is not Outcome.REJECTED
    assert site.last("voice.decided")["speech_seconds"] > 3
    assert visit.person.voice_failures == 0


def test_the_slower_pace_is_remembered(site, credentials, visit):
    def slow(digits):
        return np.r_[speech.owner(digits[:4]), speech.silence(7), speech.owner(digits[4:])]

    assert site.say(visit, slow).outcome is Outcome.TRY_AGAIN
    visit.prefer(slow_pace=True)
    assert site.say(site.visit(credentials), slow).outcome is Outcome.ACCEPTED


def test_done_ends_the_take(site, visit):
    shares = []

    def watch(level_dbfs, time_share):
        shares.append(time_share)
        controls.done.set()

    controls = Controls(lambda digits: None, watch)
    assert visit.speak(site.equipment, controls).outcome is Outcome.TRY_AGAIN
    assert len(shares) == 1


def test_a_visit_has_three_scored_takes_and_leads_with_the_pin_after_two(site, visit):
    for leads in (False, True, True):
        assert site.say(visit, speech.stranger).reason is Reason.NO_MATCH
        assert visit.lead_with_pin is leads
    assert site.say(visit, speech.owner).reason is Reason.NO_TAKES_LEFT
    assert site.room.times_opened == 3


def test_retries_are_bounded_and_are_not_failures(site, visit):
    outcomes = [site.say(visit, mumble).outcome for _ in range(6)]
    assert outcomes == [Outcome.TRY_AGAIN] * 5 + [Outcome.USE_PIN]
    assert visit.person.voice_failures == 0


def test_five_failures_switch_voice_off_until_the_pin_and_a_match_does_not_reset_them(
    site, credentials
):
    for speaker in [speech.stranger] * 4 + [speech.owner, speech.stranger]:
        site.say(site.visit(credentials), speaker)
    visit = site.visit(credentials)
    assert site.say(visit, speech.owner).reason is Reason.TOO_MANY_VOICE_FAILURES
    assert visit.enter_pin(PIN).outcome is Outcome.ACCEPTED
    assert site.say(site.visit(credentials), speech.owner).outcome is Outcome.ACCEPTED


def test_an_attempt_is_committed_before_it_is_scored_and_a_fault_leads_to_the_pin(
    site, visit, monkeypatch
):
    seen = []

    def crash(*_, **__):
        with closing(sqlite3.connect(site.station.folder / "station.db")) as other:
            seen.extend(other.execute("SELECT voice_failures FROM people"))
        raise MemoryError

    monkeypatch.setattr(weighing, "weigh", crash)
    assert site.say(visit, speech.owner).reason is Reason.SCORING_FAILED
    assert seen == [(1,)]
    assert visit.person.voice_failures == 0


def test_someone_who_has_left_is_not_accepted(site, visit, monkeypatch):
    controls = Controls(lambda digits: site.room.play(speech.owner(digits)))
    weigh = weighing.weigh
    monkeypatch.setattr(
        weighing, "weigh", lambda *a, **k: controls.cancelled.set() or weigh(*a, **k)
    )
    assert visit.speak(site.equipment, controls).reason is Reason.CANCELLED


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        (OnMismatch.SCORE, Reason.VOICE_MATCHED),
        (OnMismatch.PIN, Reason.DEVICE_MISMATCH),
        (OnMismatch.ENROLL, Reason.ENROLL_ON_THIS_DEVICE),
    ],
)
def test_policy_decides_on_another_microphone_and_the_mismatch_is_recorded(
    site, visit, choice, reason
):
    site.register(1)
    site.set_policy(on_device_mismatch=choice)
    assert site.say(visit, speech.owner).reason is reason
    assert site.last("voice.decided")["device_mismatch"]


def test_a_microphone_that_sounds_different_under_its_old_name_is_reported(site, credentials):
    def on_a_call(digits):
        return through_telephone(speech.owner(digits)) * 2

    site.say(site.visit(credentials), on_a_call)
    assert site.store.devices.get(site.device.id).drift == ("narrower",)
    assert site.last("device.drift")["drift"] == ["narrower"]
    site.store.devices.put(replace(site.device, noise_floor_dbfs=-45.0))
    site.say(site.visit(credentials), speech.owner)
    assert site.store.devices.get(site.device.id).drift == ("quieter",)


@pytest.mark.parametrize(
    ("drift", "basis"),
    [
        ((), Basis.SAME_MICROPHONE),
        (("noisier",), Basis.SAME_MICROPHONE),
        (("wider",), Basis.SAME_MICROPHONE),  # it was wide already when they enrolled
        (("narrower",), Basis.OTHER_MICROPHONE),
        (("quieter",), Basis.OTHER_MICROPHONE),
    ],
)
def test_only_drift_that_changes_a_voice_eases_the_playback_layer(site, credentials, drift, basis):
    (enrollment,) = site.store.enrollments.where()
    device = replace(site.device, drift=drift)
    known = liveness.known(site.station, enrollment.person_id, [enrollment], device)
    assert known.reference.basis is basis


def other_encoder(site):
    for enrollment in site.store.enrollments.where():
        site.store.enrollments.put(replace(enrollment, encoder_id="another"))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda site: site.room.microphones.pop(0), Trouble.UNREGISTERED),
        (lambda site: site.room.microphones.clear(), Trouble.ABSENT),
        (lambda site: site.clock.advance(days=731), Reason.ENROLLMENT_TOO_OLD),
        (lambda site: site.clock.advance(days=1095), Reason.NO_CONSENT),
        (lambda site: site.set_policy(voice_enabled=False), Reason.VOICE_DISABLED),
        (lambda site: setattr(site, "equipment", Equipment(site.room, None)), Reason.NO_MODELS),
        (other_encoder, Reason.OTHER_ENCODER),
    ],
)
def test_the_microphone_stays_shut_and_the_pin_works(site, credentials, change, reason):
    change(site)
    visit = site.visit(credentials)
    result = site.say(visit, speech.owner)
    assert (result.outcome, result.reason) == (Outcome.USE_PIN, reason)
    assert site.room.times_opened == 0
    assert visit.enter_pin(PIN).outcome is Outcome.ACCEPTED


def test_a_recovery_code_never_leads_to_the_voice(site, credentials):
    handle, code = credentials.person.handle, credentials.recovery_codes[0]
    visit = arrival.with_recovery_code(site.station, handle, code)
    assert site.say(visit, speech.owner).reason is Reason.RECOVERY_NEEDS_PIN


def test_recordings_are_never_played_to_a_real_station(site, visit):
    site.equipment = Equipment(Playback("Desk microphone"), site.equipment.ear)
    with pytest.raises(Fault, match="only to a scratch station"):
        site.say(visit, speech.owner)


def test_withdrawal_removes_the_voiceprint_from_every_file_and_keeps_the_rest(
    site, credentials, visit
):
    with closing(sqlite3.connect(site.station.folder / "station.db")) as other:
        ((sealed,),) = other.execute("SELECT sealed FROM voiceprints")
        pieces = [sealed[start : start + 32] for start in range(0, len(sealed) - 32, 500)]
        assert sum(piece in site.all_bytes() for piece in pieces) > len(pieces) / 2
        assert visit.my_data is None
        assert visit.open_my_data(PIN).outcome is Outcome.ACCEPTED
        visit.my_data.withdraw()
        assert not any(piece in site.all_bytes() for piece in pieces)
    assert site.store.consent_of(credentials.person.id).withdrawn_at == site.clock()
    assert site.say(visit, speech.owner).reason is Reason.NO_CONSENT
    assert site.room.times_opened == 0
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.ACCEPTED
    assert site.store.audit.verify().problem is None


def test_withdrawal_during_a_take_stops_it(site, visit):
    def overtaken(digits):
        people.withdraw(site.console, visit.person.id)
        return speech.owner(digits)

    assert site.say(visit, overtaken).reason is Reason.NO_CONSENT
