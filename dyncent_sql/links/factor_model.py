"""The thesis's link predictor: a factor model that moves along a timeline."""

import numpy as np

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.sgd import (
    Examples,
    Factors,
    Rule,
    count_links,
    train,
    zero_rows,
)
from dyncent_sql.kernels.timeline import Pairs, Timeline
from dyncent_sql.kernels.top_pairs import top_pairs
from dyncent_sql.settings.sgd import Sgd

_SPREAD = 0.01
"""Factors start evenly spread between minus and plus this."""

_STEPS_AT_ONCE = 20_000_000
"""A kernel call cannot be interrupted, so each is kept to a fraction of a second."""


class FactorModel:
    """Every random choice follows from the seed and a node's or an event's number."""

    def __init__(self, timeline: Timeline, sgd: Sgd) -> None:
        self.timeline, self.sgd = timeline, sgd
        self.now = 0
        self.degree = np.zeros(len(timeline.source_id), np.int32)
        self.columns = sgd.dimension + 2 * sgd.biased
        self._forget()
        self.rule = Rule(
            np.float32(sgd.learning_rate),
            np.float32(sgd.regularization),
            sgd.negatives,
            sgd.biased,
            sgd.sigmoid,
            timeline.bipartite,
        )

    def predict(self, now: int, count: int) -> Pairs:
        """The best pairs after the first `now` events. Time only moves forward."""
        self.learn(now)
        p, q = self._known()
        if not (np.isfinite(p).all() and np.isfinite(q).all()):
            raise Undefined(
                f"SGD diverged at a learning rate of {self.sgd.learning_rate:g}"
            )
        pairs = top_pairs(p, q, count, loops=self.timeline.bipartite)
        if self.sgd.sigmoid:
            return pairs._replace(score=np.exp(-np.logaddexp(0, -pairs.score)))
        return pairs

    def learn(self, now: int) -> None:
        if now == self.now:
            return
        if self.sgd.batch:
            self._move_to(now)
            self._retrain()
        else:
            events = np.arange(self.now, now, dtype=np.int32)
            self._train(events, events + 1, self._move_to(now), events)

    def state(self) -> Factors:
        """All that has been learned, for `resume`."""
        return np.concatenate(self._known()).ravel()

    def resume(self, now: int, state: Factors) -> None:
        """Carry on from the state that a model had after the same `now` events."""
        self._move_to(now)
        p, q = self._known()
        p[:], q[:] = np.split(state.reshape(-1, self.columns), [len(p)])

    def _known(self) -> tuple[Factors, Factors]:
        return (
            self.p[: self.timeline.sources[self.now], : self.columns],
            self.q[: self.timeline.targets[self.now], : self.columns],
        )

    def _forget(self) -> None:
        self.p = self._untrained(len(self.timeline.source_id), role=0)
        self.q = self._untrained(len(self.timeline.target_id), role=1)

    def _untrained(self, nodes: int, role: int) -> Factors:
        random = np.random.default_rng([self.sgd.seed, role])
        unit = random.random((nodes, self.sgd.dimension), np.float32)
        factors = zero_rows(nodes, self.columns)
        factors[:, 2 * self.sgd.biased : self.columns] = (2 * unit - 1) * _SPREAD
        if self.sgd.biased:
            factors[:, 1 - role] = 1
        return factors

    def _move_to(self, now: int) -> np.ndarray:
        """Pass the events up to `now`, and give their sources' degrees after each."""
        line, passed = self.timeline, slice(self.now, now)
        is_new = line.links.since[line.link[passed]] == np.arange(self.now, now)
        self.now = now
        return count_links(line.source[passed], is_new, self.degree)

    def _retrain(self) -> None:
        self._forget()
        since = self.timeline.links.since
        firsts = since[since < self.now]
        random = np.random.default_rng([self.sgd.seed, 2])
        for _ in range(self.sgd.epochs):
            events = random.permutation(firsts)
            self._train(
                events,
                np.full_like(events, self.now),
                self.degree[self.timeline.source[events]],
                random.integers(2**31, size=len(events)),
            )

    def _train(
        self, events: np.ndarray, now: np.ndarray, degree: np.ndarray, draws: np.ndarray
    ) -> None:
        line = self.timeline
        at_once = _STEPS_AT_ONCE // (self.sgd.negatives + 20)
        for first in range(0, len(events), at_once):
            part = slice(first, first + at_once)
            pool = line.targets[now[part]]
            examples = Examples(
                line.source[events[part]],
                line.target[events[part]],
                now[part],
                pool,
                pool - degree[part] - (not line.bipartite),
                draws[part].astype(np.int64) + (self.sgd.seed << 31),
            )
            train(self.p, self.q, examples, line.links, self.rule)
