"""The spectral radius of a graph, and the components that attain it.

For any positive x, the radius of a component lies between the least and the
greatest of (Ax)/x (Collatz and Wielandt). That rules out most components unseen and
certifies the answer for the rest. Berman and Plemmons, "Nonnegative matrices in the
mathematical sciences", 1979, chapter 2.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from dyncent_sql.kernels.arrays import Flags, Floats
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.components import Components, within
from dyncent_sql.kernels.graph import Adjacency, multiply
from dyncent_sql.kernels.solvers import (
    Operator,
    affordable,
    arnoldi,
    factorise,
    not_converged,
)

# Radii this close count as equal. Each is found twenty times more precisely.
TIE = 1e-10
PRECISION = TIE / 20
SMOOTHING_STEPS = 100
INVERSE_STEPS = 500
# Smaller entries are about to underflow, and say nothing of the radius.
NEGLIGIBLE = 1e-250


def dominant_components(
    edges: Adjacency, parts: Components
) -> tuple[float, Flags, Floats]:
    """The radius, which components attain it, and their Perron vectors by node."""
    return strongest(parts, inner_sums(edges, parts), partial(_perron, edges, parts))


def strongest(
    parts: Components, sums: Floats, solve: Callable[[int], tuple[float, Floats]]
) -> tuple[float, Flags, Floats]:
    """Like `dominant_components`, for any operator that keeps within components.

    `sums` is the operator applied to all ones, and `solve` finds one component's
    radius and vector. It is called only where the sums leave the matter open.
    """
    radius = np.minimum.reduceat(sums[parts.member], parts.start[:-1])
    ceiling = np.maximum.reduceat(sums[parts.member], parts.start[:-1])
    vector, best = np.ones(len(sums)), radius.max()
    uneven = np.flatnonzero(radius < ceiling)
    for part in uneven[np.argsort(-ceiling[uneven])]:
        if ceiling[part] < best * (1 - TIE):
            break
        radius[part], vector[parts.members(part)] = solve(part)
        best = max(best, radius[part])
    return float(best), radius >= best * (1 - TIE), vector


def _perron(edges: Adjacency, parts: Components, part: int) -> tuple[float, Floats]:
    """One strong component's radius, and its members' entries in the vector."""
    members = parts.members(part)
    matrix = within(edges, members, parts, part)
    unit = matrix.weight.max()  # ARPACK's tolerance is absolute for a small radius
    operator = partial(multiply, matrix._replace(weight=matrix.weight / unit))
    vector = np.ones(len(members))
    if found := arnoldi(operator, len(members)):
        vector, certain = smooth(operator, *found)
        if certain or not affordable(matrix):
            return unit * operator(vector).sum() / vector.sum(), vector
    elif not affordable(matrix):
        raise not_converged(len(members))
    return _noda(matrix, np.maximum(vector, NEGLIGIBLE))


def smooth(operator: Operator, radius: float, vector: Floats) -> tuple[Floats, bool]:
    """Mend the entries far below the largest, which Arnoldi's method leaves noisy.

    Also says whether the bounds came to certify the vector.
    """
    for _ in range(SMOOTHING_STEPS):
        product = operator(vector)
        low, high = _bounds(vector, product)
        if high - low <= PRECISION * low:
            return vector, True
        vector = 0.95 * product / radius + 0.05 * vector
    return vector, False


def _noda(matrix: Adjacency, vector: Floats) -> tuple[float, Floats]:
    """Inverse iteration, shifted to the upper bound (Noda, 1971)."""
    settled = False
    for _ in range(INVERSE_STEPS):
        low, high = _bounds(vector, multiply(matrix, vector))
        if settled:
            return high, vector
        # One more step once the bounds meet: the vector lags behind the radius.
        settled = high - low <= PRECISION * low
        vector = np.abs(factorise(matrix, high * (1 + PRECISION))(vector))
        vector /= vector.max()
    raise not_converged(len(vector))


@compiled()
def _bounds(vector: Floats, product: Floats) -> tuple[float, float]:
    low, high = np.inf, 0.0
    for node in range(len(vector)):
        if max(vector[node], product[node]) > NEGLIGIBLE:
            growth = product[node] / max(vector[node], NEGLIGIBLE**1.2)
            low, high = min(low, growth), max(high, growth)
    return low, high


@compiled()
def inner_sums(edges: Adjacency, parts: Components) -> Floats:
    """For each node, the weight of its edges that stay inside its component."""
    sums = np.zeros(len(parts.label))
    for node in range(len(sums)):
        for edge in range(edges.start[node], edges.start[node + 1]):
            inside = parts.label[edges.node[edge]] == parts.label[node]
            sums[node] += edges.weight[edge] * inside
    return sums
