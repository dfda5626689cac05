"""The release gate: each limit of the policy, judged on its 95% bound."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from sayso.identity.policy import Limits
from sayso.lab.summary import Summary
from sayso.lab.uncertainty import Rate


class Finding(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    LACKS_EVIDENCE = "lacks_evidence"


_RANKS = {Finding.PASSED: 0, Finding.LACKS_EVIDENCE: 1, Finding.FAILED: 2}
_LIVENESS_LIMITS = ("bpcer", "iapar")


@dataclass(frozen=True, slots=True)
class Judged:
    name: str
    limit: float
    rate: Rate | None
    finding: Finding


def judge(summary: Summary, limits: Limits) -> list[Judged]:
    """Liveness is judged only with attacks to judge it on, and every kind has to hold."""
    attacks = [one.accepted for one in summary.liveness.attacks.values()]

    def judged(name: str, limit: float) -> Judged:
        rates: Sequence[Rate | None] = attacks if name == "iapar" else [summary.rates.get(name)]
        each = [Judged(name, limit, rate, finding(rate, limit)) for rate in rates]
        return max(each, key=lambda one: (_RANKS[one.finding], one.rate.value if one.rate else 0))

    return [
        judged(name, limit)
        for name, limit in limits.model_dump().items()
        if attacks or name not in _LIVENESS_LIMITS
    ]


def finding(rate: Rate | None, limit: float) -> Finding:
    if rate and rate.high <= limit:
        return Finding.PASSED
    return Finding.FAILED if rate and rate.low > limit else Finding.LACKS_EVIDENCE


def overall(judged: list[Judged]) -> Finding:
    """Lacking evidence is no pass."""
    return max((one.finding for one in judged), key=_RANKS.__getitem__)
