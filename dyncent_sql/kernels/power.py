"""Plain power iteration, for the graphs on which it settles in a few steps.

On a large, well-mixed graph that takes under half the time of finding the components
and running ARPACK. It gives up early on any other, and answers only what it can
certify: every score either grows by the same factor, or is dying out.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.components import components_of, within
from dyncent_sql.kernels.graph import Adjacency, multiply
from dyncent_sql.kernels.perron import PRECISION

STEPS = 70
# From this step on, each must shrink the change by the given factor.
PATIENCE, SHRINK = 5, 0.6
DYING = 0.9


def power_iteration(into: Adjacency) -> tuple[float, Floats] | None:
    """The spectral radius and the left eigenvector that sums to 1, or None."""
    # One step leaves nothing on the nodes without in-edges, which are often most.
    vector = multiply(into, np.ones(len(into.start) - 1))
    if not vector.any():
        return None
    parts = components_of((vector == 0).astype(np.int32))
    reached = parts.members(0)
    found = _iterate(within(into, reached, parts, 0), vector[reached] / vector.sum())
    if found is None:
        return None
    vector[reached] = found[1]
    return found[0], vector


def _iterate(into: Adjacency, vector: Floats) -> tuple[float, Floats] | None:
    before = np.inf
    for step in range(STEPS):
        product = multiply(into, vector)
        radius = float(product.sum())
        if radius == 0:
            return None
        change, settled = _compare(vector, product, radius)
        if settled:
            vector[product < DYING * vector] = 0
            # What is left must be an eigenvector by itself.
            product = multiply(into, vector) / radius
            exact = (np.abs(product - vector) <= 2 * PRECISION * vector).all()
            return (radius, product / product.sum()) if exact else None
        if step >= PATIENCE and change > max(SHRINK * before, PRECISION):
            return None
        vector, before = product, change
    return None


@compiled(fastmath={"reassoc"})
def _compare(vector: Floats, product: Floats, radius: float) -> tuple[float, bool]:
    """Scale the product. Give its distance from the vector, and whether to stop."""
    change, unsettled = 0.0, 0
    for node in range(len(vector)):
        old, new = vector[node], product[node] * (1 / radius)
        product[node] = new
        change += abs(new - old)
        unsettled += (abs(new - old) > PRECISION * old) & (new >= DYING * old)
    return change, unsettled == 0 and change <= PRECISION
