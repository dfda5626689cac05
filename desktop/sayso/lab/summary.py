"""Everything that is measured of a set of trials, the rates in operation first."""

from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from sayso.identity.policy import Costs, Policy
from sayso.identity.typed import MIN_PIN_DIGITS
from sayso.lab.fitting import Labels
from sayso.lab.metrics import Curve
from sayso.lab.presentation import Liveness, Presentations, measure_liveness
from sayso.lab.sitting import Sitting
from sayso.lab.trials import Trials
from sayso.lab.uncertainty import Rate, Resampler
from sayso.voice.flaws import Flaw

RATES = {
    "fmr": "False matches",
    "stranger_fmr": "False matches by strangers",
    "enrolled_fmr": "False matches by enrolled impostors",
    "fnmr": "Misses, retries included",
    "first_try_failure": "Real people not accepted on the first try, every check on",
    "exchange_fmr": "Impostors accepted, second prompt included",
    "exchange_fnmr": "Real people not accepted, second prompt included",
    "entry_chance": "Entry over a whole lockout budget, with the badge",
    "failure_to_enroll": "Failure to enroll",
    "failure_to_acquire": "Failure to acquire",
    "bpcer": "Real people called suspect (BPCER)",
    "apcer": "Attacks called live, worst kind (APCER)",
    "iapar": "Attacks accepted on one take, worst kind (IAPAR)",
    "attack_acceptance": "Attacks accepted, all kinds together",
}
MEASURES = {
    "eer": "EER",
    "min_dcf": "minDCF",
    "act_dcf": "actDCF",
    "cllr": "Cllr",
    "min_cllr": "minCllr",
    "min_a_dcf": "min a-DCF",
}
_MOST_FACET_VALUES = 100
_RESAMPLING_BUDGET = 20_000_000  # trials times resamples, for the measures that need a sort


@dataclass(frozen=True, slots=True)
class Measure:
    value: float
    low: float
    high: float

    def words(self) -> str:
        if self.high < 1e-9:
            return "too low to measure: the scores do not overlap"
        return f"{self.value:.4f} ({self.low:.4f} to {self.high:.4f})"


@dataclass(frozen=True, slots=True, eq=False)
class Summary:
    trials: Trials
    min_llr: float
    costs: Costs
    rates: dict[str, Rate]
    measures: dict[str, Measure]
    breakdowns: dict[str, dict[str, dict[str, Rate]]]  # by facet, then its value, then the rate
    liveness: Liveness

    @property
    def resampled(self) -> str:
        return "speakers" if self.trials.speakers else "trials"

    def as_json(self) -> dict[str, Any]:
        figures: dict[str, Rate | Measure] = {**self.rates, **self.measures}
        values = {
            name: figures[name].value if name in figures else None for name in RATES | MEASURES
        }
        failure = values["first_try_failure"]
        labels = self.trials.label
        return {
            "threshold_llr": self.min_llr,
            **values,
            "first_try_acceptance": None if failure is None else 1 - failure,
            "costs": self.costs.model_dump(),
            "trials": {
                name: int((labels == name).sum()) for name in ("target", "nontarget", "spoof")
            },
            "resampled": self.resampled,
            "intervals": {name: asdict(figure) for name, figure in figures.items()},
            "real_people": self.liveness.real and _as_json(self.liveness.real, "bpcer", "accepted"),
            "attacks": {
                kind: _as_json(one, "apcer", "iapar") for kind, one in self.liveness.attacks.items()
            },
            "breakdowns": {
                facet: {key: {n: asdict(r) for n, r in row.items()} for key, row in rows.items()}
                for facet, rows in self.breakdowns.items()
            },
        }


def _as_json(presentations: Presentations, errors: str, accepted: str) -> dict[str, Any]:
    found = asdict(presentations)
    return {errors: found["errors"], accepted: found["accepted"], "fired": found["fired"]}


