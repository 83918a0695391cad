"""One interval's graph, in the form that every centrality kernel takes."""

from typing import Any, NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled


class Adjacency(NamedTuple):
    """Node x's neighbours are `node[start[x]:start[x + 1]]`, in ascending order."""

    start: Ints
    node: Ints
    weight: Floats


class Graph(NamedTuple):
    """A directed graph on nodes 0 to size - 1, without loops or parallel edges."""

    size: int
    successors: Adjacency
    predecessors: Adjacency


def graph_of(size: int, source: Ints, target: Ints, weight: Floats) -> Graph:
    """Build a graph. It is the same whatever order the edges come in."""
    out, into = _both_ways(size, source, target, weight)
    return Graph(size, Adjacency(*out), Adjacency(*into))


def reverse(graph: Graph) -> Graph:
    """The graph with every edge turned round."""
    return Graph(graph.size, graph.predecessors, graph.successors)


def sparse(edges: Adjacency) -> Any:
    """The edges as scipy's matrix, with a row for each node."""
    from scipy.sparse import csr_array

    size = len(edges.start) - 1
    return csr_array((edges.weight, edges.node, edges.start), shape=(size, size))


@compiled()
def multiply(matrix: Adjacency, vector: Floats) -> Floats:
    """For each node, the weighted sum of its neighbours' values."""
    start, neighbour = matrix.start.view(np.uint32), matrix.node.view(np.uint32)
    product = np.empty(len(start) - 1)
    for node in range(len(product)):
        total = 0.0
        for edge in range(start[node], start[node + 1]):
            total += matrix.weight[edge] * vector[neighbour[edge]]
        product[node] = total
    return product


@compiled()
def _both_ways(
    size: int, source: Ints, target: Ints, weight: Floats
) -> tuple[tuple[Ints, Ints, Floats], tuple[Ints, Ints, Floats]]:
    # Each pass is a stable counting sort, so the second and third come out ordered.
    _, source, target, weight = _group(size, target, source, weight)
    out_start, target, source, weight = _group(size, source, target, weight)
    in_start, in_node, _, in_weight = _group(size, target, source, weight)
    return (out_start, target, weight), (in_start, in_node, in_weight)


@compiled()
def _group(
    size: int, key: Ints, other: Ints, weight: Floats
) -> tuple[Ints, Ints, Ints, Floats]:
    start = np.zeros(size + 1, np.int32)
    for node in key:
        start[node + 1] += 1
    for node in range(size):
        start[node + 1] += start[node]
    free = start[:-1].copy()
    others, keys = np.empty(len(key), np.int32), np.empty(len(key), np.int32)
    weights = np.empty(len(key))
    for edge in range(len(key)):
        place = free[key[edge]]
        free[key[edge]] += 1
        others[place], keys[place] = other[edge], key[edge]
        weights[place] = weight[edge]
    return start, others, keys, weights
