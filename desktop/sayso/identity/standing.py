"""Whether a visitor may use their voice at all, and against which enrollments."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sayso.identity.consent import Consent, allows_verifying
from sayso.identity.outcomes import Reason
from sayso.identity.policy import OnMismatch, Policy
from sayso.identity.records import Enrollment, FactorKind, Person


@dataclass(frozen=True, slots=True)
class Standing:
    """All that is known of a visitor before anything listens."""

    person: Person
    held: FactorKind
    consent: Consent | None
    enrollments: Sequence[Enrollment]  # those with a voiceprint, oldest first
    scored_takes: int
    retries: int
    terms: str  # of today's notice


def closed_to_voice(
    standing: Standing, policy: Policy, encoder_id: str, now: datetime
) -> Reason | None:
    """Why this visitor has to use their PIN, whichever microphone is there."""
    if not policy.voice_enabled:
        return Reason.VOICE_DISABLED
    if standing.held is FactorKind.RECOVERY:
        return Reason.RECOVERY_NEEDS_PIN
    if not allows_verifying(standing.consent, at=now):
        return Reason.NO_CONSENT
    if standing.consent and standing.consent.terms != standing.terms:
        return Reason.NOTICE_CHANGED
    if not standing.enrollments:
        return Reason.NOT_ENROLLED
    if not usable(standing.enrollments, policy, encoder_id, now):
        ours = any(one.encoder_id == encoder_id for one in standing.enrollments)
        return Reason.ENROLLMENT_TOO_OLD if ours else Reason.OTHER_ENCODER
    if standing.person.voice_failures >= policy.voice_failures:
        return Reason.TOO_MANY_VOICE_FAILURES
    if standing.scored_takes >= policy.scored_takes or standing.retries > policy.retries:
        return Reason.NO_TAKES_LEFT
    return None


def usable(
    enrollments: Sequence[Enrollment], policy: Policy, encoder_id: str, now: datetime
) -> list[Enrollment]:
    oldest = now - timedelta(days=policy.enrollment_days)
    return [one for one in enrollments if one.encoder_id == encoder_id and one.enrolled_at > oldest]


def enrollments_for(
    device_id: str, enrollments: Sequence[Enrollment], policy: Policy
) -> Sequence[Enrollment] | Reason:
    """The enrollment made on this microphone; failing that all of them, if the policy allows."""
    if own := [one for one in enrollments if one.device_id == device_id]:
        return own
    if policy.on_device_mismatch is OnMismatch.SCORE:
        return enrollments
    if policy.on_device_mismatch is OnMismatch.ENROLL:
        return Reason.ENROLL_ON_THIS_DEVICE
    return Reason.DEVICE_MISMATCH
