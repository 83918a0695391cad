"""PageRank (Brin and Page 1998), by Gauss-Seidel sweeps."""

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph

_TOLERANCE = 1e-10
"""On each node's relative error, so that it holds on a graph of any size."""

_MOST_SWEEPS = 100_000


def pagerank(
    graph: Graph,
    damping: float = 0.85,
    preference: Floats | None = None,
    dangling: str = "jump",
) -> tuple[Floats]:
    """Scores that sum to 1. Nodes with no out-edge jump, as everyone else does.

    That chain's stationary vector is proportional to the solution of
    x = preference + damping * xP, in which such nodes simply pass nothing on.
    If `dangling` is "loop", each has an edge to itself, which changes no other x.
    """
    jump = np.ones(graph.size) if preference is None else preference
    out = graph.successors
    scores = visits(out, jump, damping)
    if dangling == "loop":
        scores[out.start[1:] == out.start[:-1]] /= 1 - damping
    return (scores / scores.sum(),)


def visits(out: Adjacency, jump: Floats, damping: float) -> Floats:
    """That x, from each node's successors."""
    scores, converged = _solve(out.start, out.node, out.weight, jump, damping)
    if not converged:
        raise Undefined("it did not converge; try a lower damping")
    return scores


@compiled()
def _solve(
    starts: Ints, targets: Ints, weight: Floats, jump: Floats, damping: float
) -> tuple[Floats, bool]:
    # In residual form: a node passes on only what it has received since its last
    # turn, and a sweep visits only the nodes for which that still matters.
    size = len(jump)
    start, target = starts.view(np.uint32), targets.view(np.uint32)  # no wraparound
    scores, unsent = jump.copy(), jump.copy()
    senders = np.flatnonzero(start[1:] > start[:-1]).astype(np.uint32)
    share = np.empty(size)
    for node in senders:
        share[node] = damping / weight[start[node] : start[node + 1]].sum()
    enough = _TOLERANCE * (1 - damping)
    for sweep in range(_MOST_SWEEPS):
        settled = True
        for node in senders:
            if unsent[node] > enough * scores[node]:
                settled = False
                amount = unsent[node] * share[node]
                unsent[node] = 0.0
                for edge in range(start[node], start[node + 1]):
                    unsent[target[edge]] += amount * weight[edge]
                    scores[target[edge]] += amount * weight[edge]
        if settled:
            return scores, True
        if sweep == 0:  # whoever has no in-edge is done
            has_in_edge = np.zeros(size, np.bool_)
            for node in target:
                has_in_edge[node] = True
            senders = senders[has_in_edge[senders]]
    return scores, False
