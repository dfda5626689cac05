import hashlib
from datetime import timedelta

import numpy as np
import pytest

from sayso.identity.consent import Purpose
from sayso.identity.outcomes import Outcome, Reason
from sayso.identity.typed import Unsuitable
from sayso.station.enrolling import IdTaken
from sayso.voice.flaws import Flaw
from support import speech
from support.site import PIN
from support.speech import needs_shared, real_person


def test_the_consent_the_enrollment_and_the_device_are_dated_records(site):
    enrolling = site.console.enroll("Test Person")
    enrolling.sign("  T.  Person ")
    site.give_takes(enrolling)
    person = enrolling.finish_new(PIN).person
    consent, (enrollment,) = site.store.consent_of(person.id), site.store.enrollments_of(person.id)
    assert consent.notice_text == enrolling.notice.text
    assert consent.notice_sha256 == hashlib.sha256(consent.notice_text.encode()).hexdigest()
    assert "Example Ltd" in consent.notice_text
    assert "28 February 2033" in consent.notice_text
    assert (consent.signature, consent.purposes) == ("T. Person", {Purpose.VERIFY})
    assert (consent.signed_at, consent.expires_at) == (site.clock(), site.clock() + timedelta(1095))
    assert (enrollment.device_id, enrollment.consent_id) == (site.device.id, consent.id)
    assert (enrollment.enrolled_at, enrollment.language, enrollment.take_count) == (
        site.clock(),
        "en",
        3,
    )
    assert enrollment.encoder_id == "campplus-zh-en-common-advanced"
    assert site.store.devices.get(site.device.id).registered_at == site.clock()
    assert -80 < site.device.noise_floor_dbfs < -65


def test_without_a_signature_the_microphone_stays_shut(site):
    enrolling = site.console.enroll("Test Person")
    with pytest.raises(Unsuitable):
        enrolling.sign(" ")
    assert site.say(enrolling, speech.enrollee).reason is Reason.NO_CONSENT
    assert site.room.times_opened == 0


def test_someone_who_declines_midway_gets_the_rest_and_leaves_no_voice(site):
    enrolling = site.signed()
    site.give_takes(enrolling)
    enrolling.decline()
    credentials = enrolling.finish_new(PIN)
    assert len(credentials.recovery_codes) == 8
    assert site.visit(credentials).enter_pin(PIN).outcome is Outcome.ACCEPTED
    assert site.store.voiceprints.count() == site.store.consents.count() == 0


def test_an_abandoned_enrollment_stores_nobody(site):
    site.give_takes(site.signed())
    assert site.store.people.count() == site.store.voiceprints.count() == 0


def test_an_id_is_given_once_whatever_its_case(site):
    late = site.console.enroll("Other Person", "ab 12")
    site.enroll_without_voice(handle="AB12")
    with pytest.raises(IdTaken):
        site.console.enroll("Other Person", "Ab12")
    with pytest.raises(IdTaken):
        late.finish_new(PIN)


@pytest.mark.parametrize(
    ("speaker", "cause"),
    [
        (lambda d: speech.silence(1), Flaw.NO_SPEECH),
        (lambda d: np.clip(12 * speech.enrollee(d), -1, 1), Flaw.CLIPPED),
        (lambda d: speech.enrollee(d) / 250, Flaw.TOO_QUIET),
        (
            lambda d: speech.enrollee("".join(str((int(x) + 3) % 10) for x in d)),
            Flaw.PROMPT_UNCLEAR,
        ),
    ],
)
def test_a_bad_take_is_done_again(site, speaker, cause):
    enrolling = site.signed()
    result = site.say(enrolling, speaker)
    assert (result.outcome, result.reason, enrolling.takes_kept) == (Outcome.TRY_AGAIN, cause, 0)


def voices(real):
    if real:
        return real_person("jackson"), real_person("lucas")
    return speech.enrollee, speech.stranger


@pytest.mark.parametrize("real", [False, pytest.param(True, marks=needs_shared)])
def test_a_second_persons_take_or_half_a_take_is_refused(site, real):
    (first, second), enrolling = voices(real), site.signed()
    while enrolling.takes_kept < 2:
        site.say(enrolling, first)
    for intrusion in (
        second,
        lambda d: np.r_[first(d[:4]), second(d[4:])],
        lambda d: np.r_[second("36363636")[::-1], first(d)],
    ):
        assert site.say(enrolling, intrusion).outcome is Outcome.TRY_AGAIN
        assert enrolling.takes_kept == 2
    site.give_takes(enrolling, first)


def test_a_second_person_who_gave_the_first_take_is_not_in_the_voiceprint(site):
    enrolling = site.signed()
    site.say(enrolling, speech.stranger)
    site.give_takes(enrolling)
    credentials = enrolling.finish_new(PIN)
    assert site.say(site.visit(credentials), speech.stranger).outcome is not Outcome.ACCEPTED
    assert site.say(site.visit(credentials), speech.owner).outcome is Outcome.ACCEPTED


def test_enrolling_again_replaces_this_microphones_enrollment_and_keeps_the_others(site):
    person = site.enroll().person
    headset = site.register(1)
    for _ in range(2):
        enrolling = site.console.enroll_again(person.id)
        enrolling.sign("Test Person")
        site.give_takes(enrolling)
        enrolling.finish_voice()
    held = site.store.enrollments_of(person.id)
    assert [one.device_id for one in held] == [site.device.id, headset.id]
    assert (site.store.voiceprints.count(), site.store.enrollments.count()) == (2, 3)


def test_a_new_consent_does_not_revive_a_voiceprint_whose_own_had_run_out(site):
    person = site.enroll().person
    site.clock.advance(days=1096)
    headset, enrolling = site.register(1), site.console.enroll_again(person.id)
    enrolling.sign("Test Person")
    site.give_takes(enrolling)
    enrolling.finish_voice()
    assert [one.device_id for one in site.store.enrollments_of(person.id)] == [headset.id]
