"""Temporal PageRank: random walks that follow events in the order they happened.

Rozenshtein and Gionis, "Temporal PageRank", 2016, with the update of the authors'
own implementation. The paper takes events one at a time. Here the events of one
instant happen together: a walk takes at most one of them, and a node's
simultaneous events share equally what they would carry in turn.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.stream import Events, instant_end


class TemporalPageRank:
    """`stay` is the share of the walks waiting at a node that let an event pass."""

    def __init__(self, size: int, damping: float = 0.85, stay: float = 0.0) -> None:
        self._damping, self._stay = damping, stay
        self._visits, self._waiting = np.zeros(size), np.zeros(size)
        self._sent, self._total = np.zeros(size, np.int32), 0.0

    def feed(self, events: Events) -> None:
        self._total += _feed(
            events, self._damping, self._stay, self._visits, self._waiting, self._sent
        )

    def scores(self, nodes: Ints) -> Floats:
        """Each node's share of all the visits so far."""
        return self._visits[nodes] / self._total


@compiled()
def _feed(
    events: Events,
    damping: float,
    stay: float,
    visits: Floats,
    waiting: Floats,
    sent: Ints,
) -> float:
    source, target, time = events
    carried, fresh = np.empty(len(time)), 1 - damping
    begin = 0
    while begin < len(time):
        end = instant_end(time, begin)
        for event in range(begin, end):
            sent[source[event]] += 1
        for event in range(begin, end):
            turns = sent[source[event]]
            mean_left = (1 - stay**turns) / (1 - stay) / turns
            carried[event] = damping * (fresh + waiting[source[event]] * mean_left)
        for event in range(begin, end):
            waiting[source[event]] *= stay
            sent[source[event]] = 0
        for event in range(begin, end):
            visits[source[event]] += fresh
            visits[target[event]] += carried[event]
            waiting[target[event]] += carried[event] * (1 - stay)
        begin = end
    return fresh * len(time) + carried.sum()
