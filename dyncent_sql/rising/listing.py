"""The list of who is rising at one cutoff."""

from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from dyncent_sql.backtest.ranker import Weights
from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.rising.learned import default_weights
from dyncent_sql.rising.plan import Plan
from dyncent_sql.rising.predictors import Predictors
from dyncent_sql.store.session import Session


def temporary_list(session: Session, plan: Plan) -> AbstractContextManager[str]:
    """The name of a table like `internal.rising_list`, which is left as it is."""
    params, _ = _predict(session, plan)
    return session.temporary("rising/make_list", plan=plan.text(), options="", **params)


def _store(session: Session, work: Work) -> None:
    [variant] = work.missing
    params, weights = _predict(session, Plan.read(variant.key["plan"]))
    work.store(session, "rising_list", "rising/make_list", **params, **variant.key)
    if weights:
        prior = default_weights()
        rows = {
            "feature": np.array(list(weights)),
            "weight": np.array(list(weights.values())),
            "default_weight": np.array([prior.get(each, 0.0) for each in weights]),
        }
        key = {name: np.full(len(weights), text) for name, text in variant.key.items()}
        work.store(session, "rising_weights", rows | key)


def _predict(session: Session, plan: Plan) -> tuple[dict[str, Any], Weights]:
    """The parameters of `make_list`, and the weights of `learned`."""
    [model], [windows], [depth] = plan.models, plan.windows, plan.lengths
    names = ("node_id", "recent", "total", "recent_weight", "total_weight")
    predictors = Predictors(session, plan)
    [(cutoff, found, weights)] = predictors.predict(
        session, windows, plan.cutoffs.times(), names
    )
    counts = {name: found[name] for name in names}
    return {
        "candidates": counts | {"score": found[model]},
        "model": model,
        "cutoff": cutoff,
        "past": windows[0],
        "future": windows[1],
        "depth": depth,
    }, weights


RISING_LIST = Result(
    "rising_list",
    reads=("events", "weighted", "time_zone", "list_depth"),
    reach="everything",
    per=("plan", "options"),
    over=ONCE,
    tables={
        "rising_list": "model varchar, cutoff timestamptz, past varchar, "
        "future varchar, rank integer, node_id integer, score double, "
        "recent bigint, total bigint, recent_weight double, total_weight double, "
        "old_rank integer",
        "rising_weights": "feature varchar, weight double, default_weight double",
    },
    build=_store,
    latest_only=True,
    command="dyncent rising DB{options}",
    subject="list",
)
