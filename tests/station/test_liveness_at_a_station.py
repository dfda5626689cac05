"""With nothing relaxed. A person here never says a digit the same way twice."""

import pytest

from sayso.audio.microphone import Microphone
from sayso.faults import Fault
from sayso.identity.outcomes import Outcome, Reason
from sayso.station import liveness
from sayso.station.operating import disputes, people
from sayso.station.station import Station
from sayso.voice.liveness.fingerprint import Fingerprint
from sayso.voice.liveness.reuse import MOST_FINGERPRINTS
from support import attacks, speech
from support.site import PIN
from support.speech import needs_shared

pytestmark = pytest.mark.liveness


@pytest.fixture
def person():
    return speech.Afresh("jackson")


@pytest.fixture
def credentials(site, person):
    return site.enroll(person)


def fired(site):
    return {
        one["layer"]
        for one in site.last("voice.decided")["signs"]
        if one["fired"] and one["decides"]
    }


@needs_shared
def test_a_splice_of_what_was_heard_fails_goes_to_the_pin_and_on_a_repeat_alerts(
    site, person, credentials
):
    for count in (1, 2):
        assert not site.needs_attention("alarm")
        visit = site.visit(credentials)
        result = site.say(visit, person.from_what_was_said)
        assert (result.outcome, result.reason) == (Outcome.REJECTED, Reason.SUSPECT)
        assert ("reuse" in fired(site), visit.person.voice_failures) == (True, count)
        assert site.say(visit, person).outcome is Outcome.USE_PIN
    assert "Repeated takes for Test Person" in site.needs_attention("alarm")[0].text
    assert visit.enter_pin(PIN).outcome is Outcome.ACCEPTED
    assert "reuse" not in repr(visit.my_data.history())
    decided = next(e for e in site.store.audit.events(kind="voice.decided") if "signs" in e.details)
    assert disputes.inputs(site.console, decided)["liveness"]["reuse"].startswith("SUSPECT")


@needs_shared
def test_a_live_person_passes_and_that_take_is_then_known(site, person, credentials, monkeypatch):
    monkeypatch.setattr("sayso.identity.challenge.random_digits", lambda count: "47205819")
    said = person("47205819")
    assert site.say(site.visit(credentials), lambda _: said).outcome is Outcome.ACCEPTED
    assert site.say(site.visit(credentials), lambda _: said).reason is Reason.SUSPECT
    site.say(site.visit(credentials), speech.Afresh("theo"))
    assert site.store.fingerprints.count() == 4  # neither the replay nor the stranger is kept
    people.withdraw(site.console, credentials.person.id)
    assert site.store.fingerprints.count() == 0


@needs_shared
def test_new_words_through_a_phone_are_refused(site, person, credentials):
    result = site.say(
        site.visit(credentials), lambda d: attacks.through_loudspeaker(person(d), "large phone")
    )
    assert (result.reason, "playback" in fired(site)) == (Reason.SUSPECT, True)


@needs_shared
def test_a_live_voice_on_a_bypassed_input_is_refused_at_once(site, person, credentials):
    site.room.bypassed = True
    assert site.say(site.visit(credentials), person).reason is Reason.SUSPECT
    assert fired(site) == {"injection"}
    assert "loopback" in site.needs_attention("alarm")[0].text


@needs_shared
def test_visits_make_room_and_the_enrollment_stays(site, credentials):
    (enrollment,) = site.store.enrollments.where()
    own = site.store.fingerprints.where()
    prints = [Fingerprint(bytes([number]) * 640) for number in range(2 * MOST_FINGERPRINTS)]
    liveness.remember(site.station, enrollment, prints, enrolled=False)
    kept = site.store.fingerprints.where()
    assert (kept[:3], len(kept), kept[-1].bits) == (own, MOST_FINGERPRINTS, prints[-1].text())


def test_a_synthetic_voice_cannot_enroll(site):
    enrolling = site.signed()
    results = [site.say(enrolling, speech.enrollee) for _ in range(4)]
    assert {one.reason for one in results} == {Reason.SUSPECT}
    assert (results[-1].outcome, enrolling.takes_kept, site.room.times_opened) == ("use_pin", 0, 3)
    assert "a newcomer" in site.needs_attention("alarm")[0].text


def test_a_real_station_relaxes_nothing(site):
    with pytest.raises(Fault, match="Only a scratch station"):
        site.set_policy(relaxed=["reuse"])
    (site.station.folder / "policy.json").write_text('{"relaxed": ["reuse"]}')
    with pytest.raises(Fault, match="Only a scratch station"):
        Station.open(site.station.folder)


@pytest.mark.parametrize(
    ("name", "loops"),
    [
        ("Stereo Mix (Realtek(R) Audio)", True),
        ("CABLE Output (VB-Audio Virtual Cable)", True),
        ("BlackHole 2ch", True),
        ("Loopback: PCM (hw:0)", True),
        ("Microphone Array (Realtek(R) Audio)", False),
        ("Built-in Audio Analog Stereo", False),
    ],
)
def test_loopback_drivers_are_known_by_name(name, loops):
    assert Microphone(name, "", 48_000, 2).named_as_loopback is loops


@needs_shared
def test_a_replay_with_the_wrong_digits_is_noted_and_ends_the_takes(site, person, credentials):
    visit, shifted = site.visit(credentials), str.maketrans("0123456789", "1234567890")
    result = site.say(visit, lambda d: person.from_what_was_said(d.translate(shifted)))
    assert result.reason is Reason.WRONG_PROMPT
    assert "reuse" in site.last("liveness.suspect")["layers"]
    assert site.say(visit, person).outcome is Outcome.USE_PIN
