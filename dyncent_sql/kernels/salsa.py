"""SALSA (Lempel and Moran 2001), in closed form."""

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.cocitation import cocitation_labels
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph


def salsa(graph: Graph) -> tuple[Floats, Floats]:
    """Authority and hub scores, each summing to 1."""
    out, into = graph.successors, graph.predecessors
    part = cocitation_labels(out)
    return _shares(into, part), _shares(out, _of_first_neighbour(out, part))


@compiled()
def _of_first_neighbour(out: Adjacency, part: Ints) -> Ints:
    """A hub is in the component of its targets."""
    own = np.zeros_like(part)
    for node in range(len(part)):
        if out.start[node] < out.start[node + 1]:
            own[node] = part[out.node[out.start[node]]]
    return own


@compiled()
def _shares(edges: Adjacency, part: Ints) -> Floats:
    """A node's share of its component's degree, times the component's of the nodes."""
    size = len(part)
    degree, members, total = np.zeros(size), np.zeros(size), np.zeros(size)
    active = np.flatnonzero(edges.start[1:] > edges.start[:-1])
    for node in active:
        for edge in range(edges.start[node], edges.start[node + 1]):
            degree[node] += edges.weight[edge]
        members[part[node]] += 1
        total[part[node]] += degree[node]
    for node in active:
        degree[node] *= members[part[node]] / total[part[node]] / len(active)
    return degree
