"""One visitor, from their held factor to an outcome: by voice, or by PIN."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from sayso.audio.microphone import MicrophoneFault
from sayso.faults import Cancelled, Fault
from sayso.identity import decision, standing
from sayso.identity.challenge import SLOW_PACE, USUAL_PACE, Challenge
from sayso.identity.outcomes import Cause, Decision, Outcome, Reason
from sayso.identity.records import Enrollment, Person
from sayso.station import consents
from sayso.station.admission import Admission
from sayso.station.devices import Input, current_input, note_drift, note_take
from sayso.station.evidence import gallery_for, weigh
from sayso.station.listening import Controls, Equipment, listen
from sayso.station.my_data import MyData
from sayso.station.pin import Errand, check_pin
from sayso.station.presence import Presence
from sayso.voice.ear import Ear, Hearing
from sayso.voice.flaws import Flaw
from sayso.voice.scoring import Gallery

_MISMATCHES_BEFORE_PIN = 2


@dataclass(frozen=True, slots=True)
class VoiceRoute:
    """The microphone and the enrollments that a take would be scored with."""

    input: Input
    enrollments: Sequence[Enrollment]

    @property
    def device_mismatch(self) -> bool:
        return self.enrollments[0].device_id != self.input.device.id


class Visit:
    def __init__(self, presence: Presence) -> None:
        self._presence, self._station = presence, presence.station
        self.my_data: MyData | None = None  # a PIN opens it, and a voice never does
        self._scored_takes = self._retries = 0
        self._first_llr: float | None = None  # while a second prompt is owed
        self._galleries: dict[tuple[Enrollment, ...], Gallery] = {}

    @property
    def person(self) -> Person:
        return self._presence.person

    @property
    def admission(self) -> Admission | None:
        return self._presence.admission

    @property
    def lead_with_pin(self) -> bool:
        return self._scored_takes >= _MISMATCHES_BEFORE_PIN

    def barred(self) -> Decision | None:
        """Why neither a voice nor a PIN would let them in."""
        barred = self._presence.barred()
        return barred and self._presence.record("visit.barred", barred)

    def closed_to_voice(self) -> Cause | None:
        """It touches no device, so it answers at once."""
        station, person, held = self._station, self.person, self._presence.held.kind
        if barred := self._presence.barred():
            return barred.reason
        consent, enrolled = station.store.consent_of(person.id), self._enrollments()
        counts = (self._scored_takes, self._retries)
        known = standing.Standing(person, held, consent, enrolled, *counts, consents.terms(station))
        return standing.closed_to_voice(
            known, station.policy, station.matcher.encoder_id, station.now()
        )

    def voice_route(self, equipment: Equipment) -> VoiceRoute | Decision:
        """Whether this visitor could use their voice now. No microphone is opened."""
        station = self._station
        if reason := self.closed_to_voice():
            return self._to_pin(reason)
        try:
            found = current_input(station, equipment.microphones)
        except MicrophoneFault as fault:
            note_take(station, station.site.device_id, heard=False)
            return self._to_pin(fault.trouble)
        usable = standing.usable(
            self._enrollments(), station.policy, station.matcher.encoder_id, station.now()
        )
        if not usable:
            return self._to_pin(Reason.NOT_ENROLLED)
        chosen = standing.enrollments_for(found.device.id, usable, station.policy)
        if isinstance(chosen, Reason):
            return self._to_pin(chosen, device=found.device.id, device_mismatch=True)
        route = VoiceRoute(found, chosen)
        with suppress(Fault):  # it comes up again when the take is scored
            self._gallery(route)
        return route

    def speak(self, equipment: Equipment, controls: Controls) -> Decision:
        route = self.voice_route(equipment)
        if isinstance(route, Decision):
            return route
        ear = self._station.matcher.ear_if_ready(equipment.ear, controls.language)
        if ear is None:
            return self._to_pin(Reason.NO_MODELS)
        pace = SLOW_PACE if self.person.slow_pace else USUAL_PACE
        microphone, clock = route.input.microphone, self._station.now
        try:
            challenge, hearing = listen(
                equipment.microphones, microphone, ear, pace, controls, clock
            )
        except (Cancelled, MicrophoneFault) as fault:
            self._retries += 1  # or a prompt could be drawn again and again at no cost
            cause = fault.trouble if isinstance(fault, MicrophoneFault) else Reason.CANCELLED
            if cause is not Reason.CANCELLED:
                note_take(self._station, route.input.device.id, heard=False)
            return self._to_pin(cause, device=route.input.device.id)
        return self._answer(ear, route, challenge, hearing, controls)

    def enter_pin(self, pin: str) -> Decision:
        return self._check_pin(pin, "entry")

    def open_my_data(self, pin: str) -> Decision:
        """It admits nobody."""
        return self._check_pin(pin, "my_data")

    def prefer(self, **preferences: Any) -> None:
        with self._station.store.writing():
            if not self._presence.is_over:
                self._station.change_person(self.person.id, **preferences)
                self._presence.log("preferences.set", **preferences)

    def _answer(
        self,
        ear: Ear,
        route: VoiceRoute,
        challenge: Challenge,
        hearing: Hearing,
        controls: Controls,
    ) -> Decision:
        station, store, person_id = self._station, self._station.store, self.person.id
        with store.writing():
            if reason := self.closed_to_voice() or self._gone(route):
                return self._to_pin(reason)
            if not challenge.is_current(station.now()):
                self._retries += 1
                return self._presence.record(
                    "voice.decided", Decision(Outcome.TRY_AGAIN, Reason.PROMPT_EXPIRED)
                )
            station.count_failure(person_id, voice=1)
            self._presence.log("voice.charged")
        try:
            (evidence,) = weigh(hearing.verdict, ear.probe(hearing), self._gallery(route))
        except Exception:  # noqa: BLE001 - whatever went wrong, the answer is the PIN
            self._retries += 1
            with store.writing():
                station.count_failure(person_id, voice=-1)
                return self._to_pin(Reason.SCORING_FAILED)
        first_llr = self._first_llr
        with store.writing():
            if self._presence.is_over:
                return self._to_pin(Reason.VISIT_OVER)
            counts = {
                "voice_failures": self.person.voice_failures - 1,
                "take": self._scored_takes + 1,
            }
            result = self._settle(evidence)
            barred = self._presence.barred()
            left = Reason.CANCELLED if controls.cancelled.is_set() else self._gone(route)
            if result.outcome is Outcome.ACCEPTED:
                result = barred or (Decision(Outcome.USE_PIN, left) if left else result)
            device, quality = route.input.device, hearing.speech.quality
            note_take(station, device.id, heard=not isinstance(result.reason, Flaw))
            self._presence.record(
                "voice.decided",
                result,
                **asdict(evidence),
                min_llr=station.min_llr,
                first_llr=first_llr,
                device=device.id,
                device_mismatch=route.device_mismatch,
                drift=() if evidence.flaw else note_drift(station, device.id, quality),
                enrollments=[one.id for one in route.enrollments],
                encoder=station.matcher.encoder_id,
                calibration=station.matcher.backend.calibration.evidence,
                digits=challenge.digits,
                language=controls.language,
                read_aloud=bool(controls.guide),
                **counts,
                **asdict(quality),
            )
            if result.outcome is Outcome.ACCEPTED:
                self._presence.accept("voice")
        return result

    def _settle(self, evidence: decision.Evidence) -> Decision:
        """Decide, and refund the charge unless the take counts against the visitor.

        A take that earns a second prompt stays charged until the exchange ends well, or an impostor
        could walk away from each near miss for nothing.
        """
        station, person, policy = self._station, self.person, self._station.policy
        has_more = self._scored_takes + 1 < policy.scored_takes
        may_ask = (
            policy.second_prompt and has_more and person.voice_failures < policy.voice_failures
        )
        first_llr = self._first_llr
        result = decision.decide(
            evidence, station.min_llr, may_ask_again=may_ask, first_llr=first_llr
        )
        if result.outcome is Outcome.ACCEPTED:
            station.count_failure(person.id, voice=-1 if first_llr is None else -2)
        elif result.outcome is Outcome.REJECTED or result.reason is Reason.SECOND_PROMPT:
            self._scored_takes += 1
            self._first_llr = evidence.llr if result.reason is Reason.SECOND_PROMPT else None
        else:
            station.count_failure(person.id, voice=-1)
            self._retries += 1
        return result

    def _check_pin(self, pin: str, errand: Errand) -> Decision:
        result, unlocked = check_pin(self._presence, pin, errand)
        self.my_data = MyData(self._presence, unlocked) if unlocked else None
        return result

    def _gallery(self, route: VoiceRoute) -> Gallery:
        """Made before the person speaks, since at a full station it takes longer than the rest."""
        key = tuple(route.enrollments)
        if key not in self._galleries:
            self._galleries[key] = gallery_for(self._station, key)
        return self._galleries[key]

    def _enrollments(self) -> list[Enrollment]:
        return self._station.store.enrollments_of(self._presence.held.person_id)

    def _gone(self, route: VoiceRoute) -> Reason | None:
        """Consent may have been withdrawn while the person was speaking."""
        return None if set(route.enrollments) <= set(self._enrollments()) else Reason.NOT_ENROLLED

    def _to_pin(self, cause: Cause, **details: object) -> Decision:
        return self._presence.record("voice.decided", Decision(Outcome.USE_PIN, cause), **details)
