"""The components of a graph, and the edges inside one.

Strong ones: Tarjan, "Depth-first search and linear graph algorithms", 1972.
"""

from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Graph, Ints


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
    return Components(*_tarjan(into.start, into.node))


def components_of(root: Ints) -> Components:
    """The components, given for each node one node that stands for its own."""
    size = len(root)
    label = (np.cumsum(root == np.arange(size), dtype=np.int32) - 1)[root]
    member = np.argsort(label, kind="stable").astype(np.int32)
    start = np.cumsum(np.bincount(label + 1), dtype=np.int32)
    place = np.empty(size, np.int32)
    place[member] = np.arange(size) - start[label[member]]
    return Components(start, member, label, place)


@compiled()
def _tarjan(first: Ints, neighbour: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    size = len(first) - 1
    start, member = np.zeros(size + 1, np.int32), np.empty(size, np.int32)
    label, place = np.empty(size, np.int32), np.empty(size, np.int32)
    # A node's depth is its place on the stack, from 1; `size + 1` once it has left.
    depth, low = np.zeros(size, np.int32), np.empty(size, np.int32)
    stack, path = np.empty(size, np.int32), np.empty(size, np.int32)
    next_edge = first[:-1].copy()
    count = stacked = 0
    for root in range(size):
        if depth[root]:
            continue
        path[0], top = root, 0
        while top >= 0:
            node = path[top]
            if not depth[node]:
                stack[stacked] = node
                stacked += 1
                depth[node] = low[node] = stacked
            edge, lowest = next_edge[node], low[node]
            while edge < first[node + 1] and depth[neighbour[edge]]:
                lowest = min(lowest, depth[neighbour[edge]])
                edge += 1
            next_edge[node], low[node] = edge, lowest
            if edge < first[node + 1]:
                top += 1
                path[top] = neighbour[edge]
                continue
            top -= 1
            if lowest < depth[node]:
                low[path[top]] = min(low[path[top]], lowest)
                continue
            members = stacked - lowest + 1
            for number in range(members):
                stacked -= 1
                other = stack[stacked]
                member[start[count] + number] = other
                label[other], place[other], depth[other] = count, number, size + 1
            start[count + 1] = start[count] + members
            count += 1
    return start[: count + 1], member, label, place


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
