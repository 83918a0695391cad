"""The model `learned`: the shared ranker, on the features that SQL makes."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache
from importlib import resources

import numpy as np

from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.loop import Columns, joined
from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.backtest.schedule import Refit, Schedule, runs
from dyncent_sql.forecast.fallback import baseline_is_safer
from dyncent_sql.forecast.task import Task
from dyncent_sql.store.session import Session

Defaults = dict[str, dict[str, dict[str, float]]]
"""Weights by `kind_of` task and graph, by measure or "any", and by feature."""

FITTED_TASKS = (
    *(Task(passed) for passed in (0, 0.08, 0.25, 0.55, 0.85)),
    *(Task(0.75, 1), Task(0, 2), Task(0.5, 3)),
)
"""The tasks that have default weights. Any other starts from the nearest one's."""

_STRENGTH = 2.5
"""How hard the weights are pulled to the defaults; one interval's list pulls by 1."""

_LONGEST_WINDOW = 24
"""The edge features look this far back, so they cannot tell what a longer one drops."""


@cache
def default_weights() -> Defaults:
    """As `python -m benchmarks.fit_default_weights` wrote them."""
    file = resources.files("dyncent_sql.forecast") / "default_weights.json"
    return json.loads(file.read_text(encoding="utf-8"))


def kind_of(task: Task, window: int) -> str:
    near = min(
        (each for each in FITTED_TASKS if bool(each.ahead) == bool(task.ahead)),
        key=lambda each: (
            4 * abs(each.passed - task.passed) + abs(each.ahead - task.ahead)
        ),
    )
    graph = "single" if window == 1 else "windowed"
    return f"{graph}, {near.passed:.0%} in, {near.ahead} ahead"


def examples_of(
    session: Session, measures: list[str], interval_ids: list[int], task: Task
) -> dict[str, Examples]:
    """The candidates of these intervals, for each measure that has some."""
    asked = {"measures": measures, "interval_ids": interval_ids} | task._asdict()
    with ExitStack() as stack:

        def kept(query: str, **more: str) -> str:
            return stack.enter_context(session.temporary(query, **asked, **more))

        if task.is_stored:
            features = "internal.forecast_features"
        elif task.is_start:
            features = kept(
                "forecast/list_features", wanted=kept("forecast/list_wanted")
            )
        else:
            features = kept(
                "forecast/list_features_at",
                wanted=kept("forecast/list_wanted"),
                sizes=kept("forecast/count_stretches"),
            )
        columns = session.fetch("forecast/list_examples", features=features, **asked)
    series = columns.pop("series")
    every = Examples.of(columns)
    return {measures[series[rows.start]]: every.part(rows) for rows in runs(series)}


def predict(
    session: Session, measures: list[str], interval_ids: list[int], task: Task
) -> Iterator[Columns]:
    [(top_k, window)] = session.rows("select top_k, window_size from internal.config")
    defaults = default_weights()[kind_of(task, window)]
    schedule = Schedule(session, interval_ids, task.ahead)
    ids = schedule.needed_ids if task.is_stored else interval_ids
    scored, fitted = [], []
    for measure, examples in examples_of(session, measures, ids, task).items():
        prior = defaults.get(measure, defaults["any"])
        latest = "share_so_far" if _has_begun(task, window) else "share_last"
        for refit in schedule.refits(examples.list_id):
            weights = _fit(examples, refit, prior, {latest: 1.0}, top_k, window)
            served = examples.part(refit.served)
            scores = ranker.scores(served, weights)
            rows = {"list_id": served.list_id, "node_id": served.node_id}
            scored.append(_labelled(measure, rows | {"score": scores}))
            lists = np.unique(served.list_id).tolist()
            if task.is_stored:
                rows = ranker.weight_rows(lists, [weights] * len(lists))
                fitted.append(_labelled(measure, rows))
            elif lists[-1] == interval_ids[-1]:
                fitted.append(_labelled(measure, _terms(served, weights, task.ahead)))
    for rows in map(joined, filter(None, (scored, fitted))):
        is_wanted = np.isin(rows["interval_id"], interval_ids) | (not task.is_stored)
        yield {name: column[is_wanted] for name, column in rows.items()}


def _has_begun(task: Task, window: int) -> bool:
    """Whether the standings so far are the baseline to fall back on."""
    return task.passed > (0.5 if task.ahead and window == 1 else 0)


def _fit(
    examples: Examples,
    refit: Refit,
    prior: Weights,
    baseline: Weights,
    top_k: int,
    window: int,
) -> Weights:
    if window <= _LONGEST_WINDOW:
        past = examples.part(refit.past)
        weighted = past._replace(truth=past.truth * refit.recency)
        weights = ranker.fit(weighted, prior, _STRENGTH)
        if not baseline_is_safer(weighted, weights, baseline, refit.recency, top_k):
            return weights
    return dict.fromkeys(examples.names, 0.0) | dict(baseline)


def _terms(served: Examples, weights: Weights, ahead: int) -> Columns:
    """As in `internal.list_terms`, for the last list, with the weights beside them."""
    last = served.part(runs(served.list_id - served.list_id[0])[-1])
    rows = ranker.weight_rows(last.list_id + ahead, [weights] * len(last.list_id))
    terms = (last.features - last.features.mean(axis=0)) * last.vector(weights)
    return rows | {"node_id": last.node_id.repeat(len(weights)), "term": terms.ravel()}


def _labelled(measure: str, rows: Columns) -> Columns:
    ids = rows.pop("list_id")
    return {"measure": np.full(len(ids), measure, object), "interval_id": ids} | rows
