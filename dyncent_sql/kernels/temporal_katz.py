"""Temporal Katz: the time-respecting walks into a node, fading with their age.

Béres, Pálovics, Oláh and Benczúr, "Temporal walk based centrality metric for graph
streams", 2018. A walk of k events counts β^k, halved for every half-life since it
began. Its events have strictly increasing times.

A lively exchange multiplies the walks with every message, and a long silence
divides them, both beyond the range of a float. So the sums are kept as logarithms
and given as shares.
"""

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.stream import Events, Times, instant_end


class TemporalKatz:
    """`half_life` is in the unit of the events' times."""

    def __init__(self, size: int, beta: float, half_life: float) -> None:
        self._log_beta, self._decay = np.log(beta), np.log(2) / half_life
        # The last entry sums the walks into all nodes.
        self._log_sum = np.full(size + 1, -np.inf)
        self._as_of = np.zeros(size + 1, np.int64)

    def feed(self, events: Events) -> None:
        _feed(events, self._log_beta, self._decay, self._log_sum, self._as_of)

    def scores(self, nodes: Ints) -> Floats:
        """Each node's share of all the walks so far. Silence does not change it."""
        age = self._as_of[-1] - self._as_of[nodes]
        return np.exp(self._log_sum[nodes] - self._decay * age - self._log_sum[-1])


@compiled()
def _feed(
    events: Events, log_beta: float, decay: float, log_sum: Floats, as_of: Times
) -> None:
    source, target, time = events
    carried, everyone = np.empty(len(time)), len(log_sum) - 1
    begin = 0
    while begin < len(time):
        end, now = instant_end(time, begin), time[begin]
        for event in range(begin, end):
            node = source[event]
            walks = log_sum[node] - decay * (now - as_of[node])
            carried[event] = log_beta + np.logaddexp(0.0, walks)
        for event in range(begin, end):
            for node in (np.int64(target[event]), everyone):
                walks = log_sum[node] - decay * (now - as_of[node])
                log_sum[node], as_of[node] = np.logaddexp(walks, carried[event]), now
        begin = end
