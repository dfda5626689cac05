"""Presentation attack figures, as ISO/IEC 30107-3 defines them.

Each presentation counts once, against the person it claims to be. Kinds of attack are never
pooled, since an attacker picks the one that works.
"""

from dataclasses import dataclass, field

import numpy as np

from sayso.lab.fitting import Labels
from sayso.lab.trials import Trials
from sayso.lab.uncertainty import Rate, Resampler

Rates = dict[str, Rate]


@dataclass(frozen=True, slots=True, eq=False)
class Presentations:
    """One class of presentation: real people, or a kind of attack."""

    errors: Rate  # of the layers alone: BPCER for real people, APCER for an attack
    accepted: Rate  # by the whole system, on one take: IAPAR for an attack
    fired: Rates  # by layer, whether it decides or not


@dataclass(frozen=True, slots=True, eq=False)
class Liveness:
    real: Presentations | None = None
    attacks: dict[str, Presentations] = field(default_factory=dict)

    def headline(self) -> Rates:
        rates = {"bpcer": self.real.errors} if self.real else {}
        if kinds := self.attacks.values():
            rates["apcer"] = max((one.errors for one in kinds), key=_badness)
            rates["iapar"] = max((one.accepted for one in kinds), key=_badness)
        return rates


def measure_liveness(trials: Trials, resampler: Resampler) -> Liveness:
    checks, accepted = trials.checks, trials.accepted
    if checks is None or accepted is None:
        return Liveness()

    def presentations(errors: Labels, among: Labels) -> Presentations | None:
        wrong, passed = resampler.rate(errors, among), resampler.rate(accepted, among)
        fired = {layer: resampler.rate(one, among) for layer, one in checks.fired.items()}
        layers = {layer: rate for layer, rate in fired.items() if rate}
        return Presentations(wrong, passed, layers) if wrong and passed else None

    spoof = trials.label == "spoof"
    attacks = {
        str(kind): presentations(~checks.suspect, spoof & (checks.attack == kind))
        for kind in np.unique(checks.attack[spoof])
    }
    real = presentations(checks.suspect, trials.label == "target")
    return Liveness(real, {kind: one for kind, one in attacks.items() if one})


def _badness(rate: Rate) -> tuple[float, float]:
    return rate.value, rate.high
