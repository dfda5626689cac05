"""Where codes become words. Visitors are told outcomes, never scores."""

from datetime import datetime

from sayso.audio.microphone import MicrophoneFault, Trouble
from sayso.identity.consent import Consent, Purpose
from sayso.identity.outcomes import Cause, Decision, Reason
from sayso.identity.records import Device
from sayso.station.console import Dossier
from sayso.voice.flaws import Flaw

DEVICE_MISMATCH = "This is not the microphone that you enrolled on."
_ENROLL_AGAIN = "Ask an operator to enroll you again."
CAUSES: dict[Cause, str] = {
    Flaw.NO_SPEECH: "We did not hear any speech. Face the microphone and speak up.",
    Flaw.TOO_SHORT: "We heard too little speech. Keep going to the end.",
    Flaw.TOO_QUIET: "That was too quiet. Come closer to the microphone.",
    Flaw.TOO_NOISY: "There was too much noise. Come closer, or wait for a quieter moment.",
    Flaw.CLIPPED: "That was too loud for the microphone. Move back a little.",
    Flaw.PROMPT_UNCLEAR: "We did not catch all the digits. Say them one by one, in English.",
    Flaw.SECOND_VOICE: "We heard more than the digits. Say only those, with nobody else talking.",
    Reason.VOICE_MATCHED: "Verified by your voice.",
    Reason.NO_MATCH: "That did not match your enrolled voice.",
    Reason.SECOND_PROMPT: "Thank you. We need one more set of digits to be sure.",
    Reason.WRONG_PROMPT: "Those were not the digits on the screen.",
    Reason.SUSPECT: "Your voice could not be confirmed.",
    Reason.PROMPT_EXPIRED: "Those digits ran out of time.",
    Reason.CANCELLED: "",
    Reason.VOICE_DISABLED: "Voice is switched off at this station.",
    Reason.RECOVERY_NEEDS_PIN: "That code is now spent. An operator can replace your badge.",
    Reason.NO_CONSENT: "",
    Reason.NOT_ENROLLED: "Your voice is not enrolled here.",
    Reason.ENROLLMENT_TOO_OLD: f"Your voice enrollment is too old to use. {_ENROLL_AGAIN}",
    Reason.OTHER_ENCODER: f"Your voice was enrolled with another model. {_ENROLL_AGAIN}",
    Reason.NO_MODELS: "Voice is off, because its models are not installed.",
    Reason.DEVICE_MISMATCH: DEVICE_MISMATCH,
    Reason.ENROLL_ON_THIS_DEVICE: f"{DEVICE_MISMATCH} Ask an operator to enroll you on it too.",
    Reason.TOO_MANY_VOICE_FAILURES: "Your voice has not matched several times. "
    "It works again once you have used your PIN.",
    Reason.NO_TAKES_LEFT: "That was the last voice try for this visit.",
    Reason.SCORING_FAILED: "Your voice could not be checked.",
    Reason.TAKE_KEPT: "Good. That take is kept.",
    Reason.TAKES_DISAGREE: "One take did not sound like the others, so it was dropped. "
    "Only the person enrolling should speak.",
    Reason.STARTING_OVER: "The takes do not sound like one person, so we will start again.",
    Reason.RIGHT_PIN: "Verified by your PIN.",
    Reason.WRONG_PIN: "That is not your PIN.",
    Reason.PIN_LOCKED: "Your PIN is locked after too many wrong tries. An operator can reset it.",
    Reason.UNKNOWN_BADGE: "That badge is not known here. Check the code and try again.",
    Reason.WRONG_CODE: "That ID and code do not go together, or the code has been used.",
    Reason.WRONG_PASSPHRASE: "That is not the operator's passphrase.",
    Reason.THROTTLED: "Too many wrong tries.",
    Reason.VISIT_OVER: "This visit has ended. Please start again.",
    **{trouble: str(MicrophoneFault(trouble)) for trouble in Trouble},
}
A_COLD = "A cold, a tired throat or a noisy room can change a voice."
PURPOSES = {
    Purpose.VERIFY: "verification",
    Purpose.SEARCH: "being searched",
    Purpose.LAB: "the lab",
}
_DRIFT = {
    "narrower": "now sounds like a telephone line",
    "wider": "now has more treble",
    "quieter": "now has far less background noise, as if noise suppression were on",
    "noisier": "now has far more background noise",
}


def explain(decision: Decision) -> str:
    words = CAUSES[decision.reason]
    if decision.tries_left:
        words += f" {counted(decision.tries_left, 'try', 'tries')} left."
    if wait := decision.wait_seconds:
        minutes = counted(-(-wait // 60), "minute", "minutes")
        words += f" Wait {minutes if wait > 90 else counted(wait, 'second', 'seconds')}."
    return words


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def day(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%B %Y}"


def device_record(device: Device) -> str:
    microphone = device.microphone
    channels = counted(microphone.channels, "channel", "channels")
    words = (
        f"Registered {day(device.registered_at)}. {microphone.host_api}, "
        f"{microphone.rate / 1000:g} kHz, {channels}. Noise floor "
        f"{device.noise_floor_dbfs:.0f} dBFS, bandwidth {device.bandwidth_hz / 1000:g} kHz."
    )
    drift = " and ".join(_DRIFT[sign] for sign in device.drift)
    return f"{words} It has drifted: it {drift}." if drift else words


def voice_record(dossier: Dossier, now: datetime) -> list[str]:
    enrollments = [
        f"Enrolled {day(one.enrolled_at)} on {device.microphone.name}, from {one.take_count} takes."
        for one, device in dossier.enrollments
    ]
    return [_consent(dossier.consent, now), *(enrollments or ["No voiceprint is held."])]


def _consent(consent: Consent | None, now: datetime) -> str:
    if consent is None:
        return "No consent to voice has been given."
    purposes = ", ".join(words for one, words in PURPOSES.items() if one in consent.purposes)
    signed = f"Consent for {purposes}, signed {day(consent.signed_at)}."
    if consent.withdrawn_at:
        return f"{signed} Withdrawn {day(consent.withdrawn_at)}."
    return (
        f"{signed} It {'ends' if now < consent.expires_at else 'ended'} {day(consent.expires_at)}."
    )
