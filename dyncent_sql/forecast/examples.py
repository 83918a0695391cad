"""What the learned model is fitted to: candidates, their features and the truth."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from dyncent_sql.backtest.loop import Columns, pair_keys, taken
from dyncent_sql.backtest.ranker import Examples
from dyncent_sql.forecast.batches import lists_that_fit
from dyncent_sql.forecast.features import features_of
from dyncent_sql.forecast.task import Task
from dyncent_sql.kernels.arrays import Floats, bounds_of
from dyncent_sql.store.session import Session


def examples_of(
    session: Session, measures: list[str], interval_ids: list[int], task: Task
) -> Iterator[tuple[str, Examples]]:
    """The candidates of these intervals, for each measure that has some. `truth` is a
    node's part of the relevance in the predicted interval."""
    parts = [*_features(session, measures, interval_ids, task)]
    truths = session.fetch(
        "forecast/list_truths",
        measures=measures,
        interval_ids=interval_ids,
        ahead=task.ahead,
    )
    for series, measure in enumerate(measures):
        columns = zip(*(part.pop(0)[1:] for part in parts), strict=True)
        found = Examples(task.features, *map(np.concatenate, columns))
        del columns
        if len(found.node_id):
            truth = _truth(found, taken(truths, truths["series"] == series))
            yield measure, found._replace(truth=truth)


def _features(
    session: Session, measures: list[str], ids: list[int], task: Task
) -> Iterator[list[Examples]]:
    """Those of each measure, for one run of the intervals after another. A backtest's
    latest are stored, so that a new interval reads few events."""
    first_stored = ids[-1] + 1
    if task.is_stored:
        first_stored = session.value("from internal.recent_intervals order by 1")
    older = [each for each in ids if each < first_stored]
    size = max(lists_that_fit(session) // len(measures) // 2, 8)
    for start in range(0, len(older), size):
        yield [*features_of(session, measures, older[start : start + size], task)]
    if first_stored <= ids[-1]:
        asked = {"measures": measures, "first_id": ids[0], "last_id": ids[-1]}
        rows = session.fetch("forecast/features/list_stored", **asked)
        bounds = rows.pop("series").searchsorted(range(len(measures) + 1))
        stored = Examples.of(rows)
        yield [stored.part(slice(*ends)) for ends in pairwise(bounds)]


def _truth(examples: Examples, relevant: Columns) -> Floats:
    keys = pair_keys(relevant["list_id"], relevant["node_id"])
    if not len(keys):
        return examples.truth
    order = np.argsort(keys)
    keys, relevance = keys[order], relevant["relevance"][order]
    bounds = bounds_of(keys >> 32)
    parts = relevance / np.add.reduceat(relevance, bounds[:-1]).repeat(np.diff(bounds))
    asked = pair_keys(examples.list_id, examples.node_id)
    rows = keys.searchsorted(asked).clip(max=len(keys) - 1)
    return parts[rows] * (keys[rows] == asked)
