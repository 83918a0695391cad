"""A forecast as of any moment, with the earlier ones that it is judged by."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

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
        "forecast/replayed_intervals",
        origin_id=origin_id,
        ahead=task.ahead,
        whole=task.is_start,
    )["interval_id"]

    def store_reasons(kind: str, rows: Columns) -> None:
        store(f"standing_{kind}", rows)

    with replayed(session, task, ids, asked, store_reasons) as (task, wanted, lists):
        top_k = session.value("select top_k from internal.config")
        last = {
            name: column[wanted["interval_id"] == origin_id]
            for name, column in wanted.items()
        }
        chances = calibrated(session, last, top_k, lists, task)
        shared = {"lists": lists, "origin_id": origin_id, "ahead": task.ahead}
        store("standing_lists", "forecast/list_standing", chances=chances, **shared)
        shared |= {"wanted": wanted, "top_k": top_k}
        store("standing_records", "forecast/score_replay", **shared)


@contextmanager
def replayed(
    session: Session,
    task: Task,
    ids: np.ndarray,
    asked: Mapping[str, list[str]],
    store_reasons: Callable[..., None],
) -> Iterator[tuple[Task, Columns, str]]:
    """The task with its `so_far`, the lists that are wanted, and a table of them."""
    units = [_units(*each, ids) for each in asked.items()]
    wanted = joined(units)
    measures = list(dict.fromkeys(wanted["measure"]))
    with (
        with_lists_so_far(session, task, measures, ids.tolist()) as task,
        session.temporary("forecast/no_rows", like="internal.forecast_lists") as lists,
    ):
        for each in units:
            predict(session, each, partial(session.insert, lists), store_reasons, task)
        yield task, wanted, lists


def _units(model: str, measures: list[str], ids: np.ndarray) -> Columns:
    return {
        "model": np.full(len(measures) * len(ids), model, object),
        "measure": np.array(measures, object).repeat(len(ids)),
        "interval_id": np.tile(ids, len(measures)).astype(np.int32),
    }
