"""The top lists of the first part of some intervals."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

import numpy as np

from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.centrality.scoring import joined, score_edges
from dyncent_sql.centrality.streams import Replay
from dyncent_sql.forecast.task import Task
from dyncent_sql.kernels.arrays import runs
from dyncent_sql.store.session import Session

_BATCH_EVENTS = 500_000


@contextmanager
def with_lists_so_far(
    session: Session, task: Task, measures: list[str], interval_ids: list[int]
) -> Iterator[Task]:
    """The task with its `so_far`, for intervals in ascending order."""
    if not task.passed:
        yield task
        return
    [(depth, undirected)] = session.rows(
        "select list_depth, undirected from internal.config"
    )
    temporal = [name for name in measures if MEASURES[name].is_temporal]
    others = [name for name in measures if name not in temporal]
    replay = temporal and Replay(session, temporal, interval_ids[-1], task.passed)
    lists = []
    with session.progress("Scoring intervals so far", len(interval_ids)) as advance:
        for batch in _batches(session, interval_ids):
            edges = session.fetch(
                "forecast/list_edges_so_far", interval_ids=batch, passed=task.passed
            )
            scores = score_edges(session, edges, others, Event())
            if undirected:
                scores.count_pairs_once()
            if replay:
                replay.add_to(scores, temporal)
            lists += [(name, scores.shortlist(name, depth)) for name in measures]
            advance(len(batch))
    query = "centrality/rank_shortlists"
    with session.temporary(query, depth=depth, **joined(lists)) as table:
        yield task._replace(so_far=table)


def _batches(session: Session, interval_ids: list[int]) -> list[list[int]]:
    graphs = session.run("graph/graph_events_read").fetchall()
    sizes = {interval_id: events for interval_id, _, events in graphs}
    numbers = np.cumsum([sizes.get(each, 0) for each in interval_ids]) // _BATCH_EVENTS
    return [interval_ids[run] for run in runs(numbers)]
