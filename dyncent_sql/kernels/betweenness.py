"""Betweenness: the shortest paths that pass through each node.

Brandes, "A faster algorithm for betweenness centrality", 2001. The sampling:
Brandes and Pich, "Centrality estimation in large networks", 2007.
"""

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph
from dyncent_sql.kernels.searches import (
    Estimate,
    Spread,
    pieces,
    relative_error,
    search_costs,
    senders,
)
from dyncent_sql.kernels.twins import merge_twins

EDGES_PER_PIECE = 2.0**25
UNSEEN = np.iinfo(np.int32).max


def betweenness(graph: Graph, spread: Spread = map) -> tuple[Floats]:
    """Directed betweenness, not normalised."""
    return (_dependencies(graph, senders(graph), spread)[0],)


def sampled_betweenness(
    graph: Graph, sample: int, shuffled: Ints, spread: Spread = map
) -> tuple[Estimate]:
    """Estimate betweenness from the first `sample` senders among the shuffled nodes."""
    order = senders(graph, shuffled)
    share = sample / max(len(order), sample)
    total, squares = _dependencies(graph, order[:sample], spread)
    return (Estimate(total / share, relative_error(total, squares, share), share == 1),)


def _dependencies(graph: Graph, origins: Ints, spread: Spread) -> tuple[Floats, Floats]:
    """The sum of the origins' dependencies on each node, and of their squares."""
    merged = merge_twins(graph)
    as_source = merged.copies(origins)
    as_target = merged.copies(np.arange(graph.size, dtype=np.int32))
    sources = np.flatnonzero(as_source).astype(np.int32)

    def search(piece: slice) -> Floats:
        return _brandes(merged.graph.successors, sources[piece], as_source, as_target)

    work = pieces(search_costs(merged.graph)[sources], EDGES_PER_PIECE)
    sums = sum(spread(search, work), np.zeros((merged.graph.size, 2)))
    if not np.isfinite(sums).all():
        raise Undefined("two nodes have more shortest paths than a number can hold")
    return sums[merged.twin, 0], sums[merged.twin, 1]


@compiled(error_model="numpy")
def _brandes(
    out: Adjacency, sources: Ints, as_source: Floats, as_target: Floats
) -> Floats:
    size, one = len(as_target), np.uint64(1)
    start, neighbour = out.start.view(np.uint32), out.node.view(np.uint32)
    sums = np.zeros((size, 2))
    distance, queue = np.full(size, UNSEEN, np.int32), np.empty(size + 1, np.uint32)
    # The edges on shortest paths, in the order met. Flat passes over this list
    # have no branch to mispredict, which is most of what a search costs.
    tail = np.empty(len(neighbour) + 1, np.uint32)
    head = np.empty(len(neighbour) + 1, np.uint32)
    paths, onward, own = np.zeros(size), np.zeros(size), np.empty(size)
    for source in sources:
        queue[0], distance[source], paths[source] = source, 0, 1
        done, queued, steps = np.uint64(0), one, np.uint64(0)
        while done < queued:
            node = queue[done]
            done += one
            further = distance[node] + 1
            for edge in range(start[node], start[node + 1]):
                other = neighbour[edge]
                known = distance[other]
                distance[other] = min(known, further)
                queue[queued] = other
                queued += np.uint64(known == UNSEEN)
                tail[steps], head[steps] = node, other
                steps += np.uint64(known >= further)
        for step in range(steps):
            paths[head[step]] += paths[tail[step]]
        for node in queue[:queued]:
            own[node] = as_target[node] / paths[node]
        while steps:
            steps -= one
            onward[tail[steps]] += own[head[steps]] + onward[head[steps]]
        onward[source] = 0
        for node in queue[:queued]:
            dependency = paths[node] * onward[node]
            sums[node, 0] += as_source[source] * dependency
            sums[node, 1] += as_source[source] * dependency * dependency
            distance[node], paths[node], onward[node] = UNSEEN, 0, 0
    return sums
