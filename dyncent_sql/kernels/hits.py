"""HITS: good authorities are pointed at by good hubs, and the other way round.

Kleinberg, "Authoritative sources in a hyperlinked environment", 1999. AᵀA has a
block for each co-citation component. The iteration dies out in all but the
strongest blocks, and in those it keeps the start's share of their Perron vector.
"""

from functools import partial

import numpy as np

from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.cocitation import cocitation_labels
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.components import components_of, within
from dyncent_sql.kernels.graph import Adjacency, Graph, multiply
from dyncent_sql.kernels.perron import smooth, strongest
from dyncent_sql.kernels.searches import senders
from dyncent_sql.kernels.solvers import arnoldi, not_converged


def hits(graph: Graph) -> tuple[Floats, Floats]:
    """Authority and hub scores, from authorities of all ones. Each sums to 1."""
    if not graph.size:
        return np.zeros(0), np.zeros(0)
    out, into = _in_range(graph.successors), _in_range(graph.predecessors)
    parts = components_of(cocitation_labels(out))
    hubs = senders(graph)
    # Hubs with equally many edges stand together, which makes loops predictable.
    hubs = hubs[np.argsort(np.diff(out.start)[hubs].astype(np.uint8), kind="stable")]
    hub_parts = components_of(parts.label[out.node[out.start[hubs]]])

    def solve(part: int) -> tuple[float, Floats]:
        members, own_hubs = parts.members(part), hubs[hub_parts.members(part)]
        block = partial(_cocite, within(out, own_hubs, parts, part))
        if not (found := arnoldi(block, len(members), symmetric=True)):
            raise not_converged(len(members))
        return found[0], smooth(block, *found)[0]

    sums = multiply(into, multiply(out, np.ones(graph.size)))
    _, dominant, vector = strongest(parts, sums, solve)
    share = np.bincount(parts.label, vector) / np.bincount(parts.label, vector**2)
    hub = multiply(out, vector * (share * dominant)[parts.label])
    authority = multiply(into, hub)
    return authority / authority.sum(), hub / hub.sum()


def _in_range(edges: Adjacency) -> Adjacency:
    """The scores ignore the weights' unit, but their powers could overflow."""
    heaviest = edges.weight.max()
    return edges if heaviest == 1 else edges._replace(weight=edges.weight / heaviest)


@compiled()
def _cocite(hubs: Adjacency, authority: Floats) -> Floats:
    start, neighbour = hubs.start.view(np.uint32), hubs.node.view(np.uint32)
    product = np.zeros(len(authority))
    for hub in range(len(start) - 1):
        score = 0.0
        for edge in range(start[hub], start[hub + 1]):
            score += hubs.weight[edge] * authority[neighbour[edge]]
        for edge in range(start[hub], start[hub + 1]):
            product[neighbour[edge]] += hubs.weight[edge] * score
    return product