def summarise(
    trials: Trials, min_llr: float, costs: Costs, policy: Policy, sitting: Sitting | None = None
) -> Summary:
    resampler = Resampler(trials.claim, trials.speaker)
    target, nontarget, spoof = (trials.label == name for name in ("target", "nontarget", "spoof"))
    matched = trials.llr >= min_llr
    nontarget &= ~np.isnan(trials.llr)  # an impostor who was never scored shows nothing
    events = {"fmr": (matched, nontarget), "fnmr": (~matched, target)}
    breakdowns = {
        facet: {
            str(value) or "not given": _rates(resampler, events, values == value)
            for value in np.unique(values)[:_MOST_FACET_VALUES]
        }
        for facet, values in trials.facets.items()
        if (values != "").any()
    }
    events["attack_acceptance"] = (matched, spoof)
    if trials.stranger is not None:
        events["stranger_fmr"] = (matched, nontarget & trials.stranger)
        events["enrolled_fmr"] = (matched, nontarget & ~trials.stranger)
    if trials.accepted is not None and trials.accepted_in_exchange is not None:
        events["first_try_failure"] = (~trials.accepted, target)
        events["exchange_fmr"] = (trials.accepted_in_exchange, nontarget)
        events["exchange_fnmr"] = (~trials.accepted_in_exchange, target)
        events["attack_acceptance"] = (trials.accepted_in_exchange, spoof)
    liveness = measure_liveness(trials, resampler)
    rates = _rates(resampler, events, np.ones_like(target)) | liveness.headline()
    if sitting:
        rates |= _failures(sitting)
    if attempt := rates.get("exchange_fmr", rates.get("fmr")):
        rates["entry_chance"] = _entry_chance(attempt, policy)
    ordered = {name: rates[name] for name in RATES if name in rates}
    measures = _measures(trials, costs, resampler)
    return Summary(trials, min_llr, costs, ordered, measures, breakdowns, liveness)


def scored_curve(trials: Trials) -> tuple[Curve, Labels]:
    """Takes that were sent back have no score. They count in the rates, and not here."""
    scored = ~np.isnan(trials.llr) & (trials.label != "")
    return Curve(trials.label[scored], trials.llr[scored]), scored


def _rates(
    resampler: Resampler, events: dict[str, tuple[Labels, Labels]], within: Labels
) -> dict[str, Rate]:
    found = {name: resampler.rate(event, among & within) for name, (event, among) in events.items()}
    return {name: rate for name, rate in found.items() if rate}


def _failures(sitting: Sitting) -> dict[str, Rate]:
    real = [heard for heard in sitting.probes if not heard.entry.attack]
    cases = {
        "failure_to_enroll": [(claim, claim not in sitting.enrolled) for claim in sitting.claims],
        "failure_to_acquire": [(one.entry.speaker, isinstance(one.probe, Flaw)) for one in real],
    }
    rates: dict[str, Rate] = {}
    for name, pairs in cases.items():
        if pairs:
            speakers = np.unique([speaker for speaker, _ in pairs], return_inverse=True)[1]
            failed = np.array([failed for _, failed in pairs])
            everyone = np.ones_like(failed)
            rates |= _rates(Resampler(speakers, speakers), {name: (failed, everyone)}, everyone)
    return rates


def _entry_chance(attempt: Rate, policy: Policy) -> Rate:
    """The tries added up, which holds however alike they are, and the guesses at a random PIN."""

    def over_budget(chance: float) -> float:
        return min(policy.voice_failures * chance + policy.pin_failures / 10**MIN_PIN_DIGITS, 1)

    value, low, high = map(over_budget, (attempt.value, attempt.low, attempt.high))
    return replace(attempt, value=value, low=low, high=high)


def _measures(trials: Trials, costs: Costs, resampler: Resampler) -> dict[str, Measure]:
    curve, scored = scored_curve(trials)
    if not {"target", "nontarget"} <= set(np.unique(trials.label[scored])):
        return {}
    count = int(np.clip(_RESAMPLING_BUDGET // scored.sum(), 40, 200))
    resampled = [curve.measures(costs, weights) for weights in resampler.weights(scored, count)]
    return {
        name: Measure(
            value, *np.nanquantile([one[name] for one in resampled], [0.025, 0.975]).tolist()
        )
        for name, value in curve.measures(costs).items()
        if not np.isnan(value)
    }
