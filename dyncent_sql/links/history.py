"""Reading the events that the link predictors learn from."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from dyncent_sql.errors import DyncentError
from dyncent_sql.kernels.graph import Ints
from dyncent_sql.kernels.timeline import Timeline, timeline_of
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.store.session import Session

_BYTES_PER_EVENT = 70
"""What the timeline takes while it is built."""


@dataclass(frozen=True)
class History:
    """A timeline, and the interval of each of its events."""

    timeline: Timeline
    interval_id: Ints

    def events_before(self, interval_id: int) -> int:
        return int(self.interval_id.searchsorted(np.int32(interval_id)))

    def recent_pairs(self, now: int) -> int:
        """How many pairs the interval of the last of `now` events has."""
        first = self.events_before(self.interval_id[now - 1])
        return len(np.unique(self.timeline.link[first:now]))


def read_history(session: Session, until: int, sgd: Sgd) -> History:
    """The events before the interval `until`, if there is room to train on them."""
    size = session.run("links/history_size", until=until).fetchall()
    [(events, nodes, bipartite)] = size
    require_room(session, events * _BYTES_PER_EVENT + nodes * sgd.bytes_per_node)
    columns: Any = session.run("links/list_events", until=until).fetchnumpy()
    timeline = timeline_of(columns["source_id"], columns["target_id"], bipartite)
    return History(timeline, columns["interval_id"])


def require_room(session: Session, needed: int) -> None:
    """Refuse arrays of this many bytes if the memory limit has no room for them."""
    resources = session.resources
    if needed > resources.for_arrays:
        limit = needed * resources.memory / resources.for_arrays
        raise DyncentError(
            "Link prediction keeps every event and node in memory, and here that "
            f"takes --memory-limit {limit / 1e9 + 0.1:.1f}GB.\n"
            "Raise the limit, or keep fewer events with --kinds."
        )
