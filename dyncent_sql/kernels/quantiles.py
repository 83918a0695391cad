"""Linear quantile regression (Koenker and Bassett 1978), shrunk towards a prior."""

import numpy as np

from dyncent_sql.kernels.ranking import Floats

_STEPS = 6
_SMOOTHING = 0.1


def fit_quantiles(
    features: Floats,
    truth: Floats,
    counts: Floats,
    quantiles: Floats,
    prior: Floats,
    strength: float,
) -> tuple[Floats, Floats]:
    """Each quantile's row of slopes, and its offset. `counts` weighs the rows.

    The slopes come from some steps of reweighted least squares on the pinball loss,
    taken in units of the mean error: the closer the fit, the less the `prior` pulls.
    An offset then leaves exactly its quantile of the errors below it.
    """
    size = features.shape[1] + 1
    rows = np.column_stack([features, np.ones(len(truth))])
    squares = (rows[:, :, None] * rows[:, None, :]).reshape(len(rows), -1)
    lean = np.outer(quantiles - 0.5, counts @ rows)
    pull = np.append(np.full(size - 1, strength), 0)
    start = np.column_stack(
        [prior, _offsets(truth - prior @ features.T, counts, quantiles)]
    )
    weights = start
    for _ in range(_STEPS):
        errors = np.abs(truth - weights @ rows.T)
        scale = errors[len(errors) // 2] @ counts / counts.sum() + 1e-9
        trust = counts / (2 * np.maximum(errors, _SMOOTHING * scale))
        left = (trust @ squares).reshape(-1, size, size) + np.diag(
            pull * scale + 1e-6 / scale
        )
        right = (trust * truth) @ rows + lean + (pull * scale + 1e-6 / scale) * start
        weights = np.linalg.solve(left, right[:, :, None])[:, :, 0]
    slopes = weights[:, :-1]
    return slopes, _offsets(truth - slopes @ features.T, counts, quantiles)


def _offsets(errors: Floats, counts: Floats, quantiles: Floats) -> Floats:
    order = np.argsort(errors)
    below = np.cumsum(counts[order], axis=1) < quantiles[:, None] * counts.sum()
    each = np.arange(len(quantiles))
    return errors[each, order[each, below.sum(axis=1)]]
