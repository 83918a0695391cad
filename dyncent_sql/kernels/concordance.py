"""How well scores put all the items in order: what the AUC and Kendall's tau count.

`internal.kendall_tau` gives the same tau, but over every node of a network it takes
several times as long. This is plain numpy, which spares the import of numba.
"""

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.kernels.arrays import bounds_of

Levels = NDArray[np.int64]


def levels_of(scores: NDArray, tie: float = 1.0) -> Levels:
    """Dense ranks from 0. A score of at least `tie` times the next ties with it."""
    order = np.argsort(scores)
    ascending = scores[order]
    levels = np.zeros(len(scores), np.int64)
    levels[order[1:]] = np.cumsum(ascending[:-1] < tie * ascending[1:])
    return levels


def wins(levels: Levels) -> NDArray[np.float64]:
    """How many items each one beats. A tie, also with itself, is half a win."""
    sizes = np.bincount(levels)
    return (np.cumsum(sizes) - sizes / 2)[levels]


def kendall_tau(predicted: Levels, actual: Levels) -> float:
    """(C - D) / (C + D), with tied pairs in neither; NaN without an untied pair."""
    bits = int(actual.max()).bit_length()
    cells = np.sort(predicted << bits | actual)
    cell_sizes = np.diff(bounds_of(cells))
    by_predicted, by_actual = np.bincount(predicted), np.bincount(actual)
    tied = by_predicted @ by_predicted + by_actual @ by_actual - cell_sizes @ cell_sizes
    untied = (len(cells) ** 2 - tied) // 2
    discordant = _inversions(cells & (2**bits - 1), bits)
    return 1 - 2 * discordant / untied if untied else np.nan


def _inversions(values: Levels, bits: int) -> int:
    """Sort one bit at a time, highest first: a value moves once for each it passes."""
    values = values.astype(np.min_scalar_type(2**bits - 1))
    places, moves = np.arange(len(values)), 0
    for shift in reversed(range(bits)):
        order = np.argsort(values >> shift, kind="stable")
        moves += np.abs(order - places).sum()
        values = values[order]
    return moves // 2
