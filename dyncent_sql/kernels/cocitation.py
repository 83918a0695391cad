"""The components in which nodes with a common predecessor are joined."""

import numpy as np

from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Ints


@compiled()
def cocitation_roots(out: Adjacency) -> Ints:
    """For each node, the lowest node of its component."""
    root = np.arange(len(out.start) - 1, dtype=np.int32)
    for node in range(len(root)):
        joined = -1  # the root of this node's targets so far
        for edge in range(out.start[node], out.start[node + 1]):
            found = _find(root, out.node[edge])
            if joined >= 0:
                root[max(found, joined)] = min(found, joined)
                found = min(found, joined)
            joined = found
    # A node's parent is a lower node, so it is final by the node's turn.
    for node in range(len(root)):
        root[node] = root[root[node]]
    return root


@compiled(inline="always")
def _find(root: Ints, node: int) -> int:
    while root[node] != node:
        root[node] = root[root[node]]
        node = root[node]
    return node
