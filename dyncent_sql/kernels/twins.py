"""Merge the nodes that no search can tell apart.

Most accounts in a real interval only point at one or two hubs, or are only pointed
at. Such a node lies inside no path, so all those with the same neighbours can be
searched as one. On such a graph that takes two fifths off the time of betweenness.
"""

from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph, graph_of


class Merged(NamedTuple):
    """Node x of the original graph is node `twin[x]` of `graph`."""

    graph: Graph
    twin: Ints

    def copies(self, nodes: Ints) -> Floats:
        """How many of the given original nodes each merged node stands for."""
        counts = np.bincount(self.twin[nodes], minlength=self.graph.size)
        return counts.astype(np.float64)


def merge_twins(graph: Graph) -> Merged:
    """Merge equal sources, and equal sinks. Weights are dropped."""
    first = np.arange(graph.size, dtype=np.int32)
    _find_twins(graph.successors, graph.predecessors, first)
    _find_twins(graph.predecessors, graph.successors, first)
    kept = first == np.arange(graph.size)
    twin = (np.cumsum(kept, dtype=np.int32) - 1)[first]
    source = np.repeat(np.arange(graph.size), np.diff(graph.successors.start))
    target = graph.successors.node
    edges = kept[source] & kept[target]
    source, target = twin[source[edges]], twin[target[edges]]
    return Merged(graph_of(kept.sum(), source, target, np.ones(len(source))), twin)


@compiled()
def _find_twins(edges: Adjacency, opposite: Adjacency, first: Ints) -> None:
    """Point each node with no opposite edge at the first one with the same edges."""
    slots = np.full(2 * len(first) + 1, -1, np.int32)
    for node in range(len(first)):
        if opposite.start[node] < opposite.start[node + 1]:
            continue
        own = edges.node[edges.start[node] : edges.start[node + 1]]
        digest = np.uint64(0)
        for other in own:
            digest = (digest + np.uint64(other + 1)) * np.uint64(0x9E3779B97F4A7C15)
        slot = np.int64(digest >> np.uint64(24)) % len(slots)
        while slots[slot] >= 0 and not _has_neighbours(edges, slots[slot], own):
            slot = (slot + 1) % len(slots)
        if slots[slot] < 0:
            slots[slot] = node
        first[node] = slots[slot]


@compiled(inline="always")
def _has_neighbours(edges: Adjacency, node: int, wanted: Ints) -> bool:
    begin = edges.start[node]
    if edges.start[node + 1] - begin != len(wanted):
        return False
    same = 0
    while same < len(wanted) and edges.node[begin + same] == wanted[same]:
        same += 1
    return same == len(wanted)
