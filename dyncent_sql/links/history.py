"""The events that the link predictors learn from, and running one through them."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from dyncent_sql.backtest.loop import Columns, joined, pair_keys
from dyncent_sql.errors import NoRoom
from dyncent_sql.kernels.arrays import Ints
from dyncent_sql.kernels.timeline import Pairs, Timeline, have_linked, timeline_of
from dyncent_sql.store.session import Session

_BYTES_PER_EVENT = 70
"""What the timeline takes while it is built."""

_BATCH = 500_000
"""About how many events or predicted pairs one step of a backtest takes on."""


class Predictor(Protocol):
    def predict(self, now: int, count: int) -> Pairs:
        """The best pairs after the first `now` events. Time only moves forward."""


@dataclass(frozen=True)
class History:
    """A timeline, and the interval of each of its events."""

    timeline: Timeline
    interval_id: Ints
    directions: int
    """2 if every event is there in both directions, and otherwise 1."""

    def events_before(self, interval_id: int) -> int:
        return int(self.interval_id.searchsorted(np.int32(interval_id)))

    def batch_size(self, ids: list[int], top_links: int) -> int:
        events = self.events_before(ids[-1]) - self.events_before(ids[0] - 1)
        return max(1, _BATCH * len(ids) // max(events, top_links * len(ids), 1))

    def predict(self, model: Predictor, ids: list[int], top_links: int) -> Columns:
        """The pairs for each of these intervals, whose ids ascend."""
        return joined(self._predict_one(model, each, top_links) for each in ids)

    def _predict_one(self, model: Predictor, interval_id: int, count: int) -> Columns:
        line = self.timeline
        if now := self.events_before(interval_id):
            count = count or self._recent_pairs(now) // self.directions
            pairs = model.predict(now, count * self.directions)
            if self.directions == 2:
                pairs = _each_once(pairs, count)
        else:
            pairs = Pairs(line.source[:0], line.target[:0], np.zeros(0))
        return {
            "interval_id": np.full(len(pairs.score), interval_id, np.int32),
            "rank": np.arange(1, len(pairs.score) + 1, dtype=np.int32),
            "source_id": line.source_id[pairs.source],
            "target_id": line.target_id[pairs.target],
            "score": pairs.score,
            "is_former": have_linked(line.links, pairs.source, pairs.target, now),
        }

    def _recent_pairs(self, now: int) -> int:
        """How many pairs the interval of the last of `now` events has."""
        first = self.events_before(self.interval_id[now - 1])
        return len(np.unique(self.timeline.link[first:now]))


def _each_once(pairs: Pairs, count: int) -> Pairs:
    """The first pairs, without the reverse of one that comes earlier."""
    low, high = np.sort([pairs.source, pairs.target], axis=0)
    _, firsts = np.unique(pair_keys(low, high), return_index=True)
    kept = np.sort(firsts)[:count]
    return Pairs(pairs.source[kept], pairs.target[kept], pairs.score[kept])


def read_history(
    session: Session, until: int, bytes_per_node: int, since: int | None = None
) -> History:
    """The events before the interval `until`, if there is room to train on them."""
    if since is None:
        since = session.value("select min(interval_id) from internal.event_counts")
    size = session.run("links/history_size", since=since, until=until).fetchall()
    [(events, nodes, bipartite, symmetric)] = size
    needed = events * _BYTES_PER_EVENT + nodes * bytes_per_node
    resources = session.resources
    if needed > resources.for_arrays:
        limit = needed * resources.memory / resources.for_arrays
        raise NoRoom(
            f"Holding {events:,} events and their nodes in memory "
            f"takes --memory-limit {limit / 1e9 + 0.1:.1f}GB.\n"
            "Raise the limit, or keep fewer events with --kinds."
        )
    columns = session.fetch("links/list_events", since=since, until=until)
    timeline = timeline_of(columns["source_id"], columns["target_id"], bipartite)
    return History(timeline, columns["interval_id"], 1 + symmetric)
