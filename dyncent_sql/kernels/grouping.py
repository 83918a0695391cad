"""Working on arrays that hold several intervals, one after another."""

import heapq

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints, Places
from dyncent_sql.kernels.compiling import compiled


@compiled()
def number_members(
    source: Ints, target: Ints, bounds: Places
) -> tuple[Ints, Places, Ints, Ints]:
    """List each interval's nodes in order, and give each edge's ends as places there.

    Returns the list, its bounds by interval, and the edges' two ends.
    """
    lowest = min(source.min(), target.min())
    tail, head = source - lowest, target - lowest
    # A bit for each node stays in the processor's cache, where a table would not.
    marks = np.zeros((max(tail.max(), head.max()) >> 6) + 1, np.uint64)
    earlier, one = np.empty(len(marks), np.int32), np.uint64(1)
    nodes, node_bounds = np.empty(2 * len(source), np.int32), np.zeros_like(bounds)
    count = 0
    for group in range(len(bounds) - 1):
        own = slice(bounds[group], bounds[group + 1])
        for ends in (tail[own], head[own]):
            for node in ends:
                marks[node >> 6] |= one << np.uint64(node & 63)
        for word, bits in enumerate(marks):
            earlier[word] = count
            count += count_bits(bits)
        for ends in (tail[own], head[own]):
            for edge, node in enumerate(ends):
                lower = marks[node >> 6] & ((one << np.uint64(node & 63)) - one)
                ends[edge] = earlier[node >> 6] + count_bits(lower)
                nodes[ends[edge]] = node + lowest
        marks[:], node_bounds[group + 1] = 0, count
    return nodes[:count].copy(), node_bounds, tail, head


@compiled()
def count_bits(word: np.uint64) -> int:
    # The compiler knows this loop and emits one instruction for it.
    count = 0
    while word:
        word &= word - np.uint64(1)
        count += 1
    return count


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
