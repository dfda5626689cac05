"""One person's enrollment. It is stored whole when it is finished, or not at all."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from sayso.audio.microphone import MicrophoneFault
from sayso.faults import Cancelled
from sayso.identity import typed
from sayso.identity.challenge import SLOW_PACE, USUAL_PACE
from sayso.identity.consent import Consent, Purpose, allows_verifying
from sayso.identity.factors import hash_secret
from sayso.identity.outcomes import Cause, Decision, Outcome, Reason
from sayso.identity.records import Enrollment, Person, new_id
from sayso.station import consents
from sayso.station.credentials import Credentials, issue_credentials
from sayso.station.devices import current_input
from sayso.station.listening import Controls, Equipment, listen
from sayso.station.station import Station
from sayso.store.voiceprints import StoredVoiceprint
from sayso.voice.agreement import EnrollmentTake, enrollment_take, odd_one_out
from sayso.voice.ear import Ear, Hearing
from sayso.voice.flaws import Flaw
from sayso.voice.prompt import LANGUAGE
from sayso.voice.voiceprint import Voiceprint

_DISAGREEMENTS_BEFORE_RESTART = 2


class IdTaken(typed.Unsuitable):
    def __init__(self) -> None:
        super().__init__("Someone already has that ID. Choose another, or find them under People.")


class Enrolling:
    """An operator starts one: see `Console`."""

    def __init__(self, station: Station, person: Person, operator_id: str, *, is_new: bool) -> None:
        self._station = station
        self._operator_id = operator_id
        self._expires_at = station.now() + timedelta(days=station.policy.consent_days)
        self._consent: Consent | None = None
        self._takes: list[EnrollmentTake] = []
        self._device_id = ""
        self._disagreements = 0
        self.person = person
        self.is_new = is_new
        self.notice = consents.notice(station.site, self._expires_at)
        self.takes_needed = station.policy.enrollment_takes

    @property
    def takes_kept(self) -> int:
        return len(self._takes)

    @property
    def has_voice(self) -> bool:
        return self.takes_kept >= self.takes_needed

    def sign(self, signature: str, also: Iterable[Purpose] = ()) -> None:
        notice = self.notice
        self._consent = Consent(
            new_id(),
            self.person.id,
            notice.version,
            notice.sha256,
            notice.text,
            typed.label(signature, "your full name as your signature"),
            frozenset({Purpose.VERIFY, *also}),
            self._station.now(),
            self._expires_at,
        )
        self._log("consent.signed", consent=self._consent.id, notice_sha256=notice.sha256)

    def decline(self) -> None:
        self._consent, self._takes = None, []
        self._log("voice.declined")

    def set_slow_pace(self, slow: bool) -> None:
        self.person = replace(self.person, slow_pace=slow)

    def speak(self, equipment: Equipment, controls: Controls) -> Decision:
        result = self._take(equipment, controls)
        self._log("enrollment.take", outcome=result.outcome, reason=result.reason)
        return result

    def finish_new(self, pin: str) -> Credentials:
        station = self._station
        person = replace(self.person, pin_hash=hash_secret(typed.new_pin(pin)))
        with station.store.writing():
            if station.person_with(person.handle):
                raise IdTaken
            station.store.add_person(person)
            station.log("person.added", person.id, operator=self._operator_id)
            self.finish_voice()
            return issue_credentials(station, person)

    def finish_voice(self) -> None:
        """It replaces the enrollment on this microphone, and any whose consent had run out."""
        station, store, consent = self._station, self._station.store, self._consent
        if consent is None or not self.has_voice:
            return
        voiceprint = Voiceprint.of_takes([take.voiceprint for take in self._takes])
        enrollment = Enrollment(
            new_id(),
            self.person.id,
            consent.id,
            self._device_id,
            station.now(),
            LANGUAGE,
            voiceprint.encoder_id,
            self.takes_kept,
        )
        with store.writing():
            held = store.enrollments_of(self.person.id)
            lapsed = not allows_verifying(store.consent_of(self.person.id), at=station.now())
            replaced = [one for one in held if lapsed or one.device_id == self._device_id]
            consents.destroy_voiceprints(station, replaced, why="replaced")
            stored = store.people.get(self.person.id)
            store.people.put(replace(stored, slow_pace=self.person.slow_pace))
            store.consents.put(consent)
            store.enrollments.put(enrollment)
            store.voiceprints.put(StoredVoiceprint.of(enrollment, voiceprint))
            ids = {
                "enrollment": enrollment.id,
                "consent": consent.id,
                "operator": self._operator_id,
            }
            station.log("voice.enrolled", self.person.id, **ids)

    def _take(self, equipment: Equipment, controls: Controls) -> Decision:
        station = self._station
        if not station.policy.voice_enabled:
            return Decision(Outcome.USE_PIN, Reason.VOICE_DISABLED)
        if not allows_verifying(self._consent, at=station.now()):
            return Decision(Outcome.USE_PIN, Reason.NO_CONSENT)
        ear = station.matcher.ear_if_ready(equipment.ear)
        if ear is None:
            return Decision(Outcome.USE_PIN, Reason.NO_MODELS)
        pace = SLOW_PACE if self.person.slow_pace else USUAL_PACE
        try:
            found = current_input(station, equipment.microphones)
            challenge, hearing = listen(
                equipment.microphones, found.microphone, ear, pace, controls, station.now
            )
        except MicrophoneFault as fault:
            return Decision(Outcome.USE_PIN, fault.trouble)
        except Cancelled:
            return Decision(Outcome.USE_PIN, Reason.CANCELLED)
        if not challenge.is_current(station.now()):
            return Decision(Outcome.TRY_AGAIN, Reason.PROMPT_EXPIRED)
        if found.device.id != self._device_id:  # an enrollment is of one microphone
            self._takes, self._device_id = [], found.device.id
        if refusal := self._keep(ear, hearing):
            return Decision(Outcome.TRY_AGAIN, refusal)
        return Decision(Outcome.ACCEPTED, Reason.TAKE_KEPT)

    def _keep(self, ear: Ear, hearing: Hearing) -> Cause | None:
        take = enrollment_take(ear, hearing)
        if isinstance(take, Flaw):
            return take
        takes = [*self._takes, take]
        odd = odd_one_out(takes)
        if odd is None:
            self._takes, self._disagreements = takes, 0
            return None
        self._disagreements += 1
        self._takes = [one for one in takes if one is not odd]
        if len(self._takes) == 1 and self._disagreements >= _DISAGREEMENTS_BEFORE_RESTART:
            self._takes, self._disagreements = [], 0  # the first take may be the odd one
            return Reason.STARTING_OVER
        return Reason.TAKES_DISAGREE

    def _log(self, kind: str, **details: object) -> None:
        """A new person has no key yet, so these entries hold nothing but their random id."""
        self._station.log(kind, None, enrolling=self.person.id, **details)
