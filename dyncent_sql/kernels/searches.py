"""What the measures that search from every node have in common.

Their work is cut into pieces of a fraction of a second. The caller decides how the
pieces run, so it can use threads, show progress and stop between two of them. The
cuts depend on the graph alone, and so do the sums, down to the last bit.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.components import Components, strong_components
from dyncent_sql.kernels.graph import Adjacency, Graph

# Like `map`: runs a function on each piece and gives the results in order.
Spread = Callable[[Callable[[slice], Floats], Sequence[slice]], Iterable[Floats]]


class Estimate(NamedTuple):
    """Scores from a sample, each with its standard error as a share of the score."""

    score: Floats
    error: Floats
    is_exact: bool


def search_costs(graph: Graph) -> Floats:
    """For each node, an upper bound on the edges that a search from it crosses."""
    return _costs(graph.successors, strong_components(graph))


def pieces(costs: Floats, budget: float, multiple: int = 1) -> list[slice]:
    """Cut searches into runs that cost about `budget`, at multiples of `multiple`."""
    spent = (np.cumsum(costs) - costs)[::multiple] // budget
    cuts = (np.flatnonzero(np.diff(spent, prepend=-1)) * multiple).tolist()
    return [slice(*ends) for ends in zip(cuts, [*cuts[1:], len(costs)], strict=False)]


def senders(graph: Graph, order: Ints | None = None) -> Ints:
    """The nodes with an out-edge, in this order. No path starts anywhere else."""
    nodes = np.arange(graph.size, dtype=np.int32) if order is None else order
    return nodes[np.diff(graph.successors.start)[nodes] > 0]


def relative_error(total: Floats, squares: Floats, share: Floats | float) -> Floats:
    """The relative standard error of a sum over a random share of its terms.

    This is the Horvitz-Thompson estimate for terms drawn independently. It errs on
    the high side for a sample of fixed size.
    """
    return ratio(np.sqrt(squares * (1 - share)), total, otherwise=0)


def ratio(above: Floats, below: Floats, otherwise: float) -> Floats:
    """`above / below`, or `otherwise` where `below` is 0."""
    return np.divide(
        above, below, np.full(len(below), float(otherwise)), where=below > 0
    )


@compiled()
def _costs(out: Adjacency, parts: Components) -> Floats:
    count = len(parts.start) - 1
    cost, counted_for = np.zeros(count), np.full(count, -1)
    for part in range(count - 1, -1, -1):
        counted_for[part] = part
        for node in parts.member[parts.start[part] : parts.start[part + 1]]:
            for other in out.node[out.start[node] : out.start[node + 1]]:
                cost[part] += 1
                if counted_for[parts.label[other]] != part:
                    counted_for[parts.label[other]] = part
                    cost[part] += cost[parts.label[other]]
        cost[part] = min(cost[part], len(out.node))
    return cost[parts.label]
