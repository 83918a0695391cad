"""The components in which nodes with a common predecessor are joined.

SALSA needs them in every run, and scipy's `connected_components` on the graph of hubs
and authorities takes three to fourteen times as long as this union-find.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency


@compiled()
def cocitation_labels(out: Adjacency) -> Ints:
    """For each node, the number of its component."""
    root = np.arange(len(out.start) - 1, dtype=np.int32)
    for node in range(len(root)):
        joined = -1  # the root of this node's targets so far
        for edge in range(out.start[node], out.start[node + 1]):
            found = _find(root, out.node[edge])
            if joined >= 0:
                root[max(found, joined)] = min(found, joined)
                found = min(found, joined)
            joined = found
    # A node's parent is a lower node, so it has its number by the node's turn.
    count = 0
    for node in range(len(root)):
        is_root = root[node] == node
        root[node] = count if is_root else root[root[node]]
        count += is_root
    return root


@compiled(inline="always")
def _find(root: Ints, node: int) -> int:
    while root[node] != node:
        root[node] = root[root[node]]
        node = root[node]
    return node
