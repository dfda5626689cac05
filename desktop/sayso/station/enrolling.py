"""One person's enrollment. It is stored whole when it is finished, or not at all."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from sayso import words
from sayso.audio.microphone import MicrophoneFault
from sayso.faults import Cancelled, Fault
from sayso.identity import standing, typed
from sayso.identity.challenge import SLOW_PACE, USUAL_PACE
from sayso.identity.consent import Consent, Notice, Purpose, allows_verifying
from sayso.identity.factors import hash_secret
from sayso.identity.outcomes import Cause, Decision, Outcome, Reason
from sayso.identity.records import Device, Enrollment, FactorKind, Person, new_id
from sayso.identity.retention import Why
from sayso.station import consents, endings, liveness, searching
from sayso.station.credentials import Commit, Credentials, issue_credentials
from sayso.station.devices import current_input
from sayso.station.listening import Answer, Controls, Equipment, listen
from sayso.station.station import Station
from sayso.store.voiceprints import StoredVoiceprint
from sayso.voice.agreement import EnrollmentTake, enrollment_take, odd_one_out
from sayso.voice.flaws import Flaw
from sayso.voice.liveness.checks import Known, fingerprint_of
from sayso.voice.liveness.fingerprint import Fingerprint
from sayso.voice.voiceprint import Voiceprint
from sayso.words import tr

_DISAGREEMENTS_BEFORE_RESTART = 2
_MOST_SUSPECT_TAKES = 3


class IdTaken(typed.Unsuitable):
    def __init__(self) -> None:
        super().__init__("Someone already has that ID. Choose another, or find them under People.")


class Enrolling:
    """An operator, an invitation or the person's own PIN starts one, and gives it its `commit`."""

    def __init__(
        self,
        station: Station,
        person: Person,
        commit: Commit,
        *,
        read: Callable[[Callable[[], Any]], Any] = lambda look: look(),
        **approval: str,
    ) -> None:
        self._station, self._commit, self._read, self._approval = station, commit, read, approval
        self._is_stored = bool(station.store.people.count(id=person.id))
        self._signing = consents.Signing(station, person.id)
        self._consent: Consent | None = None
        self._takes: list[EnrollmentTake] = []
        self._device_id, self._language = "", words.language()
        self._fingerprints: dict[EnrollmentTake, Fingerprint | None] = {}
        self._disagreements = self._suspect_takes = 0
        self.person = person
        self.takes_needed = station.policy.enrollment_takes

    @property
    def notice(self) -> Notice:
        """In the language that is in use now."""
        if self._signing.language != words.language():
            self._signing = consents.Signing(self._station, self.person.id)
        return self._signing.notice

    @property
    def takes_kept(self) -> int:
        return len(self._takes)

    @property
    def has_consent(self) -> bool:
        return self._station.policy.voice_enabled and self._consent is not None

    @property
    def has_voice(self) -> bool:
        return self.takes_kept >= self.takes_needed

    @property
    def can_keep_voiceprint(self) -> bool:
        """Whether a signature alone would do."""
        station, store, now = self._station, self._station.store, self._station.now()
        held, consent = self._read(
            lambda: (store.enrollments_of(self.person.id), store.consent_of(self.person.id))
        )
        usable = standing.usable(held, station.policy, station.matcher.encoder_id, now)
        return bool(usable) and allows_verifying(consent, at=now)

    def keep_consent(self) -> bool:
        """Go on under the consent that they have, if it is current."""
        self._consent = self._read(lambda: consents.current(self._station, self.person.id))
        return self._consent is not None

    def sign(self, signature: str, also: Iterable[Purpose] = ()) -> None:
        self._consent = self._signing.consent(signature, also)
        self._log("consent.signed", consent=self._consent.id, notice_sha256=self.notice.sha256)

    def decline(self) -> None:
        self._consent, self._takes = None, []
        self._log("voice.declined")

    def prefer(self, **preferences: Any) -> None:
        self.person = replace(self.person, **preferences)

    def speak(self, equipment: Equipment, controls: Controls) -> Decision:
        result = self._take(equipment, controls)
        self._log("enrollment.take", outcome=result.outcome, reason=result.reason)
        return result

    def finish_new(self, pin: str) -> Credentials:
        """For someone who has no PIN yet."""
        station, store = self._station, self._station.store
        pin_hash = hash_secret(typed.new_pin(pin, station.policy.pin_digits, [self.person.handle]))
        person = replace(self.person, pin_hash=pin_hash, language=words.language())
        issued, enroll_voice = [], self._voice_change()

        def change() -> None:
            if not self._is_stored:
                if station.person_with(person.handle):
                    raise IdTaken
                store.add_person(person)
                station.log("person.added", person.id, **self._approval)
            elif store.people.count(id=person.id) and not store.people.get(person.id).enrolled:
                station.change_person(person.id, pin_hash=pin_hash, language=person.language)
            else:
                raise Fault(tr("This visit has ended. Please start again."))
            invited = store.factors.where(
                person_id=person.id, kind=FactorKind.INVITATION, ended_at=None
            )
            endings.end_factors(station, invited)
            station.log("person.enrolled", person.id, **self._approval)
            enroll_voice()
            issued.append(issue_credentials(station, person))

        self._commit(change)
        return issued[0]

    def finish_voice(self) -> None:
        """It replaces the enrollment on this microphone."""
        self._commit(self._voice_change())

    def renew(self) -> None:
        """Keep the voiceprints, under the consent just signed."""
        consent = self._consent
        assert consent

        def change() -> None:
            consents.record(self._station, consent)
            self._station.log("consent.renewed", consent.person_id, consent=consent.id)

        self._commit(change)

    def _voice_change(self) -> Callable[[], None]:
        station, store, consent, person = (
            self._station,
            self._station.store,
            self._consent,
            self.person,
        )
        voiceprint = (
            Voiceprint.of_takes([t.voiceprint for t in self._takes]) if self.has_voice else None
        )
        enrollment_id, now, prints = new_id(), station.now(), self._kept_fingerprints()
        # Before the transaction, which a long search would hold open.
        check = searching.check_enrollment(station, consent, voiceprint)

        def change() -> None:
            station.change_person(person.id, slow_pace=person.slow_pace, spoken=person.spoken)
            if consent is None or voiceprint is None:
                return
            if not store.consents.count(id=consent.id):
                consents.record(station, consent)
            if not allows_verifying(store.consent_of(person.id), at=now):  # withdrawn meanwhile
                raise Fault(tr("This visit has ended. Please start again."))
            replaced = store.enrollments.where(
                person_id=person.id, device_id=self._device_id, destroyed_at=None
            )
            endings.destroy_voiceprints(station, replaced, Why.REPLACED)
            made = (self._device_id, now, self._language, voiceprint.encoder_id, self.takes_kept)
            enrollment = Enrollment(
                enrollment_id, person.id, consent.id, *made, copies_before=store.copies.count()
            )
            store.enrollments.put(enrollment)
            store.voiceprints.put(StoredVoiceprint.of(enrollment, voiceprint))
            liveness.remember(station, enrollment, prints, enrolled=True)
            ids = {"enrollment": enrollment.id, "consent": consent.id, **self._approval}
            station.log("voice.enrolled", person.id, **ids)
            if check:
                searching.record_check(station, person.id, check)

        return change

    def _take(self, equipment: Equipment, controls: Controls) -> Decision:
        station = self._station
        if not station.policy.voice_enabled:
            return Decision(Outcome.USE_PIN, Reason.VOICE_DISABLED)
        if not allows_verifying(self._consent, at=station.now()):
            return Decision(Outcome.USE_PIN, Reason.NO_CONSENT)
        if self._suspect_takes >= _MOST_SUSPECT_TAKES:
            return Decision(Outcome.USE_PIN, Reason.SUSPECT)
        ear = station.matcher.ear_if_ready(equipment.ear, controls.language)
        if ear is None:
            return Decision(Outcome.USE_PIN, Reason.NO_MODELS)
        pace = SLOW_PACE if self.person.slow_pace else USUAL_PACE
        try:
            found = current_input(station, equipment.microphones)
            answer = listen(
                equipment.microphones, found.microphone, ear, pace, controls, station.now
            )
        except MicrophoneFault as fault:
            return Decision(Outcome.USE_PIN, fault.trouble)
        except Cancelled:
            return Decision(Outcome.USE_PIN, Reason.CANCELLED)
        if not answer.challenge.is_current(station.now()):
            return Decision(Outcome.TRY_AGAIN, Reason.PROMPT_EXPIRED)
        if found.device.id != self._device_id:  # an enrollment is of one microphone
            self._takes, self._device_id = [], found.device.id
        self._language = controls.language
        take = enrollment_take(ear, answer.hearing)
        if isinstance(take, Flaw):
            return Decision(Outcome.TRY_AGAIN, take)
        if self._is_suspect(answer, found.device):
            ended = self._suspect_takes >= _MOST_SUSPECT_TAKES
            return Decision(Outcome.USE_PIN if ended else Outcome.TRY_AGAIN, Reason.SUSPECT)
        self._fingerprints[take] = fingerprint_of(answer.hearing)
        if refusal := self._keep(take):
            return Decision(Outcome.TRY_AGAIN, refusal)
        return Decision(Outcome.ACCEPTED, Reason.TAKE_KEPT)

    def _is_suspect(self, answer: Answer, device: Device) -> bool:
        """Their old timbre is not held against them, since they may be here because it changed."""
        station = self._station
        earlier = liveness.known(station, self.person.id, [], device).fingerprints
        claim = Known(fingerprints=[*self._kept_fingerprints(), *earlier])
        findings = liveness.check(station, answer, claim, device)
        if findings.suspect:
            self._suspect_takes += 1
            liveness.note_suspect(
                station, self.person.id if self._is_stored else None, findings.signs
            )
        return findings.suspect

    def _kept_fingerprints(self) -> list[Fingerprint]:
        return [kept for take in self._takes if (kept := self._fingerprints.get(take))]

    def _keep(self, take: EnrollmentTake) -> Cause | None:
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
