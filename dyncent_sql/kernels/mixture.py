"""Maximum likelihood for a sum of competing causes.

Finds the x >= 0 that minimises sum(x) - sum(weight * log(A @ x)) for a sparse,
non-negative A. Each round raises, one at a time, the entries of x that the gradient
wants higher, then takes a Newton step on the positive ones, which may zero some. The
problem is convex, and the largest gradient bounds the distance from the minimum.
"""

from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints, Places
from dyncent_sql.kernels.compiling import compiled

TOLERANCE = 1e-7
"""How far the result may be above the minimum, for each unit of weight."""
MAX_ROUNDS = 1000


class Columns(NamedTuple):
    """A sparse matrix: column j has the entries from start[j] up to start[j + 1]."""

    start: Places
    row: Ints
    value: Floats


@compiled()
def fit_mixture(matrix: Columns, weight: Floats) -> tuple[Floats, bool]:
    """The best x, and whether it is within tolerance. No row may be all zero."""
    every = np.arange(len(matrix.start) - 1)
    x = _first_guess(matrix, weight, every)
    for _ in range(MAX_ROUNDS):
        x *= weight.sum() / x.sum()
        support = np.flatnonzero(x)
        fitted = _times(matrix, support, x[support], len(weight))
        pull = _transposed_times(matrix, every, weight / fitted)
        if pull.max() <= 1 + TOLERANCE:
            return x, True
        wanted = np.flatnonzero(pull > 1)
        _raise_entries(matrix, weight, x, fitted, wanted[np.argsort(-pull[wanted])])
        _newton_step(matrix, weight, x)
    return x, False


@compiled()
def _first_guess(matrix: Columns, weight: Floats, every: Places) -> Floats:
    """Each row gives its weight to its best column. All ones are ten times slower."""
    fitted = _times(matrix, every, np.ones(len(every)), len(weight))
    pull = _transposed_times(matrix, every, weight / fitted)
    best, choice = np.zeros(len(weight)), np.zeros(len(weight), np.int64)
    for column in every:
        for entry in range(matrix.start[column], matrix.start[column + 1]):
            row, share = matrix.row[entry], matrix.value[entry] * pull[column]
            if share > best[row]:
                best[row], choice[row] = share, column
    x = np.zeros(len(every))
    for row in range(len(weight)):
        x[choice[row]] += weight[row]
    return x


@compiled()
def _raise_entries(
    matrix: Columns, weight: Floats, x: Floats, fitted: Floats, columns: Places
) -> None:
    for column in columns:
        entries = range(matrix.start[column], matrix.start[column + 1])
        pull = curvature = 0.0
        for entry in entries:
            row = matrix.row[entry]
            ratio = matrix.value[entry] / fitted[row]
            pull += weight[row] * ratio
            curvature += weight[row] * ratio * ratio
        # Newton's step for 1/pull = 1. That is concave in x, so it never overshoots.
        if pull > 1:
            step = pull * (pull - 1) / curvature
            x[column] += step
            for entry in entries:
                fitted[matrix.row[entry]] += step * matrix.value[entry]


@compiled()
def _newton_step(matrix: Columns, weight: Floats, x: Floats) -> None:
    support = np.flatnonzero(x)
    fitted = _times(matrix, support, x[support], len(weight))
    descent = _transposed_times(matrix, support, weight / fitted) - 1
    step = _bounded_solve(matrix, support, weight / fitted**2, descent, x[support])
    change = _times(matrix, support, step, len(weight)) / fitted
    length = 1.0
    for _ in range(50):
        if length * change.min() > -0.99:
            gain = (weight * np.log1p(length * change)).sum() - length * step.sum()
            if gain >= 0.01 * length * (descent * step).sum():
                x[support] = np.maximum(x[support] + length * step, 0)
                return
        length /= 2


@compiled()
def _bounded_solve(
    matrix: Columns, columns: Places, curvature: Floats, descent: Floats, x: Floats
) -> Floats:
    """Conjugate gradients on the quadratic model, keeping x + step >= 0.

    An entry that reaches zero stays there and the search starts anew without it.
    """
    scale = np.empty(len(x))
    for place, column in enumerate(columns):
        own = slice(matrix.start[column], matrix.start[column + 1])
        scale[place] = 1 / (matrix.value[own] ** 2 * curvature[matrix.row[own]]).sum()
    step, residual = np.zeros(len(x)), descent.copy()
    direction = scale * residual
    norm = (residual * direction).sum()
    enough = norm * 1e-6
    for _ in range(5 * len(x) + 10):
        if norm <= enough:
            break
        moved = _times(matrix, columns, direction, len(curvature))
        bent = _transposed_times(matrix, columns, curvature * moved)
        length, blocked = norm / max((direction * bent).sum(), norm * 1e-30), -1
        for entry in np.flatnonzero(direction < 0):
            room = (x[entry] + step[entry]) / -direction[entry]
            if room < length:
                length, blocked = room, int(entry)
        step += length * direction
        residual -= length * bent
        if blocked >= 0:
            step[blocked], scale[blocked] = -x[blocked], 0
            direction[:] = 0
        last, norm = norm, (scale * residual**2).sum()
        direction = scale * residual + norm / last * direction
    return step


@compiled()
def _times(matrix: Columns, columns: Places, x: Floats, rows: int) -> Floats:
    product = np.zeros(rows)
    for place, column in enumerate(columns):
        for entry in range(matrix.start[column], matrix.start[column + 1]):
            product[matrix.row[entry]] += matrix.value[entry] * x[place]
    return product


@compiled()
def _transposed_times(matrix: Columns, columns: Places, y: Floats) -> Floats:
    product = np.zeros(len(columns))
    for place, column in enumerate(columns):
        total = 0.0
        for entry in range(matrix.start[column], matrix.start[column + 1]):
            total += matrix.value[entry] * y[matrix.row[entry]]
        product[place] = total
    return product
