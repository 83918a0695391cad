"""Closeness, Lin's index and harmonic centrality, from one search.

The measures: Boldi and Vigna, "Axioms for centrality", 2014. The search carries 64
sources in the bits of a word: Then et al., "The more the merrier: efficient
multi-source graph traversal", 2014. The sampling follows Cohen, Delling, Pajor and
Werneck, "Computing classic closeness centrality, at scale", 2014.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Flags, Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph, reverse
from dyncent_sql.kernels.grouping import count_bits
from dyncent_sql.kernels.searches import (
    Estimate,
    Spread,
    pieces,
    ratio,
    relative_error,
    search_costs,
    senders,
)
from dyncent_sql.kernels.twins import merge_twins

WORD = 64
EDGES_PER_PIECE = 2.0**28
# What is summed at each node over the sources that reach it, at distance d.
REACH, DISTANCE, INVERSE, DISTANCE_SQUARED, INVERSE_SQUARED = range(5)


def geometric(graph: Graph, spread: Spread = map) -> tuple[Floats, Floats, Floats]:
    """Closeness, Lin's index and harmonic centrality, by distances to each node."""
    merged = merge_twins(graph)
    closed = np.zeros(merged.graph.size, np.bool_)
    sums = _sums(merged.graph, merged.copies(senders(graph)), closed, spread)
    return _scores(sums[merged.twin])


def harmonic_out(graph: Graph, spread: Spread = map) -> tuple[Floats]:
    """Harmonic centrality by distances from each node."""
    return geometric(reverse(graph), spread)[2:]


def sampled_geometric(
    graph: Graph, sample: int, shuffled: Ints, spread: Spread = map
) -> tuple[Estimate, Estimate, Estimate]:
    """Estimate each node's scores from at least `sample` of the nodes that reach it.

    Sources come from `shuffled`, in rounds that double. A node that enough of them
    have reached is closed, and later searches stop short of it. So a node that few
    others reach, which is where closeness is highest, gets its exact scores.
    """
    merged, order = merge_twins(graph), senders(graph, shuffled)
    size = merged.graph.size
    sums, share = np.zeros((size, 5)), np.ones(size)
    drawn, closed = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    done = 0
    while done < len(order):
        copies = merged.copies(order[done : 2 * done + sample])
        done = min(2 * done + sample, len(order))
        sums += _sums(merged.graph, copies * ~closed, closed, spread)
        share[~closed] = done / len(order)
        # Counting the node itself closes all that lies behind a closed node.
        drawn |= copies > 0
        closed |= sums[:, REACH] + drawn > sample
    sums, share = sums[merged.twin], share[merged.twin]
    closeness, lin, harmonic = _scores(sums / share[:, None])
    # To first order, Lin's index has the same relative error as the distances.
    error = relative_error(sums[:, DISTANCE], sums[:, DISTANCE_SQUARED], share)
    harmonic_error = relative_error(sums[:, INVERSE], sums[:, INVERSE_SQUARED], share)
    is_exact = bool((share == 1).all())
    return (
        Estimate(closeness, error, is_exact),
        Estimate(lin, error, is_exact),
        Estimate(harmonic, harmonic_error, is_exact),
    )


def sampled_harmonic_out(
    graph: Graph, sample: int, shuffled: Ints, spread: Spread = map
) -> tuple[Estimate]:
    """Estimate `harmonic_out` as `sampled_geometric` does."""
    return sampled_geometric(reverse(graph), sample, shuffled, spread)[2:]


def _scores(sums: Floats) -> tuple[Floats, Floats, Floats]:
    distance = sums[:, DISTANCE]
    closeness = ratio(np.ones(len(sums)), distance, otherwise=0)
    lin = ratio((sums[:, REACH] + 1) ** 2, distance, otherwise=1)
    return closeness, lin, sums[:, INVERSE].copy()


def _sums(graph: Graph, copies: Floats, closed: Flags, spread: Spread) -> Floats:
    """Search from each node as if there were `copies` of it."""
    # Sources of like cost tend to reach the same nodes, so they share a word.
    costs = search_costs(graph)
    order = np.argsort(costs, kind="stable")
    # The bits of a word count alike, so 5 copies search once as 1 and once as 4.
    whole = copies[order].astype(np.int64)
    digits = np.arange(int(whole.max(initial=1)).bit_length())
    groups = [order[whole >> digit & 1 == 1] for digit in digits]
    sources = np.concatenate(groups).astype(np.int32)
    worth = np.repeat(2.0**digits, [len(group) for group in groups])

    def search(piece: slice) -> Floats:
        return _search(graph.successors, sources[piece], worth[piece], closed)

    work = pieces(costs[sources], EDGES_PER_PIECE, WORD)
    return sum(spread(search, work), np.zeros((graph.size, 5)))


@compiled()
def _search(out: Adjacency, sources: Ints, worth: Floats, closed: Flags) -> Floats:
    size, none = len(closed), np.uint64(0)
    start, neighbour = out.start.view(np.uint32), out.node.view(np.uint32)
    sums = np.zeros((size, 5))
    seen, arriving = np.where(closed, ~none, none), np.zeros(size, np.uint64)
    frontier, carried = np.empty(size, np.uint32), np.empty(size, np.uint64)
    hit, visited = np.empty(size + 1, np.uint32), np.empty(size + 1, np.uint32)
    done = 0
    while done < len(sources):
        each, width = worth[done], 0
        while width < WORD and done < len(sources) and worth[done] == each:
            frontier[width] = visited[width] = sources[done]
            carried[width] = seen[sources[done]] = np.uint64(1) << np.uint64(width)
            width += 1
            done += 1
        visits, distance = width, 0.0
        while width:
            hits = 0
            for index in range(width):
                node, bits = frontier[index], carried[index]
                for edge in range(start[node], start[node + 1]):
                    # Writing first and counting after spares a branch.
                    other = neighbour[edge]
                    hit[hits] = other
                    hits += arriving[other] == none
                    arriving[other] |= bits
            width, distance = 0, distance + 1
            inverse = 1 / distance
            for node in hit[:hits]:
                bits = arriving[node] & ~seen[node]
                arriving[node] = none
                if bits:
                    visited[visits] = node
                    visits += seen[node] == none
                    seen[node] |= bits
                    frontier[width], carried[width] = node, bits
                    width += 1
                    count = each * count_bits(bits)
                    sums[node, REACH] += count
                    sums[node, DISTANCE] += count * distance
                    sums[node, INVERSE] += count * inverse
                    sums[node, DISTANCE_SQUARED] += count * distance * distance
                    sums[node, INVERSE_SQUARED] += count * inverse * inverse
        for node in visited[:visits]:
            seen[node] = none
    return sums
