"""Asking any model for its lists."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from dyncent_sql.backtest.loop import labelled
from dyncent_sql.forecast.models import MODELS
from dyncent_sql.forecast.task import START, Task
from dyncent_sql.store.session import Session


def predict(
    session: Session,
    wanted: dict[str, Any],
    store_lists: Callable[..., None],
    store_reasons: Callable[..., None],
    task: Task = START,
) -> None:
    """`wanted` has arrays of (model, measure, interval_id): one model, and the same
    intervals for each measure. The last two functions take rows to insert, the
    second after the kind of table that they are for."""
    name = wanted["model"][0]
    model = MODELS[name]
    source, _, function = model.source.partition(":")
    if not function:
        return store_lists(source, wanted=wanted, so_far=task.so_far)
    ask = getattr(import_module(f"dyncent_sql.{source}"), function)
    measures = list(dict.fromkeys(wanted["measure"]))
    given = [session, measures, sorted({*wanted["interval_id"].tolist()})]
    for rows in ask(*[name] * model.takes_name, *given, *[task] * model.takes_task):
        if isinstance(rows, tuple):
            store_reasons(rows[0], labelled(rows[1], model=name))
        else:
            store_lists("forecast/rank_lists", model=name, scores=rows)
