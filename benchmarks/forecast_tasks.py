"""Forecasts part of the way into an interval and further ahead, and their ranges.

Every interval is replayed, with default weights fitted without the set that is scored.
`python -m benchmarks.forecast_quality` prints these tables too.
"""

from unittest.mock import patch

import numpy as np
import pandas as pd

from benchmarks.fit_default_weights import pooled_weights, training_examples
from benchmarks.harness import print_table
from benchmarks.public_sets import FORECAST_SETS
from dyncent_sql.backtest.schedule import Schedule
from dyncent_sql.database import Database
from dyncent_sql.forecast import calibration, learned
from dyncent_sql.forecast.replaying import replayed
from dyncent_sql.forecast.task import Task

MEASURES = ["in_degree", "pagerank"]
QUARTER_IN = Task(0.25)
TASKS = [Task(), QUARTER_IN, Task(0.75, 1), *(Task(0, ahead) for ahead in range(2, 8))]


def held_out(databases: dict[str, Database]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each model's NDCG, and how `learned`'s ranges did, by task, set and measure."""
    fitted_on = {learned.kind_of(task, 1): task for task in learned.FITTED_TASKS}
    examples, records, ranges = {}, [], []
    for task in TASKS:
        if (kind := learned.kind_of(task, 1)) not in examples:
            examples[kind] = {
                name: training_examples(databases[name], fitted_on[kind], MEASURES)
                for name in FORECAST_SETS
            }
        for name in FORECAST_SETS:
            others = [each for other, each in examples[kind].items() if other != name]
            defaults = {kind: pooled_weights(others)}
            with patch.object(learned, "default_weights", return_value=defaults):
                found = _replay(databases[name], task)
            for rows, frame in zip((records, ranges), found, strict=True):
                rows.append(
                    frame.assign(data=name, passed=task.passed, ahead=task.ahead)
                )
    return pd.concat(records), pd.concat(ranges)


def _replay(db: Database, task: Task) -> tuple[pd.DataFrame, pd.DataFrame]:
    session = db.session
    ids = np.sort(session.arrays("from internal.backtest_intervals")["interval_id"])
    ids = ids[ids + task.ahead <= ids[-1]]
    asked = dict.fromkeys(["learned", "previous", task.baseline], MEASURES)
    with replayed(session, task, ids, asked, lambda kind, rows: None) as (
        task,
        wanted,
        lists,
    ):
        found = {"wanted": wanted, "lists": lists, "top_k": 10}
        found |= task._asdict() | {"origin_id": int(ids[-1]) + task.ahead + 1}
        scores = pd.DataFrame(session.fetch("forecast/score_replay", **found))
        schedule = Schedule(session, ids, task.ahead)
        ranges = [
            {"measure": labels["measure"]} | _judge(places, schedule, task)
            for labels, places in calibration.outcomes(
                session, wanted, schedule, 10, lists, task
            )
            if labels["model"] == "learned"
        ]
    ndcg = scores[scores.metric == "ndcg"].groupby(["measure", "model"]).value.mean()
    return ndcg.unstack().reset_index(), pd.DataFrame(ranges)


def _judge(places: dict, schedule: Schedule, task: Task) -> dict:
    """The same nodes' ranges from `learned`, and from their previous scores alone:
    through the same regression, and as those scores plus their earlier errors."""
    actual, quantiles = places["actual"][:, None], calibration.QUANTILES
    blind = places | {"so_far": 0 * places["so_far"], "level": places["last_level"]}
    blind |= {"lead": places["last"] + 1e-9, "seasonal": 0 * places["seasonal"]}
    found = {
        "learned": calibration.calibrate(places, schedule, task)[:, 1:],
        "refitted": calibration.calibrate(blind, schedule, Task(0, task.ahead))[:, 1:],
        "previous": np.full((len(actual), 3), np.nan),
    }
    level = places["last_level"]
    errors = places["actual"] / level - places["last"]
    for past, recency, served in schedule.refits(places["interval_id"]):
        if (known := places["has_truth"][past] & ~np.isnan(errors[past])).any():
            offsets = np.quantile(
                errors[past][known],
                quantiles,
                weights=recency[known],
                method="inverted_cdf",
            )
            shares = np.maximum(places["last"][served, None] + offsets, 0)
            found["previous"][served] = shares * level[served, None]
    is_scored = places["has_truth"] & ~np.isnan(sum(found.values())[:, 0])
    if not is_scored.any():
        return {}
    losses = {
        name: np.maximum(
            quantiles * (actual - each), (1 - quantiles) * (each - actual)
        )[is_scored].mean()
        for name, each in found.items()
    }
    low, _, high = found["learned"].T
    is_held = (low <= places["actual"]) & (places["actual"] <= high)
    return {
        "coverage": is_held[is_scored].mean(),
        "to_previous": losses["learned"] / losses["previous"] - 1,
        "to_refitted": losses["learned"] / losses["refitted"] - 1,
    }


def print_tasks(databases: dict[str, Database]) -> None:
    records, ranges = held_out(databases)
    rows = []
    for (passed, ahead, measure), sets in records.groupby(
        ["passed", "ahead", "measure"]
    ):
        baseline = sets[Task(passed, ahead).baseline]
        worst = (sets.learned / sets[["previous", baseline.name]].max(axis=1)).min()
        means = sets.learned.mean(), baseline.mean()
        gains = means[0] / means[1], (sets.learned / baseline).mean(), worst
        rows.append(
            [f"{passed:.0%}", ahead, measure, *(f"{each:.3f}" for each in means)]
            + [f"{each - 1:+.1%}" for each in gains]
        )
    header = ["in", "ahead", "measure", "learned", "baseline", "gain", "mean of gains"]
    print_table([*header, "worst set"], rows)
    print_table(
        [
            "in",
            "ahead",
            "coverage",
            "lowest",
            "highest",
            "loss to previous",
            "refitted",
        ],
        (
            [f"{passed:.0%}", ahead]
            + [f"{each:.0%}" for each in sets.coverage.agg(["mean", "min", "max"])]
            + [f"{sets[name].mean():+.0%}" for name in ("to_previous", "to_refitted")]
            for (passed, ahead), sets in ranges.groupby(["passed", "ahead"])
        ),
    )
