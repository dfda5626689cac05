"""The decision on a voice: lists of guards that fail closed."""

from dataclasses import dataclass

from sayso.identity.outcomes import Decision, Outcome, Reason
from sayso.voice.flaws import Flaw
from sayso.voice.liveness.signs import Sign, is_suspect
from sayso.voice.prompt import Verdict

_DOUBT_LLR = 4  # from further below the threshold, a second take hardly ever makes up the gap


@dataclass(frozen=True, slots=True)
class Evidence:
    """What one take showed. A flawed take has no score, and one with no prompt has no verdict."""

    flaw: Flaw | None
    prompt: Verdict | None
    similarity: float | None = None
    llr: float | None = None
    signs: tuple[Sign, ...] = ()  # one from each layer of liveness

    @property
    def suspect(self) -> bool:
        return is_suspect(self.signs)


def voice_matches(evidence: Evidence, min_llr: float) -> bool:
    return evidence.llr is not None and evidence.llr >= min_llr  # false for NaN too


def decide(
    evidence: Evidence,
    min_llr: float,
    *,
    may_ask_again: bool = False,
    first_llr: float | None = None,
) -> Decision:
    """The prompt is judged first and the voice last, so an attack learns nothing of its score.

    After a second prompt, the two takes have to reach the threshold on average. An impostor's
    scores change little from take to take, so that gives them next to nothing.
    """
    if evidence.flaw:
        return Decision(Outcome.TRY_AGAIN, evidence.flaw)
    if evidence.prompt is Verdict.OTHER:
        return Decision(Outcome.REJECTED, Reason.WRONG_PROMPT)
    if evidence.prompt is Verdict.UNCLEAR:
        return Decision(Outcome.TRY_AGAIN, Flaw.PROMPT_UNCLEAR)
    if evidence.suspect:
        return Decision(Outcome.REJECTED, Reason.SUSPECT)
    if first_llr is not None:
        min_llr += min_llr - first_llr
    if not voice_matches(evidence, min_llr):
        if may_ask_again and first_llr is None and voice_matches(evidence, min_llr - _DOUBT_LLR):
            return Decision(Outcome.TRY_AGAIN, Reason.SECOND_PROMPT)
        return Decision(Outcome.REJECTED, Reason.NO_MATCH)
    return Decision(Outcome.ACCEPTED, Reason.VOICE_MATCHED)
