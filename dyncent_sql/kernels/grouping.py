"""Working on arrays that hold several intervals, one after another."""

import heapq

import numpy as np

from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Flags, Floats, Ints, Places


def bounds_of(interval_id: Ints) -> Places:
    """Where each interval's rows start in a sorted array, and where the last ends."""
    if not len(interval_id):
        return np.zeros(1, np.int64)
    changes = np.flatnonzero(interval_id[1:] != interval_id[:-1]) + 1
    return np.concatenate(([0], changes, [len(interval_id)]))


@compiled()
def number_members(
    source: Ints, target: Ints, bounds: Places
) -> tuple[Ints, Places, Ints, Ints]:
    """List each interval's nodes in order, and give each edge's ends as places there.

    Returns the list, its bounds by interval, and the edges' two ends.
    """
    lowest = min(source.min(), target.min())
    span = max(source.max(), target.max()) - lowest + 1
    is_listed, place = np.zeros(span, np.bool_), np.empty(span, np.int32)
    nodes, node_bounds = np.empty(2 * len(source), np.int32), np.zeros_like(bounds)
    tail, head = np.empty_like(source), np.empty_like(target)
    count = 0
    for group in range(len(bounds) - 1):
        for edge in range(bounds[group], bounds[group + 1]):
            for node in (source[edge] - lowest, target[edge] - lowest):
                nodes[count] = node
                count += not is_listed[node]
                is_listed[node] = True
        own = nodes[node_bounds[group] : count]
        if 100 * len(own) < span:
            own.sort()
        else:
            _list_marked(is_listed, own)
        for row in range(node_bounds[group], count):
            place[nodes[row]], is_listed[nodes[row]] = row, False
            nodes[row] += lowest
        for edge in range(bounds[group], bounds[group + 1]):
            tail[edge] = place[source[edge] - lowest]
            head[edge] = place[target[edge] - lowest]
        node_bounds[group + 1] = count
    return nodes[:count].copy(), node_bounds, tail, head


@compiled()
def _list_marked(marks: Flags, places: Ints) -> None:
    count = place = 0
    while count < len(places):
        places[count] = place
        count += marks[place]
        place += 1


@compiled()
def contenders(scores: Floats, bounds: Places, depth: int) -> Places:
    """The rows that can be in each interval's top `depth`, however ties fall."""
    kept, count = np.empty(len(scores), np.int64), 0
    for group in range(len(bounds) - 1):
        best = [0.0] * depth
        for row in range(bounds[group], bounds[group + 1]):
            if scores[row] > best[0]:
                heapq.heapreplace(best, scores[row])
        bar = best[0] * (1 - 1e-6)
        for row in range(bounds[group], bounds[group + 1]):
            if scores[row] > bar:
                kept[count] = row
                count += 1
    return kept[:count].copy()


@compiled()
def count_received(target: Ints, events: Ints, size: int) -> tuple[Ints, Ints]:
    """How many events each node has received, and along how many edges."""
    total, edges = np.zeros(size, np.int32), np.zeros(size, np.int32)
    for edge, node in enumerate(target):
        total[node] += events[edge]
        edges[node] += 1
    return total, edges
