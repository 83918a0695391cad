"""The history of links, in the form that the link predictors take.

Nodes are numbered as they arrive, so the nodes known at any moment are the numbers
below a count, and nothing about a moment depends on what comes after it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled


class Pairs(NamedTuple):
    """Predicted links, best first."""

    source: Ints
    target: Ints
    score: Floats


class Links(NamedTuple):
    """Source x links to `target[start[x]:start[x + 1]]`, which ascend.

    Each link first occurs at the event `since`. `sieve` has one word for each link,
    and a bit set in the source's words for each of its targets.
    """

    start: Ints
    target: Ints
    since: Ints
    sieve: NDArray[np.uint64]


class Timeline(NamedTuple):
    """Events in order, without loops. Bipartite data numbers each side on its own.

    `link` is the place of each event's pair in `links`.
    `source_id` and `target_id` turn numbers back into the ids that were given.
    After t events, `sources[t]` and `targets[t]` nodes are known in each role.
    """

    source: Ints
    target: Ints
    link: Ints
    source_id: Ints
    target_id: Ints
    sources: Ints
    targets: Ints
    links: Links
    bipartite: bool


def timeline_of(source_id: Ints, target_id: Ints, bipartite: bool) -> Timeline:
    if bipartite:
        source, source_id, sources = _by_arrival(source_id)
        target, target_id, targets = _by_arrival(target_id)
    else:
        ends, ids, known = _by_arrival(np.column_stack((source_id, target_id)).ravel())
        source, target = ends[::2].copy(), ends[1::2].copy()
        source_id = target_id = ids
        sources = targets = known[::2].copy()
    link, links = _index(source, target, len(source_id))
    return Timeline(
        source, target, link, source_id, target_id, sources, targets, links, bipartite
    )


@compiled()
def _by_arrival(ids: Ints) -> tuple[Ints, Ints, Ints]:
    """Each id's number, each number's id, and the count before each place."""
    lowest, highest = (ids.min(), ids.max()) if len(ids) else (0, 0)
    number_of = np.full(highest - lowest + 1, -1, np.int32)
    numbers, arrived = np.empty_like(ids), np.empty_like(ids)
    known, count = np.zeros(len(ids) + 1, np.int32), 0
    for place, each in enumerate(ids):
        if number_of[each - lowest] < 0:
            number_of[each - lowest], arrived[count] = count, each
            count += 1
        numbers[place], known[place + 1] = number_of[each - lowest], count
    return numbers, arrived[:count].copy(), known


def _index(source: Ints, target: Ints, sources: int) -> tuple[Ints, Links]:
    """Each event's link, and the links."""
    pairs = source.astype(np.int64) << 32 | target
    _, since, link = np.unique(pairs, return_index=True, return_inverse=True)
    tail, head = source[since], target[since]
    start = np.searchsorted(tail, np.arange(sources + 1)).astype(np.int32)
    links = Links(start, head, since.astype(np.int32), _sieve(start, tail, head))
    return link.astype(np.int32), links


@compiled()
def _sieve(start: Ints, source: Ints, target: Ints) -> NDArray[np.uint64]:
    sieve = np.zeros(len(source), np.uint64)
    for link in range(len(source)):
        word, bit = _sieve_place(start, source[link], target[link])
        sieve[word] |= bit
    return sieve


@compiled(inline="always")
def _sieve_place(start: Ints, source: int, target: int) -> tuple[int, np.uint64]:
    spread = (target * 2654435761) & 0xFFFFFFFF
    word = start[source] + (spread * (start[source + 1] - start[source]) >> 32)
    return word, np.uint64(1) << np.uint64(target & 63)


@compiled(inline="always")
def has_linked(links: Links, source: int, target: int, now: int) -> bool:
    """Whether the pair is among the first `now` events. The source must have a link.

    The sieve settles about 63 in 64 of the other pairs without a search, which takes
    over a third off the time of training.
    """
    word, bit = _sieve_place(links.start, source, target)
    if not links.sieve[word] & bit:
        return False
    first, last = links.start[source], links.start[source + 1] - 1
    link = first + np.searchsorted(links.target[first:last], target)
    return (links.target[link] == target) & (links.since[link] < now)


@compiled()
def have_linked(links: Links, source: Ints, target: Ints, now: int) -> NDArray[np.bool]:
    """Which of the pairs are among the first `now` events."""
    found = np.zeros(len(source), np.bool_)
    for place, node in enumerate(source):
        if links.start[node] < links.start[node + 1]:
            found[place] = has_linked(links, node, target[place], now)
    return found
