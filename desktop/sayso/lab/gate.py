"""The release gate: each limit of the policy, judged on its 95% bound."""

from dataclasses import dataclass
from enum import StrEnum

from sayso.identity.policy import Limits
from sayso.lab.summary import Summary
from sayso.lab.uncertainty import Rate


class Finding(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    LACKS_EVIDENCE = "lacks_evidence"


@dataclass(frozen=True, slots=True)
class Judged:
    name: str
    limit: float
    rate: Rate | None
    finding: Finding


def judge(summary: Summary, limits: Limits) -> list[Judged]:
    return [
        Judged(name, limit, rate := summary.rates.get(name), finding(rate, limit))
        for name, limit in limits.model_dump().items()
    ]


def finding(rate: Rate | None, limit: float) -> Finding:
    if rate and rate.high <= limit:
        return Finding.PASSED
    return Finding.FAILED if rate and rate.low > limit else Finding.LACKS_EVIDENCE


def overall(judged: list[Judged]) -> Finding:
    """Lacking evidence is no pass."""
    findings = {one.finding for one in judged}
    worst_first = (Finding.FAILED, Finding.LACKS_EVIDENCE, Finding.PASSED)
    return next(one for one in worst_first if one in findings)
