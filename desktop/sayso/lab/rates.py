"""Error rates at the threshold in operation."""

from typing import Any

from sayso.identity.decision import voice_matches
from sayso.lab.evaluation import Trials


def summarise(trials: Trials) -> dict[str, Any]:
    """Attacks are left out. A retry counts as a miss."""
    targets: list[bool] = []
    impostors: list[bool] = []
    for probed in trials.probes:
        for claim, evidence in zip(trials.claims, probed.evidence, strict=True):
            if not probed.entry.attack:
                kind = targets if claim == probed.entry.speaker else impostors
                kind.append(voice_matches(evidence, trials.min_llr))
    return {
        "threshold_llr": trials.min_llr,
        "target_trials": len(targets),
        "nontarget_trials": len(impostors),
        "fmr": sum(impostors) / len(impostors) if impostors else None,
        "fnmr": 1 - sum(targets) / len(targets) if targets else None,
    }


def describe(summary: dict[str, Any]) -> str:
    return "\n".join(f"{name}: {value}" for name, value in summary.items())
