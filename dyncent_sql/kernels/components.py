"""The components of a graph, and the edges inside one."""

from typing import NamedTuple

import numpy as np
from scipy.sparse.csgraph import connected_components

from dyncent_sql.kernels.arrays import Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph, sparse


class Components(NamedTuple):
    """Component c is `member[start[c]:start[c + 1]]`.

    Node x is number `place[x]` among the members of component `label[x]`.
    """

    start: Ints
    member: Ints
    label: Ints
    place: Ints

    def members(self, component: int) -> Ints:
        return self.member[self.start[component] : self.start[component + 1]]


def strong_components(graph: Graph) -> Components:
    """The components, numbered so that no edge leads to a lower one."""
    into = graph.predecessors
    _, label = connected_components(sparse(into), connection="strong")
    # scipy numbers them as Tarjan's method finds them, but does not promise to.
    if (label[into.node] > np.repeat(label, np.diff(into.start))).any():
        raise RuntimeError("This scipy's components are not in topological order.")
    return components_of(label)


def components_of(label: Ints) -> Components:
    """The components, given each node's."""
    return Components(*_gather(label))


@compiled()
def _gather(label: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    start = np.zeros(label.max() + 2 if len(label) else 1, np.int32)
    member, place = np.empty_like(label), np.empty_like(label)
    for node, part in enumerate(label):
        place[node] = start[part + 1]
        start[part + 1] += 1
    start[:] = np.cumsum(start)
    for node, part in enumerate(label):
        member[start[part] + place[node]] = node
    return start, member, label, place


@compiled()
def within(edges: Adjacency, rows: Ints, parts: Components, part: int) -> Adjacency:
    """The edges from `rows` into one component, whose members go by their places."""
    most = 0
    for row in rows:
        most += edges.start[row + 1] - edges.start[row]
    start = np.zeros(len(rows) + 1, np.int32)
    node, weight = np.empty(most, np.int32), np.empty(most)
    count = 0
    for number, row in enumerate(rows):
        for edge in range(edges.start[row], edges.start[row + 1]):
            other = edges.node[edge]
            node[count], weight[count] = parts.place[other], edges.weight[edge]
            count += parts.label[other] == part
        start[number + 1] = count
    return Adjacency(start, node[:count], weight[:count])
