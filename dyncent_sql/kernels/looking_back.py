"""Weighted sums over earlier intervals, for each list and node.

In SQL, this would be

    select list, node, sum(weight * amount) from looks join past using (past_id)

whose join has a row for every list, earlier interval and node: tens of millions.
"""

import heapq
from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints, Places
from dyncent_sql.kernels.compiling import compiled


class Looks(NamedTuple):
    """List i takes the looks from `bounds[i]` to `bounds[i + 1]`. Each reads the rows
    of the past from its `start` to its `end`, with a weight for each column."""

    bounds: Places
    start: Places
    end: Places
    weights: Floats


@compiled(fastmath={"contract"})
def sums_at(
    looks: Looks, node: Ints, amounts: Floats, bounds: Places, wanted: Ints
) -> Floats:
    """The sums of list i for the nodes in `wanted[bounds[i]:bounds[i + 1]]`."""
    sums = np.zeros((len(wanted), amounts.shape[1]))
    if not (len(node) and len(wanted)):
        return sums
    place = np.full(max(node.max(), wanted.max()) + 1, -1, np.int32)
    weights = looks.weights
    for each in range(len(bounds) - 1):
        for row in range(bounds[each], bounds[each + 1]):
            place[wanted[row]] = row
        for look in range(looks.bounds[each], looks.bounds[each + 1]):
            for row in range(looks.start[look], looks.end[look]):
                at = place[node[row]]
                if at >= bounds[each]:
                    for column in range(amounts.shape[1]):
                        sums[at, column] += weights[look, column] * amounts[row, column]
    return sums


@compiled()
def best_sums(
    looks: Looks, node: Ints, amounts: Floats, k: int
) -> tuple[Ints, Ints, Floats]:
    """Each list's k largest sums of one positive column, and those that tie with the
    last as in `internal.lowest_tie`: their lists, their nodes and themselves."""
    size = node.max() + 1 if len(node) else 0
    sums, seen = np.zeros(size), np.empty(size + 1, np.int32)
    lists, nodes, found = [], [], []
    for each in range(len(looks.bounds) - 1):
        count = 0
        for look in range(looks.bounds[each], looks.bounds[each + 1]):
            for row in range(looks.start[look], looks.end[look]):
                seen[count], before = node[row], sums[node[row]]
                sums[node[row]] += looks.weights[look, 0] * amounts[row, 0]
                count += (before == 0) & (sums[node[row]] > 0)
        best = [0.0] * k
        for one in seen[:count]:
            if sums[one] > best[0]:
                heapq.heapreplace(best, sums[one])
        for one in seen[:count]:
            if sums[one] >= best[0] - 1e-9 * best[0]:
                lists.append(np.int32(each))
                nodes.append(one)
                found.append(sums[one])
            sums[one] = 0
    return np.array(lists), np.array(nodes), np.array(found)
