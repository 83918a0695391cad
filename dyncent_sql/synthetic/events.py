"""A seeded stream of invented interactions, one day at a time.

It has what makes real streams hard: heavy-tailed activity and popularity, a daily
and weekly rhythm, new nodes whose interest fades, bursts, and repeated pairs.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.errors import DyncentError

DAY = 86_400
START = 1_709_510_400
"""Monday 4 March 2024, 00:00 UTC."""

_EVENTS_PER_NODE = 4
_REPEAT_SHARE = 0.25
_BURST_SHARE = 0.12
_BURSTS_A_DAY = 3


class Day(NamedTuple):
    """Events in time order. Nodes are numbered in the order that they join."""

    source: NDArray[np.int64]
    target: NDArray[np.int64]
    time: NDArray[np.int64]


class _Crowd:
    def __init__(self, size: int, days: int, rng: np.random.Generator) -> None:
        self.rng = rng
        # A fifth are there from the start, and the rest join at a steady rate.
        self.joins = np.maximum(0, (np.arange(size) / size - 0.2) / 0.8 * days)
        self.activity = np.minimum(rng.pareto(1.6, size) + 0.3, 300)
        self.appeal = np.minimum(rng.pareto(0.95, size), size / 4) + 0.01
        self.lifetime = rng.lognormal(np.log(4), 1.5, size)
        self.mood = np.zeros(size)

    def wake(self, day: int) -> None:
        present = int(np.searchsorted(self.joins, day + 1))
        age = np.maximum(0, day - self.joins[:present])
        interest = 0.05 + np.exp(-age / self.lifetime[:present])
        self.mood[:present] *= 0.7
        self.mood[:present] += self.rng.normal(0, 0.5, present)
        self.acting = self.activity[:present] * interest
        self.drawing = self.appeal[:present] * interest * np.exp(self.mood[:present])

    def draw(self, weights: NDArray[np.float64], count: int) -> NDArray[np.int64]:
        totals = np.cumsum(weights)
        points = np.sort(self.rng.random(count)) * totals[-1]
        return self.rng.permutation(np.searchsorted(totals, points))

    def friends_of(self, nodes: NDArray[np.int64]) -> NDArray[np.int64]:
        """One of each node's few lasting contacts, among those who joined before."""
        which = self.rng.geometric(0.6, len(nodes))
        return (nodes * ((nodes + 7 * which) * 0.6180339887 % 1)).astype(np.int64)


def event_days(events: int, days: int, seed: int) -> Iterator[Day]:
    """Exactly `events` events over `days` days."""
    if events < 1 or days < 1:
        raise DyncentError("The numbers of events and days must be 1 or more.")
    rng = np.random.default_rng(seed)
    crowd = _Crowd(max(20, events // _EVENTS_PER_NODE), days, rng)
    volume = rng.lognormal(0, 0.25, days) * np.where(np.arange(days) % 7 < 5, 1, 0.7)
    for day, count in enumerate(rng.multinomial(events, volume / volume.sum())):
        crowd.wake(day)
        source = crowd.draw(crowd.acting, count)
        target = crowd.draw(crowd.drawing, count)
        second = _seconds_of_day(rng, count)
        sort = rng.random(count)
        repeats, bursting = sort < _REPEAT_SHARE, sort > 1 - _BURST_SHARE
        target[repeats] = crowd.friends_of(source[repeats])

        stars = crowd.draw(np.sqrt(crowd.drawing), _BURSTS_A_DAY)
        onsets = _seconds_of_day(rng, _BURSTS_A_DAY)
        burst = rng.choice(
            _BURSTS_A_DAY, bursting.sum(), p=rng.dirichlet(np.ones(_BURSTS_A_DAY) / 2)
        )
        # A burst fades within hours, and leaves its star more visible for days.
        room = 1 - np.exp(-(DAY - onsets[burst]) / 7200)
        delay = -7200 * np.log1p(-rng.random(len(burst)) * room)
        target[bursting] = stars[burst]
        second[bursting] = onsets[burst] + delay.astype(np.int64)
        crowd.mood[stars] += 2

        order = np.argsort(second, kind="stable")
        yield Day(source[order], target[order], START + day * DAY + second[order])


def _seconds_of_day(rng: np.random.Generator, count: int) -> NDArray[np.int64]:
    busy = 1 + 0.8 * np.cos((np.arange(24) - 16) / 24 * 2 * np.pi)
    hours = rng.choice(24, count, p=busy / busy.sum())
    return hours * 3600 + rng.integers(0, 3600, count)
