"""A linear ranking model: a softmax over each list, shrunk towards a prior.

The loss is the top-one cross entropy of ListNet (Cao, Qin, Liu, Tsai and Li,
"Learning to rank: from pairwise approach to listwise approach", ICML 2007). It is
convex, and minimised by Newton's method. The work is in matrix products, so this
kernel is plain numpy.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.kernels.arrays import Floats, bounds_of
from dyncent_sql.kernels.blas import one_thread

_MOST_STEPS = 100
_TOLERANCE = 1e-7


def fit_ranking(
    features: Floats, truth: Floats, lists: NDArray, prior: Floats, strength: float
) -> Floats:
    """The weights w that minimise, with the softmax taken within each list,

        -sum(truth * log(softmax(features @ w))) + strength / 2 * |w - prior|^2.

    `features` has a row per candidate. `lists` labels each row's list, and a list's
    rows are adjacent. `truth` is not negative, and its sum over a list is how much
    that list counts. `strength` is positive. With no rows the result is the prior.
    """
    if len(lists) == 0:
        return np.array(prior, dtype=np.float64)
    starts, sizes = _extents(lists)
    mass = np.add.reduceat(truth, starts)
    precise, masses = features.astype(np.float64, copy=False), mass.repeat(sizes)

    def assess(weights: Floats) -> tuple[float, Floats]:
        logs, chances = _softmax(precise @ weights, starts, sizes)
        return float(-truth @ logs), chances

    def derive(chances: Floats) -> tuple[Floats, Floats]:
        # Single precision will do for the Hessian, which only aims the steps.
        roots = np.sqrt(masses * chances).astype(features.dtype)[:, None]
        scaled = features * roots
        hessian = scaled.T @ scaled
        scaled *= roots
        sums = np.add.reduceat(scaled, starts)
        hessian = hessian - (sums.T / np.maximum(mass, 1e-300)) @ sums
        return (masses * chances - truth) @ precise, hessian

    return _minimise(assess, derive, prior, strength)


def fit_logistic(
    features: Floats, hits: NDArray, counts: Floats, prior: Floats, strength: float
) -> Floats:
    """`fit_ranking` on lists of two, a row and a miss that has no features: logistic
    regression. Leaving those misses out makes it several times as fast."""

    def assess(weights: Floats) -> tuple[float, Floats]:
        logits = features @ weights
        totals = np.logaddexp(0, logits)
        return float(counts @ (totals - hits * logits)), np.exp(logits - totals)

    def derive(chances: Floats) -> tuple[Floats, Floats]:
        scaled = features * np.sqrt(counts * chances * (1 - chances))[:, None]
        return (counts * (chances - hits)) @ features, scaled.T @ scaled

    return _minimise(assess, derive, prior, strength)


@one_thread
def _minimise(
    assess: Callable[[Floats], tuple[float, Floats]],
    derive: Callable[[Floats], tuple[Floats, Floats]],
    prior: Floats,
    strength: float,
) -> Floats:
    """`assess` gives the loss and chances, and `derive` their gradient and Hessian."""

    def penalised(weights: Floats) -> tuple[float, Floats]:
        loss, chances = assess(weights)
        return loss + float(strength / 2 * np.sum((weights - prior) ** 2)), chances

    weights = np.array(prior, dtype=np.float64)
    loss, chances = penalised(weights)
    for _ in range(_MOST_STEPS):
        gradient, hessian = derive(chances)
        gradient += strength * (weights - prior)
        step = np.linalg.solve(hessian + strength * np.eye(len(prior)), gradient)
        if gradient @ step <= _TOLERANCE * (1 + loss):
            return weights - step
        while (trial := penalised(weights - step))[0] > loss:
            step /= 2
        weights -= step
        loss, chances = trial
    raise ArithmeticError("The ranking model's fit did not converge.")


def softmax(logits: Floats, lists: NDArray) -> Floats:
    """exp(logits), as parts of its sum over each list."""
    return _softmax(logits, *_extents(lists))[1] if len(lists) else logits


def _softmax(logits: Floats, starts: NDArray, sizes: NDArray) -> tuple[Floats, Floats]:
    """Its logarithm, which cannot underflow, and itself."""
    shifted = logits - np.maximum.reduceat(logits, starts).repeat(sizes)
    odds = np.exp(shifted)
    totals = np.add.reduceat(odds, starts)
    return shifted - np.log(totals).repeat(sizes), odds / totals.repeat(sizes)


def _extents(lists: NDArray) -> tuple[NDArray, NDArray]:
    bounds = bounds_of(lists)
    return bounds[:-1], np.diff(bounds)
