"""Logistic regression that gives log-likelihood ratios."""

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]
Labels = NDArray[np.bool_]


def logistic_weights(
    inputs: Doubles,
    positive: Labels,
    prior: float = 0.02,
    ridge: float = 1e-7,
    start: Doubles | None = None,
) -> Doubles:
    """Weights such that `inputs @ weights` is an LLR. A bias needs its own column of ones.

    The classes are weighted to the prior, whatever their counts. A low one spends the fit where
    false matches are rare, which is where the threshold lies. The ridge pulls towards `start`; its
    default is just enough for a fit to exist when the classes do not overlap.
    """
    share = np.where(positive, prior / positive.sum(), (1 - prior) / (~positive).sum())
    sign, prior_odds = np.where(positive, 1.0, -1.0), np.log(prior / (1 - prior))
    centre = np.zeros(inputs.shape[1]) if start is None else start

    def loss(weights: Doubles) -> float:
        wrongness = np.logaddexp(0, -sign * (inputs @ weights + prior_odds))
        return float(share @ wrongness + ridge * np.square(weights - centre).sum() / 2)

    weights = centre
    for _ in range(100):
        chance = (1 + np.tanh((inputs @ weights + prior_odds) / 2)) / 2
        slope = inputs.T @ (share * (chance - positive)) + ridge * (weights - centre)
        curvature = (inputs.T * (share * chance * (1 - chance))) @ inputs
        step = np.linalg.solve(curvature + ridge * np.eye(len(weights)), slope)
        while loss(weights - step) > loss(weights):
            step /= 2
        weights = weights - step
        if np.abs(step).max() < 1e-6:
            break
    return weights
