"""NetRate: the transmission rates that make a set of cascades most likely.

Gomez-Rodriguez, Balduzzi and Schölkopf, "Uncovering the temporal dynamics of
diffusion networks", ICML 2011. With weights that fade as cascades age, it is the
objective of InfoPath (Gomez-Rodriguez, Leskovec and Schölkopf, WSDM 2013).

The likelihood splits into one problem for each target. Writing x for rate times
exposure turns each of them into the problem that `fit_mixture` solves.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels import exposure
from dyncent_sql.kernels.arrays import Floats, Ints, Places
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.exposure import Adoptions, Index, Model, causes, workspace
from dyncent_sql.kernels.mixture import fit_mixture

SHAPES = {
    "exponential": exposure.EXPONENTIAL,
    "power_law": exposure.POWER_LAW,
    "rayleigh": exposure.RAYLEIGH,
}
PARTS = 32
"""The targets are fitted in this many parts, to share out and to show progress."""


class Rates(NamedTuple):
    """The pairs with a positive rate, from the earlier adopter to the later."""

    source: Ints
    target: Ints
    rate: Floats
    transmissions: Floats
    """How many of the target's adoptions the source is expected to have caused."""


def netrate(
    adoptions: Adoptions, shape: str, min_delay: float, threads: int = 1
) -> Iterator[Rates]:
    """Fit every rate, in PARTS parts. A power law's delays exceed `min_delay`."""
    model = Model(SHAPES[shape], float(min_delay) if shape == "power_law" else 0.0)
    index = exposure.index_adoptions(adoptions, model)

    def fit(part: int) -> Rates:
        targets = np.arange(part, len(index.node_to_end), PARTS)
        ends, values, converged = _fit(adoptions, model, index, targets)
        if not converged:
            raise Undefined("the rates did not converge")
        return Rates(ends[0], ends[1], values[0], values[1])

    with ThreadPoolExecutor(threads) as pool:
        yield from pool.map(fit, range(PARTS))


@compiled()
def _fit(
    data: Adoptions, model: Model, index: Index, targets: Places
) -> tuple[Ints, Floats, bool]:
    found = []
    work = workspace(data)
    converged = True
    for target in targets:
        sources, exposed, matrix, weight = causes(data, model, index, target, work)
        if len(sources):
            x, close = fit_mixture(matrix, weight)
            converged &= close
            for j in np.flatnonzero(x > 1e-6 * weight.min()):
                found.append((sources[j], target, x[j] / exposed[j], x[j]))
    ends, values = np.empty((2, len(found)), np.int32), np.empty((2, len(found)))
    for edge, (source, target, rate, transmissions) in enumerate(found):
        ends[0, edge], ends[1, edge] = source, target
        values[0, edge], values[1, edge] = rate, transmissions
    return ends, values, converged
