"""The temporal measures: replaying history, and reading scores at intervals' ends."""

from collections.abc import Iterator

import numpy as np

from dyncent_sql.centrality.measures import families_of
from dyncent_sql.centrality.parameters import read_parameters
from dyncent_sql.centrality.scoring import Scores
from dyncent_sql.kernels.grouping import bounds_of
from dyncent_sql.kernels.stream import Events, StreamKernel
from dyncent_sql.store.session import Session

EVENTS_AT_ONCE = 1_000_000


def replay(
    session: Session, batches: list[tuple[list[str], list[int]]]
) -> Iterator[Scores]:
    """For each batch of measures and intervals, the scores of its graphs' nodes.

    The events of intervals that are not pending are read too, but nothing more.
    """
    families = families_of(name for measures, _ in batches for name in measures)
    values = read_parameters(session, families)
    [(lowest, size)] = session.run("centrality/span_node_ids").fetchall()
    kernels: dict[str, StreamKernel] = {
        each.names[0]: each.function()(size, *map(values.get, each.settings))
        for each in families
    }
    history = _history(session, batches[-1][1][-1], lowest)
    upcoming = next(history, None)
    for measures, interval_ids in batches:
        nodes = session.fetch("centrality/list_nodes", interval_ids=interval_ids)
        scores = Scores(nodes.pop("interval_id"), nodes.pop("node_id"), nodes)
        for name in measures:
            scores.columns[name] = np.empty(len(scores.node_id))
        bounds = bounds_of(scores.interval_id)
        for rows in map(slice, bounds, bounds[1:]):
            while upcoming and upcoming[0] <= scores.interval_id[rows.start]:
                for kernel in kernels.values():
                    kernel.feed(upcoming[1])
                upcoming = next(history, None)
            for name in measures:
                members = scores.node_id[rows] - lowest
                scores.columns[name][rows] = kernels[name].scores(members)
        yield scores


def _history(
    session: Session, last_id: int, lowest: int
) -> Iterator[tuple[int, Events]]:
    """Each interval's events, oldest first, with nodes numbered from `lowest`."""
    spans = session.run("centrality/cut_history", last_id=last_id, size=EVENTS_AT_ONCE)
    for ids, ends, since in spans.fetchall():
        found = session.fetch("centrality/list_events", since=since, until=ends[-1])
        source, target, time = found.values()
        cuts = np.searchsorted(time, [since, *ends])
        for interval_id, own in zip(ids, map(slice, cuts, cuts[1:]), strict=True):
            yield (
                interval_id,
                Events(source[own] - lowest, target[own] - lowest, time[own]),
            )
