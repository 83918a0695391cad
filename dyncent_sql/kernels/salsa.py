"""SALSA (Lempel and Moran 2001), in closed form."""

import numpy as np

from dyncent_sql.kernels.cocitation import cocitation_labels
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Floats, Graph


def salsa(graph: Graph) -> tuple[Floats, Floats]:
    """Authority and hub scores, each summing to 1."""
    return _authority(graph.successors), _authority(graph.predecessors)


@compiled()
def _authority(out: Adjacency) -> Floats:
    part = cocitation_labels(out)
    size = len(part)
    degree = np.zeros(size)
    for edge in range(len(out.node)):
        degree[out.node[edge]] += out.weight[edge]

    members, total, authorities = np.zeros(size), np.zeros(size), 0
    for node in range(size):
        if degree[node] > 0:
            members[part[node]] += 1
            total[part[node]] += degree[node]
            authorities += 1
    for node in range(size):
        if degree[node] > 0:
            degree[node] *= members[part[node]] / total[part[node]] / authorities
    return degree
