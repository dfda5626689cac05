"""Evaluate a manifest: check its partitions, listen, score and summarise."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayso.identity.policy import Policy
from sayso.lab.manifest import Entry, Role
from sayso.lab.metrics import COSTS
from sayso.lab.partitions import keep_apart, listed, partition_of, shared_between
from sayso.lab.scores import Scored, score
from sayso.lab.sitting import Sitting, check_size, listen_to
from sayso.lab.summary import Summary, summarise
from sayso.lab.trials import trials_of
from sayso.progress import Progress
from sayso.station.matcher import Matcher
from sayso.voice.backend import Backend, Calibration
from sayso.voice.ear import Ear
from sayso.voice.liveness.checks import Setting
from sayso.voice.liveness.signs import Layer


@dataclass(frozen=True, slots=True, eq=False)
class Evaluation:
    scored: Scored
    summary: Summary
    calibration: Calibration
    policy: Policy
    cautions: Sequence[str] = ()


def check_partitions(
    entries: Sequence[Entry], calibration: Calibration, *, strict: bool
) -> list[str]:
    """Background rows are the side to fit on, so they may share nothing with the rest.

    The other two overlaps stop a release. Elsewhere they come back as cautions, since trying a
    recording against itself, or a public one, is a fair way to explore.
    """
    check_size(entries)
    by_role = {role: [one for one in entries if one.role is role] for role in Role}
    enroll, probe = partition_of(by_role[Role.ENROLL]), partition_of(by_role[Role.PROBE])
    tested = {kind: enroll[kind] | probe[kind] for kind in enroll}
    keep_apart(partition_of(by_role[Role.BACKGROUND]), tested, "the background rows and the rest")
    fits = {
        "the calibration and this manifest": (calibration.fitted_on, tested),
        "the enroll rows and the probes": ({"recording": list(enroll["recording"])}, probe),
    }
    cautions = []
    for which, (fit, test) in fits.items():
        if strict:
            keep_apart(fit, test, which)
        elif shared := shared_between(fit, test):
            cautions.append(f"These figures flatter: {which} share {listed(shared)}.")
    return cautions


def evaluate(
    entries: Sequence[Entry],
    ear: Ear,
    matcher: Matcher,
    policy: Policy,
    progress: Progress,
    cautions: Sequence[str] = (),
    relaxed: frozenset[Layer] = frozenset(),
) -> Evaluation:
    sitting = listen_to(entries, matcher.ear(ear), progress, Setting(relaxed=relaxed))
    progress("Measuring", None)
    return measure(sitting, matcher.backend, policy, cautions)


def measure(
    sitting: Sitting, backend: Backend, policy: Policy, cautions: Sequence[str] = ()
) -> Evaluation:
    scored, min_llr = score(sitting, backend), policy.min_llr(backend.calibration)
    costs = policy.costs or COSTS["asvspoof5"]
    summary = summarise(trials_of(scored, min_llr, policy), min_llr, costs, policy, sitting)
    return Evaluation(scored, summary, backend.calibration, policy, cautions)
