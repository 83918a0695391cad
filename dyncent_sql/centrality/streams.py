"""The temporal measures: replaying history, and reading scores at intervals' ends."""

from collections.abc import Iterable, Iterator

import numpy as np

from dyncent_sql.centrality.measures import families_of
from dyncent_sql.centrality.parameters import read_parameters
from dyncent_sql.centrality.scoring import Scores
from dyncent_sql.kernels.arrays import bounds_of
from dyncent_sql.kernels.stream import Events, StreamKernel
from dyncent_sql.store.session import Session

EVENTS_AT_ONCE = 1_000_000


class Replay:
    """Scores graphs in order of time. It reads the events between them too. Each
    is scored when the share `passed` of its interval is over."""

    def __init__(
        self, session: Session, measures: Iterable[str], last_id: int, passed: float = 1
    ) -> None:
        families = families_of(measures)
        values = read_parameters(session, families)
        [(self.lowest, size)] = session.run("centrality/span_node_ids").fetchall()
        self.kernels: dict[str, StreamKernel] = {
            each.names[0]: each.function()(size, *map(values.get, each.settings))
            for each in families
        }
        self.history = _history(session, last_id, self.lowest, passed)
        self.upcoming = next(self.history, None)

    def add_to(self, scores: Scores, measures: Iterable[str]) -> None:
        columns = {name: np.empty(len(scores.node_id)) for name in measures}
        bounds = bounds_of(scores.interval_id)
        for rows in map(slice, bounds, bounds[1:]):
            while self.upcoming and self.upcoming[0] <= scores.interval_id[rows.start]:
                for kernel in self.kernels.values():
                    kernel.feed(self.upcoming[1])
                self.upcoming = next(self.history, None)
            members = scores.node_id[rows] - self.lowest
            for name, column in columns.items():
                column[rows] = self.kernels[name].scores(members)
        scores.columns |= columns


def _history(
    session: Session, last_id: int, lowest: int, passed: float
) -> Iterator[tuple[int, Events]]:
    """Each interval's events, oldest first, with nodes numbered from `lowest`."""
    spans = session.run(
        "centrality/cut_history", last_id=last_id, size=EVENTS_AT_ONCE, passed=passed
    )
    for ids, ends, since in spans.fetchall():
        found = session.fetch("centrality/list_events", since=since, until=ends[-1])
        source, target, time = found.values()
        cuts = np.searchsorted(time, [since, *ends])
        for interval_id, own in zip(ids, map(slice, cuts, cuts[1:]), strict=True):
            yield (
                interval_id,
                Events(source[own] - lowest, target[own] - lowest, time[own]),
            )
