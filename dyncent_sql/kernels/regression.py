"""Regressions on a few features, shrunk towards a prior. `counts` weighs the rows.

A backtest fits thousands, and a library takes longer to set one up than to fit it.
Both go by reweighted least squares.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.compiling import compiled

_NEWTON_STEPS = 50
_QUANTILE_STEPS = 7
_SMOOTHING = 0.1
_OVERSHOOT = 1.7
"""These steps fall short. Any factor under 2 still lowers the loss."""


def fit_chances(
    features: Floats, hits: Floats, counts: Floats, prior: Floats, strength: float
) -> Floats:
    """The weights w that minimise the log loss plus strength / 2 * |w - prior|^2.

    On three features this is four times as fast as `ranking.fit_logistic`, and on
    sixty less than half as fast.
    """
    columns, pull = features.T.copy(), np.full(len(prior), float(strength))
    weights = np.zeros(len(prior))
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh(weights @ columns / 2)
        trust, errors = counts * chances * (1 - chances), counts * (hits - chances)
        step = _least_squares(columns, trust, errors, pull, prior - weights)
        slope = columns @ errors + pull * (prior - weights)
        weights += step
        if slope @ step < 1e-4:
            break
    return weights


def fit_quantiles(
    features: Floats,
    truth: Floats,
    counts: Floats,
    quantiles: Floats,
    prior: Floats,
    strength: float,
) -> tuple[Floats, Floats]:
    """Each quantile's row of slopes, and its offset (Koenker and Bassett 1978).

    The slopes come from some steps on the pinball loss, taken in units of the mean
    error: the closer the fit, the less the `prior` pulls. An offset then leaves
    exactly its quantile of the errors below it.
    """
    columns = np.array([*features.T, np.ones(len(truth))])
    offsets = _offsets(truth - prior @ features.T, counts, quantiles)
    start = np.column_stack([prior, offsets])
    pulls = np.append(np.full(features.shape[1], float(strength)), 0)
    slopes = _pinball_steps(columns, truth, counts, quantiles, start, pulls)[:, :-1]
    return slopes, _offsets(truth - slopes @ features.T, counts, quantiles)


def _offsets(errors: Floats, counts: Floats, quantiles: Floats) -> Floats:
    order = np.argsort(errors)
    below = np.cumsum(counts[order], axis=1) < quantiles[:, None] * counts.sum()
    each = np.arange(len(quantiles))
    return errors[each, order[each, below.sum(axis=1)]]


@compiled(fastmath=True, error_model="numpy")
def _pinball_steps(
    columns: Floats,
    truth: Floats,
    counts: Floats,
    quantiles: Floats,
    start: Floats,
    pulls: Floats,
) -> Floats:
    weights, pull = start.copy(), pulls.copy()
    trust, targets = truth.copy(), truth.copy()
    for _ in range(_QUANTILE_STEPS):
        errors, scale = _errors(columns, truth, weights[len(weights) // 2]), 0.0
        for row in range(len(truth)):
            scale += errors[row] * counts[row]
        scale = scale / counts.sum() + 1e-9
        for place in range(len(pull)):  # a perfect fit has to stay solvable
            pull[place] = pulls[place] * scale + 1e-6 / scale
        for each in range(len(quantiles)):
            errors, lean = _errors(columns, truth, weights[each]), quantiles[each] - 0.5
            for row in range(len(truth)):
                trust[row] = counts[row] / (2 * max(errors[row], _SMOOTHING * scale))
                targets[row] = trust[row] * truth[row] + lean * counts[row]
            best = _least_squares(columns, trust, targets, pull, start[each])
            for place in range(len(best)):
                weights[each, place] += _OVERSHOOT * (
                    best[place] - weights[each, place]
                )
    return weights


@compiled(fastmath=True)
def _errors(columns: Floats, truth: Floats, weights: Floats) -> Floats:
    errors = truth.copy()
    for place in range(len(columns)):
        for row in range(len(truth)):
            errors[row] -= weights[place] * columns[place, row]
    return np.abs(errors)


@compiled(fastmath=True, error_model="numpy")
def _least_squares(
    columns: Floats, trust: Floats, targets: Floats, pull: Floats, prior: Floats
) -> Floats:
    """The w that minimises sum(trust * (w @ columns - targets / trust)^2) plus
    sum(pull * (w - prior)^2). numba takes seconds to compile `np.linalg.solve`."""
    size = len(columns)
    left, right = np.zeros((size, size)), np.zeros(size)
    for one in range(size):
        total = pull[one] * prior[one]
        for row in range(len(trust)):
            total += targets[row] * columns[one, row]
        right[one] = total
        for other in range(one + 1):
            total = pull[one] * (one == other)
            for row in range(len(trust)):
                total += trust[row] * columns[one, row] * columns[other, row]
            left[one, other] = left[other, one] = total
    for pivot in range(size):
        for one in range(size):
            factor = left[one, pivot] / left[pivot, pivot] * (one != pivot)
            right[one] -= factor * right[pivot]
            for other in range(size):
                left[one, other] -= factor * left[pivot, other]
    for one in range(size):
        right[one] /= left[one, one]
    return right
