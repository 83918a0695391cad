"""The largest entries of P·Qᵀ, exactly, without working out all of them.

A product is at most that of the two norms, which rules out most rows of both
matrices (Teflioudi, Gemulla and Mykytiuk, "LEMP", SIGMOD 2015). Norms say little
when most products are negative, as with biases or the sigmoid, so the remaining
rows of Q go in a k-d tree whose boxes bound the product as well. With biases, norms
alone take 200 times as long, and boxes over scipy's KDTree 3 to 10 times.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Places
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.sgd import Factors
from dyncent_sql.kernels.timeline import Pairs

_LEAF_ROWS = 16
_SLACK = 1 + 1e-9
"""Keeps a rounded norm an upper bound."""


class _Tree(NamedTuple):
    """Box b holds the rows from `first[b]` to before `last[b]`.

    Its halves are the boxes `half[b]` and the next; a leaf has 0 there.
    """

    rows: Places
    vectors: Factors
    first: Places
    last: Places
    half: Places
    low: Factors
    high: Factors
    norm: Floats


def top_pairs(p: Factors, q: Factors, count: int, loops: bool) -> Pairs:
    """The `count` best pairs of rows; ties go to the lower source, then target.

    Without `loops`, a row is not paired with the row of the same number.
    """
    p_norm, q_norm = _norms(p), _norms(q)

    def best_of(sources: Places, targets: Places, bar: float) -> tuple[Floats, Places]:
        tree = _grow(q[targets], q_norm, targets)
        sources = sources[np.argsort(-p_norm[sources])]
        return _search(p, p_norm, sources, tree, count, bar, loops)

    # The longest rows give a score that the answer is sure to reach.
    few = 2 * math.isqrt(count) + 2
    score, _ = best_of(_longest(p_norm, few), _longest(q_norm, few), -np.inf)
    bar = score.min() if len(score) == count else -np.inf
    score, pair = best_of(
        np.flatnonzero(p_norm * q_norm.max() >= bar),
        np.flatnonzero(q_norm * p_norm.max() >= bar),
        bar,
    )
    order = np.lexsort((pair, -score))
    source, target = np.divmod(pair[order], 1 << 32)
    return Pairs(source.astype(np.int32), target.astype(np.int32), score[order])


def _longest(norm: Floats, count: int) -> Places:
    return np.argpartition(-norm, min(count, len(norm)) - 1)[:count]


def _norms(vectors: Factors) -> Floats:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=float)) * _SLACK


@compiled()
def _grow(vectors: Factors, row_norm: Floats, rows: Places) -> _Tree:
    """Cut each box across the middle of its longest side. Reorders the arguments."""
    most, size = len(rows) // 2 + 2, vectors.shape[1]
    first, last = np.zeros(most, np.int64), np.zeros(most, np.int64)
    low, high = np.empty((most, size), np.float32), np.empty((most, size), np.float32)
    half, norm = np.zeros(most, np.int64), np.zeros(most)
    last[0], box, boxes = len(rows), 0, 1
    while box < boxes:
        widest = 0
        for axis in range(size):
            low[box, axis], high[box, axis] = np.inf, -np.inf
        for place in range(first[box], last[box]):
            norm[box] = max(norm[box], row_norm[rows[place]])
            for axis in range(size):
                low[box, axis] = min(low[box, axis], vectors[place, axis])
                high[box, axis] = max(high[box, axis], vectors[place, axis])
        for axis in range(size):
            if high[box, axis] - low[box, axis] > high[box, widest] - low[box, widest]:
                widest = axis
        if last[box] - first[box] > _LEAF_ROWS and boxes + 2 <= most:
            middle = (low[box, widest] + high[box, widest]) / 2
            cut = _split(vectors, rows, first[box], last[box], widest, middle)
            if first[box] < cut < last[box]:
                half[box] = boxes
                first[boxes], last[boxes] = first[box], cut
                first[boxes + 1], last[boxes + 1] = cut, last[box]
                boxes += 2
        box += 1
    return _Tree(rows, vectors, first, last, half, low, high, norm)


@compiled()
def _split(
    vectors: Factors, rows: Places, first: int, last: int, along: int, middle: float
) -> int:
    """Move the rows below `middle` to the front, and say where the others start."""
    for place in range(first, last):
        if vectors[place, along] < middle:
            rows[first], rows[place] = rows[place], rows[first]
            for axis in range(vectors.shape[1]):
                moved = vectors[first, axis]
                vectors[first, axis], vectors[place, axis] = vectors[place, axis], moved
            first += 1
    return first


@compiled()
def _search(
    p: Factors,
    p_norm: Floats,
    sources: Places,
    tree: _Tree,
    count: int,
    bar: float,
    loops: bool,
) -> tuple[Floats, Places]:
    """The best pairs that reach `bar`, as scores and `source << 32 | target`."""
    best = [(0.0, 0) for _ in range(0)]  # a heap, with the worst at the front
    waiting = np.zeros(len(tree.half), np.int64)
    for source in sources:
        waiting[0], depth = 0, 1
        while depth:
            depth -= 1
            box = waiting[depth]
            if p_norm[source] * tree.norm[box] < bar:
                continue
            bound = 0.0
            for axis in range(p.shape[1]):
                factor = np.float64(p[source, axis])
                bound += max(
                    factor * tree.low[box, axis], factor * tree.high[box, axis]
                )
            if bound < bar:
                continue
            if tree.half[box]:
                waiting[depth], waiting[depth + 1] = tree.half[box], tree.half[box] + 1
                depth += 2
                continue
            for place in range(tree.first[box], tree.last[box]):
                score = 0.0
                for axis in range(p.shape[1]):
                    score += np.float64(p[source, axis]) * tree.vectors[place, axis]
                if score >= bar and (loops or tree.rows[place] != source):
                    entry = (score, -(source << 32 | tree.rows[place]))
                    if len(best) < count:
                        heapq.heappush(best, entry)
                    else:
                        heapq.heappushpop(best, entry)
                        bar = best[0][0]
    return np.array([each[0] for each in best]), np.array([-each[1] for each in best])
