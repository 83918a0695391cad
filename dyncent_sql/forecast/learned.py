"""The model `learned`: the shared ranker, on the features that SQL makes."""

import json
from collections.abc import Iterator
from functools import cache
from importlib import resources

import numpy as np

from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.loop import Columns, joined
from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.backtest.schedule import Refit, Schedule, runs
from dyncent_sql.forecast.fallback import PREVIOUS, previous_is_safer
from dyncent_sql.store.session import Session

Defaults = dict[str, dict[str, dict[str, float]]]
"""Weights by kind of graph ("single" or "windowed"), measure or "any", and feature."""

_STRENGTH = 2.5
"""How hard the weights are pulled to the defaults; one interval's list pulls by 1."""

_LONGEST_WINDOW = 24
"""The edge features look this far back, so they cannot tell what a longer one drops."""


@cache
def default_weights() -> Defaults:
    """As `python -m benchmarks.fit_default_weights` wrote them."""
    file = resources.files("dyncent_sql.forecast") / "default_weights.json"
    return json.loads(file.read_text(encoding="utf-8"))


def examples_of(
    session: Session, measures: list[str], interval_ids: list[int]
) -> dict[str, Examples]:
    """The candidates of these intervals, for each measure that has some."""
    columns = session.fetch(
        "forecast/list_examples", measures=measures, interval_ids=interval_ids
    )
    series = columns.pop("series")
    every = Examples.of(columns)
    return {measures[series[rows.start]]: every.part(rows) for rows in runs(series)}


def predict(
    session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    [(top_k, window)] = session.rows("select top_k, window_size from internal.config")
    defaults = default_weights()["single" if window == 1 else "windowed"]
    schedule = Schedule(session, interval_ids)
    found = examples_of(session, measures, schedule.needed_ids)
    scored, fitted = [], []
    for measure, examples in found.items():
        prior = defaults.get(measure, defaults["any"])
        for refit in schedule.refits(examples.list_id):
            weights = _fit(examples, refit, prior, top_k, window)
            served = examples.part(refit.served)
            scores = ranker.scores(served, weights)
            rows = {"list_id": served.list_id, "node_id": served.node_id}
            scored.append(_labelled(measure, rows | {"score": scores}))
            lists = np.unique(served.list_id).tolist()
            rows = ranker.weight_rows(lists, [weights] * len(lists))
            fitted.append(_labelled(measure, rows))
    for rows in map(joined, filter(None, (scored, fitted))):
        is_wanted = np.isin(rows["interval_id"], interval_ids)
        yield {name: column[is_wanted] for name, column in rows.items()}


def _fit(
    examples: Examples, refit: Refit, prior: Weights, top_k: int, window: int
) -> Weights:
    if window <= _LONGEST_WINDOW:
        past = examples.part(refit.past)
        weighted = past._replace(truth=past.truth * refit.recency)
        weights = ranker.fit(weighted, prior, _STRENGTH)
        if not previous_is_safer(weighted, weights, refit.recency, top_k):
            return weights
    return dict.fromkeys(examples.names, 0.0) | PREVIOUS


def _labelled(measure: str, rows: Columns) -> Columns:
    ids = rows.pop("list_id")
    return {"measure": np.full(len(ids), measure, object), "interval_id": ids} | rows
