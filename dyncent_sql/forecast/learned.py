"""The model `learned`: SQL makes the features and scores, and this fits the weights."""

import json
from functools import cache
from importlib import resources

import numpy as np

from dyncent_sql.backtest.schedule import Refit, Schedule
from dyncent_sql.forecast.examples import Examples, examples_of
from dyncent_sql.forecast.fallback import previous_is_safer, previous_weights
from dyncent_sql.kernels.ranking import Floats, fit_ranking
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


def predict(session: Session, measures: list[str], interval_ids: list[int]) -> None:
    [(top_k, window)] = session.rows("select top_k, window_size from internal.config")
    defaults = default_weights()["single" if window == 1 else "windowed"]
    schedule = Schedule(
        session.arrays("from replay_intervals")["interval_id"],
        interval_ids[0],
        interval_ids[-1],
    )
    with session.transaction():
        if session.run("forecast/lacks_features").fetchall()[0][0]:
            session.run("forecast/keep_features", top_k=top_k)
        found = examples_of(session, measures, schedule.since_id, interval_ids[-1])
        keys, fitted = [], []
        for measure, examples in found.items():
            by_name = defaults.get(measure, defaults["any"])
            prior = np.array([by_name[name] for name in examples.names])
            for refit in schedule.refits(examples.interval_id):
                served = np.unique(examples.interval_id[refit.served])
                keys += [(measures.index(measure), each) for each in served]
                weights = _fit(examples, refit, prior, top_k, window)
                fitted += [weights] * len(served)
        if fitted:
            _keep(session, measures, examples.names, np.array(keys), np.array(fitted))


def _fit(
    examples: Examples, refit: Refit, prior: Floats, top_k: int, window: int
) -> Floats:
    if window > _LONGEST_WINDOW:
        return previous_weights(examples)
    past = examples.part(refit.past)
    weighted = past._replace(truth=past.truth * refit.recency)
    weights = fit_ranking(
        past.features, weighted.truth, past.interval_id, prior, _STRENGTH
    )
    if previous_is_safer(weighted, weights, refit.recency, top_k):
        return previous_weights(examples)
    return weights


def _keep(
    session: Session,
    measures: list[str],
    features: list[str],
    keys: np.ndarray,
    weights: Floats,
) -> None:
    """`keys` has the measure's place and the interval for each row of `weights`."""
    with session.table(
        "new_weights",
        series=keys[:, 0].repeat(len(features)),
        interval_id=keys[:, 1].repeat(len(features)),
        place=np.tile(np.arange(len(features)), len(keys)),
        weight=weights.ravel(),
    ):
        session.run("forecast/keep_weights", measures=measures, features=features)
