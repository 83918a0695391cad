"""Types of arrays, and the runs of equal labels in one. This imports no numba."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Places = NDArray[np.int64]
Flags = NDArray[np.bool_]


def bounds_of(labels: NDArray) -> Places:
    """Where each run of equal labels starts, and where the last ends."""
    if not len(labels):
        return np.zeros(1, np.int64)
    changes = np.flatnonzero(labels[1:] != labels[:-1]) + 1
    return np.concatenate(([0], changes, [len(labels)]))


def runs(labels: NDArray) -> list[slice]:
    return [slice(*ends) for ends in pairwise(bounds_of(labels))]
