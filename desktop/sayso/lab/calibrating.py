"""Fit a site's own calibration, and try it against the present one on speakers it has not seen."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sayso.faults import Fault
from sayso.identity.policy import Policy
from sayso.identity.typed import handle_key
from sayso.lab.evaluation import measure
from sayso.lab.fitting import Doubles, logistic_weights
from sayso.lab.manifest import Entry, Role
from sayso.lab.partitions import keep_apart, partition_of
from sayso.lab.scores import score
from sayso.lab.sitting import Sitting, check_size, listen_to
from sayso.lab.summary import Summary
from sayso.lab.trials import trials_of
from sayso.progress import Progress
from sayso.station.matcher import Matcher
from sayso.voice.backend import Backend, Calibration, Space, shipped_backend
from sayso.voice.ear import Ear
from sayso.voice.scoring import snr_input
from sayso.voice.site_encoder import BroughtEncoder

_FEWEST_TO_FIT, _FEWEST_TO_TEST = 10, 5
_ERRORS_FOR_A_THRESHOLD = 10
_CLEARLY_LOWER = 0.95


@dataclass(frozen=True, slots=True, eq=False)
class Comparison:
    calibration: Calibration
    brought: BroughtEncoder | None
    present: Summary
    fitted: Summary
    objection: str | None  # why it should not be installed


def split(
    entries: Sequence[Entry], test: Sequence[Entry] | None, present: Calibration
) -> tuple[list[Entry], list[Entry]]:
    """Without a test manifest, a third of the speakers are held out. The two sides are checked.

    Background rows stay on the side of the fit, as strangers.
    """
    if test is None:
        names = {one.speaker for one in entries if one.role is not Role.BACKGROUND}
        seen = set(present.fitted_on.get("speaker", ()))  # it cannot be judged on these
        shuffled = sorted(
            names, key=lambda name: (handle_key(name) in seen, zlib.crc32(name.encode()))
        )
        held_out = set(shuffled[: -(-len(names) // 3)])
        test = [
            one for one in entries if one.speaker in held_out and one.role is not Role.BACKGROUND
        ]
        entries = [
            one for one in entries if one.speaker not in held_out or one.role is Role.BACKGROUND
        ]
        # Attacks play no part in this fit, and would otherwise put their source on both sides.
        entries = [one for one in entries if not one.attack]
    fit = [replace(one, role=Role.PROBE) if one.role is Role.BACKGROUND else one for one in entries]
    test = [one for one in test if one.role is not Role.BACKGROUND]
    tested = partition_of(test)
    keep_apart(partition_of(fit), tested, "the new fit and the held-out speakers")
    keep_apart(present.fitted_on, tested, "the present calibration and the held-out speakers")
    for side, fewest, use in ((fit, _FEWEST_TO_FIT, "fit on"), (test, _FEWEST_TO_TEST, "hold out")):
        roles = [
            {one.speaker for one in side if one.role is role} for role in (Role.ENROLL, Role.PROBE)
        ]
        if (count := len(roles[0] & roles[1])) < fewest:
            raise Fault(
                f"There are {count} speakers with takes and probes to {use}; it needs {fewest}."
            )
        check_size(side)
    return fit, test


def compare(
    sides: tuple[list[Entry], list[Entry]],
    ear: Ear,
    present: Matcher,
    brought: BroughtEncoder | None,
    policy: Policy,
    progress: Progress,
) -> Comparison:
    fit, test = sides
    own = brought or present.brought()
    new_ear = ear.matching_with(own.encoder if own else None)

    def stage(words: str) -> Progress:
        return lambda doing, share: progress(f"{doing}: {words}", share)

    start = _starting_point(own)
    calibration = _fit(listen_to(fit, new_ear, stage("to fit on"), None), start, policy)
    fitted_on = {kind: list(keys) for kind, keys in partition_of(fit).items()}
    fitted_on["recording"] += start.calibration.fitted_on.get("recording", [])
    calibration = replace(calibration, fitted_on=fitted_on)
    held_out = listen_to(test, new_ear, stage("held out"), None)
    as_now = held_out
    if brought:
        as_now = listen_to(test, present.ear(ear), stage("present encoder"), None)
    before = measure(as_now, present.backend, policy).summary
    after = measure(held_out, Backend(start.space, calibration), policy).summary
    return Comparison(calibration, own, before, after, _objection(before, after, policy))


def _starting_point(own: BroughtEncoder | None) -> Backend:
    """Another encoder borrows the shipped weights. Its thresholds start where any LLR is safe."""
    shipped = shipped_backend()
    if own is None:
        return shipped
    thresholds = [(rate, -float(np.log(rate))) for rate, _ in shipped.calibration.thresholds]
    calibration = Calibration(own.record.id, "", shipped.calibration.weights, thresholds)
    return Backend(Space.plain(own.record.width), calibration)


def _fit(sitting: Sitting, start: Backend, policy: Policy) -> Calibration:
    """A scale, an offset and a term for noise, pulled towards no change when speakers are few."""
    trials = trials_of(score(sitting, start, all_strangers=True), 0, policy)
    usable = ~np.isnan(trials.llr) & np.isin(trials.label, ["target", "nontarget"])
    same = trials.label[usable] == "target"
    if same.sum() < _FEWEST_TO_FIT or same.all():
        raise Fault("Too few of the recordings were usable to fit anything.")
    snr = np.repeat([snr_input(one.quality.snr_db) for one in sitting.probes], len(sitting.claims))
    inputs = np.column_stack([trials.llr / 10, snr, np.ones(len(snr))])[usable]
    unchanged = np.array([10.0, 0, 0])
    weights = logistic_weights(inputs, same, 0.5, 0.01 / len(sitting.enrolled), unchanged)
    scale, for_snr, offset = weights[0] / 10, float(weights[1]), float(weights[2])
    combined = {name: float(scale * value) for name, value in start.calibration.weights.items()}
    combined["snr"] += for_snr
    combined["bias"] += offset
    strangers = inputs[~same] @ weights
    carried = (scale, offset) if start is shipped_backend() else (1, 0)
    thresholds = [
        (rate, _threshold(strangers, rate, carried[0] * llr + carried[1]))
        for rate, llr in start.calibration.thresholds
    ]
    # A looser target must never have the higher threshold.
    levels = np.maximum.accumulate([llr for _, llr in thresholds][::-1])[::-1].tolist()
    evidence = (
        f"{same.sum()} target and {len(strangers)} stranger trials from "
        f"{len(trials.speakers)} of this site's speakers"
    )
    rates = [rate for rate, _ in thresholds]
    return Calibration(
        start.calibration.encoder_id, evidence, combined, list(zip(rates, levels, strict=True))
    )


def _threshold(strangers: Doubles, rate: float, carried_over: float) -> float:
    """A site's trials may always raise a threshold, but lower it only if there are enough."""
    seen = float(np.quantile(strangers, 1 - rate, method="higher"))
    return seen if rate * len(strangers) >= _ERRORS_FOR_A_THRESHOLD else max(seen, carried_over)


def _objection(before: Summary, after: Summary, policy: Policy) -> str | None:
    """Where the two errors conflict, false matches win."""
    if "cllr" not in after.measures or "cllr" not in before.measures:
        return "too few of the held-out recordings were usable"
    (old_fmr, old_fnmr), (fmr, fnmr) = (
        (one.rates["fmr"].value, one.rates["fnmr"].value) for one in (before, after)
    )
    old_cllr, cllr = before.measures["cllr"].value, after.measures["cllr"].value
    if fmr > max(old_fmr, policy.false_match_target):
        return "it lets more impostors through"
    if policy.false_match_target < old_fmr > fmr and cllr <= old_cllr:
        return None
    if fnmr > old_fnmr:
        return "it turns more real people away"
    return None if cllr < _CLEARLY_LOWER * old_cllr else "its Cllr is not clearly lower"
