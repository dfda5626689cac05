"""Measures of a set of LLRs that hold at every threshold. Each trial may carry a weight."""

from math import log

import numpy as np

from sayso.identity.policy import Costs
from sayso.lab.fitting import Doubles
from sayso.lab.trials import Names

COSTS = {
    "asvspoof5": Costs(impostor_prior=0.05, miss=1, false_match=10),
    "rare-target": Costs(impostor_prior=0.99, miss=1, false_match=1),
}
# ASVspoof 5's a-DCF: the prior times the cost of a miss, a false match and an accepted spoof.
_A_DCF = np.array([0.9405 * 1, 0.0095 * 10, 0.05 * 10])


class Curve:
    """The trials in order of score. Equal scores stay together, since no threshold parts them."""

    def __init__(self, label: Names, llr: Doubles) -> None:
        self.scores, self._places = np.unique(llr, return_inverse=True)
        self._classes = [label == name for name in ("target", "nontarget", "spoof")]

    def shares(self, weights: Doubles | None = None) -> Doubles:
        """[target, nontarget, spoof] by score: each class's share there, or NaN if it has none."""
        weights = np.ones(len(self._places)) if weights is None else weights
        sums = np.array([np.bincount(self._places, weights * members) for members in self._classes])
        with np.errstate(invalid="ignore"):
            shares: Doubles = sums / sums.sum(axis=1, keepdims=True)
        return shares

    def errors(self, shares: Doubles) -> Doubles:
        """Misses, false matches and accepted spoofs, at each score and above them all."""
        below = np.pad(shares.cumsum(axis=1), ((0, 0), (1, 0)))
        return np.vstack([below[:1], 1 - below[1:]]).clip(0, 1)

    def measures(self, costs: Costs, weights: Doubles | None = None) -> dict[str, float]:
        shares = self.shares(weights)
        errors = miss, false_match, _ = self.errors(shares)
        prices = (1 - costs.impostor_prior) * costs.miss, costs.impostor_prior * costs.false_match
        dcf = (prices[0] * miss + prices[1] * false_match) / min(prices)
        crossing = np.abs(miss - false_match).argmin()
        return {
            "eer": float(miss[crossing] + false_match[crossing]) / 2,
            "min_dcf": float(dcf.min()),
            "act_dcf": float(dcf[np.searchsorted(self.scores, costs.bayes_llr)]),
            "cllr": _cllr(shares[0], shares[1], self.scores),
            "min_cllr": _min_cllr(shares[0], shares[1]),
            "min_a_dcf": float((_A_DCF @ errors).min() / min(_A_DCF[0], _A_DCF[1:].sum())),
        }


def _best_calibration(targets: Doubles, nontargets: Doubles) -> Doubles:
    """Pool adjacent scores until the odds rise throughout: [targets, nontargets] in each pool."""
    kinds = np.sign(targets) + 2 * np.sign(nontargets)
    occupied = np.flatnonzero(kinds)
    # A run of one class needs no pooling step by step, which leaves few steps for Python.
    starts = occupied[(np.diff(kinds[occupied], prepend=0) != 0) | (kinds[occupied] == 3)]
    pools: list[tuple[float, float]] = []
    for good, bad in np.add.reduceat([targets, nontargets], starts, axis=1).T.tolist():
        while pools and pools[-1][0] * bad >= good * pools[-1][1]:
            last_good, last_bad = pools.pop()
            good, bad = good + last_good, bad + last_bad
        pools.append((good, bad))
    return np.array(pools).T


def _cllr(targets: Doubles, nontargets: Doubles, llr: Doubles) -> float:
    nats = targets @ np.logaddexp(0, -llr) + nontargets @ np.logaddexp(0, llr)
    return float(nats) / (2 * log(2))


def _min_cllr(targets: Doubles, nontargets: Doubles) -> float:
    if np.isnan(targets + nontargets).any():
        return float("nan")
    good, bad = _best_calibration(targets, nontargets)
    return _cllr(good, bad, np.log(good + 1e-300) - np.log(bad + 1e-300))
