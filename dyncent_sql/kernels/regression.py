"""Quantile regression that is shrunk towards a prior. `counts` weighs the rows.

A backtest fits thousands, and a library takes longer to set one up than to fit it.
"""

import numpy as np

from dyncent_sql.kernels.ranking import Floats

_QUANTILE_STEPS = 7
_SMOOTHING = 0.1
_OVERSHOOT = 1.7
"""These steps fall short. Any factor under 2 still lowers the loss."""


def fit_quantiles(
    features: Floats,
    truth: Floats,
    counts: Floats,
    quantiles: Floats,
    prior: Floats,
    strength: float,
) -> tuple[Floats, Floats]:
    """Each quantile's row of slopes, and its offset (Koenker and Bassett 1978).

    The slopes come from some steps of reweighted least squares on the pinball loss,
    taken in units of the mean error: the closer the fit, the less the `prior` pulls.
    An offset then leaves exactly its quantile of the errors below it.
    """
    rows = np.column_stack([features, np.ones(len(truth))])
    lean = np.outer(quantiles - 0.5, counts @ rows)
    offsets = _offsets(truth - prior @ features.T, counts, quantiles)
    weights = start = np.column_stack([prior, offsets])
    pulls = np.append(np.full(features.shape[1], strength), 0)
    for _ in range(_QUANTILE_STEPS):
        errors = np.abs(truth - weights @ rows.T)
        scale = errors[len(errors) // 2] @ counts / counts.sum() + 1e-9
        trust = counts / (2 * np.maximum(errors, _SMOOTHING * scale))
        pull = pulls * scale + 1e-6 / scale  # so that a perfect fit stays solvable
        left = (rows.T * trust[:, None]) @ rows + np.diag(pull)
        right = (trust * truth) @ rows + lean + pull * start
        best = np.linalg.solve(left, right[:, :, None])[:, :, 0]
        weights = weights + _OVERSHOOT * (best - weights)
    slopes = weights[:, :-1]
    return slopes, _offsets(truth - slopes @ features.T, counts, quantiles)


def _offsets(errors: Floats, counts: Floats, quantiles: Floats) -> Floats:
    order = np.argsort(errors)
    below = np.cumsum(counts[order], axis=1) < quantiles[:, None] * counts.sum()
    each = np.arange(len(quantiles))
    return errors[each, order[each, below.sum(axis=1)]]
