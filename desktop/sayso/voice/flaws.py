"""Why a take cannot be used. None of these says anything about who spoke."""

from enum import StrEnum

from sayso.audio.quality import Quality

MIN_SPEECH_SECONDS = 0.6
_STEADY_DB = 5  # hum and hiss vary less than this, and speech in any usable noise varies more
MIN_SNR_DB = 8
_QUIET_DBFS = -55
_MAX_CLIPPED_SHARE = 0.02


class Flaw(StrEnum):
    NO_SPEECH = "no_speech"
    TOO_SHORT = "too_short"
    TOO_QUIET = "too_quiet"
    TOO_NOISY = "too_noisy"
    CLIPPED = "clipped"
    PROMPT_UNCLEAR = "prompt_unclear"
    SECOND_VOICE = "second_voice"


def signal_flaw(quality: Quality, min_snr_db: float = MIN_SNR_DB) -> Flaw | None:
    """A low level is a flaw only when it leaves the speech too near the noise."""
    if not quality.snr_db >= _STEADY_DB or not quality.speech_seconds:
        return Flaw.NO_SPEECH
    if quality.snr_db < min_snr_db:
        return Flaw.TOO_QUIET if quality.level_dbfs < _QUIET_DBFS else Flaw.TOO_NOISY
    if quality.speech_seconds < MIN_SPEECH_SECONDS:
        return Flaw.TOO_SHORT
    if quality.clipped_share > _MAX_CLIPPED_SHARE:
        return Flaw.CLIPPED
    return None
