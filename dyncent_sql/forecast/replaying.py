"""A forecast as of any moment, with the earlier ones that it is judged by."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from dyncent_sql.backtest.loop import Columns, joined
from dyncent_sql.forecast.calibration import calibrated
from dyncent_sql.forecast.predicting import predict
from dyncent_sql.forecast.so_far import with_lists_so_far
from dyncent_sql.forecast.task import Task
from dyncent_sql.store.session import Session


def replay_task(
    session: Session,
    task: Task,
    origin_id: int,
    asked: Mapping[str, list[str]],
    store: Callable[..., None],
) -> None:
    """Make the lists of the interval `origin_id` and of those before it, for each
    model's measures. `store` takes rows for the tables of the result `standing`."""
    ids = session.fetch(
        "forecast/replayed_intervals", origin_id=origin_id, whole=task.is_start
    )["interval_id"]
    store_terms = partial(store, "standing_terms")
    with replayed(session, task, ids, asked, store_terms) as (_, found):
        found |= {"origin_id": origin_id, "ahead": task.ahead}
        store("standing_lists", "forecast/list_standing", **found)
        store("standing_records", "forecast/score_replay", **found)


@contextmanager
def replayed(
    session: Session,
    task: Task,
    ids: np.ndarray,
    asked: Mapping[str, list[str]],
    store_terms: Callable[..., None],
) -> Iterator[tuple[Task, dict[str, Any]]]:
    """The task with its `so_far`; and the `wanted` lists, the table that holds those
    `lists`, their `chances` and `top_k`."""
    top_k = session.value("select top_k from internal.config")
    units = [_units(*each, ids) for each in asked.items()]
    wanted = joined(units)
    measures = list(dict.fromkeys(wanted["measure"]))
    with (
        with_lists_so_far(session, task, measures, ids.tolist()) as task,
        session.temporary("forecast/no_rows", like="internal.forecast_lists") as lists,
    ):
        for each in units:
            predict(session, each, partial(session.insert, lists), store_terms, task)
        chances = calibrated(session, wanted, top_k, lists, task)
        yield (
            task,
            {"wanted": wanted, "lists": lists, "chances": chances, "top_k": top_k},
        )


def _units(model: str, measures: list[str], ids: np.ndarray) -> Columns:
    return {
        "model": np.full(len(measures) * len(ids), model, object),
        "measure": np.array(measures, object).repeat(len(ids)),
        "interval_id": np.tile(ids, len(measures)).astype(np.int32),
    }
