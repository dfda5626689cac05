"""Did the right digits begin before anyone could have read them?"""

from sayso.voice.ear import Hearing
from sayso.voice.liveness.signs import Abstention, Layer, Sign
from sayso.voice.prompt import Verdict

_READING_SECONDS = 0.4  # about the least that it takes to name a digit on a screen
_LEAST_HEAD_START_SECONDS = 0.28
_ALREADY_FRAMES = 2
_CLEAR_DB = 25
_MOST_STRAY_SECONDS = 0.1


def early_answer_sign(hearing: Hearing, *, live: bool) -> Sign:
    """The value is the head start in seconds. A live take begins as its prompt is shown."""
    speech = hearing.speech
    if not live:
        return Sign.withheld(Layer.EARLY_ANSWER, Abstention.NOT_LIVE)
    if hearing.verdict is not Verdict.SAID or hearing.began_at_seconds is None:
        return Sign.withheld(Layer.EARLY_ANSWER, Abstention.PROMPT_NOT_SAID)
    # The first digit may be placed on whatever opens the take. Sound that was already under way as
    # the prompt appeared cannot be an answer to it, so it is someone else's.
    under_way = speech.active[speech.places < _ALREADY_FRAMES].any()
    crowded = speech.quality.snr_db < _CLEAR_DB or hearing.stray_seconds > _MOST_STRAY_SECONDS
    if under_way or crowded:
        return Sign.withheld(Layer.EARLY_ANSWER, Abstention.OTHER_SOUND)
    head_start = _READING_SECONDS - hearing.began_at_seconds
    return Sign.of(Layer.EARLY_ANSWER, head_start, _LEAST_HEAD_START_SECONDS)
