"""Chances of the top k and ranges of scores, from how earlier lists fared."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from dyncent_sql.backtest.loop import Columns, joined, labelled, taken
from dyncent_sql.backtest.schedule import Schedule
from dyncent_sql.forecast.models import sees_future
from dyncent_sql.forecast.task import START, Task
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.blas import one_thread
from dyncent_sql.kernels.regression import fit_chances, fit_quantiles
from dyncent_sql.store.session import Session

_FEWEST_LISTS = 4

_PRIOR = np.array([0.0, -0.1, 0.1])
"""For the constant, `depth` and `lead`: before any evidence, higher is likelier."""

_STRENGTH = 0.5

QUANTILES = np.array([0.1, 0.5, 0.9])
_SLOPES = np.array([0.1, 0.35, 0.65])
"""Before any evidence, how far each quantile follows a node's place in its list."""

_RANGE_STRENGTH = 100


def calibrated(
    session: Session,
    wanted: Columns,
    top_k: int,
    lists: str = "internal.forecast_lists",
    task: Task = START,
) -> Columns:
    """For the places of the wanted lists, which have the same intervals in each
    model and measure."""
    ids = wanted["interval_id"]
    schedule, parts = Schedule(session, ids, task.ahead), []
    for labels, places in outcomes(session, wanted, schedule, top_k, lists, task):
        found = calibrate(places, schedule, task)
        rows = {name: places[name] for name in ("interval_id", "rank")}
        rows |= dict(zip(("chance", "low", "expected", "high"), found.T, strict=True))
        parts.append(labelled(taken(rows, np.isin(rows["interval_id"], ids)), **labels))
    return joined(parts)


def outcomes(
    session: Session,
    wanted: Columns,
    schedule: Schedule,
    top_k: int,
    lists: str,
    task: Task,
) -> Iterator[tuple[dict[str, str], Columns]]:
    """Each model and measure, with its rows of forecast/list_outcomes. An oracle has
    none."""
    pairs = list(dict.fromkeys(zip(wanted["model"], wanted["measure"], strict=True)))
    models, measures = np.array(pairs, object).T.copy()
    series = {"series": np.arange(len(pairs)), "model": models, "measure": measures}
    places = session.fetch(
        "forecast/list_outcomes",
        series=taken(series, [not sees_future(model) for model in models]),
        measures=list({*measures}),
        lists=lists,
        interval_ids=schedule.needed_ids,
        top_k=top_k,
        **task._asdict(),
    )
    bounds = places["series"].searchsorted(range(len(pairs) + 1))
    for (model, measure), ends in zip(pairs, pairwise(bounds), strict=True):
        yield {"model": model, "measure": measure}, taken(places, slice(*ends))


@one_thread
def calibrate(places: Columns, schedule: Schedule, task: Task) -> Floats:
    """The chance and the three quantiles of one series of forecast/list_outcomes."""
    lead, level, actual = places["lead"], places["level"], places["actual"]
    so_far, hits = places["so_far"], places["is_hit"].astype(float)
    signs = np.column_stack([np.ones(len(hits)), places["depth"], np.log(lead)])
    projected = so_far * places["growth"] / level
    sizes = np.column_stack([lead, places["last"], projected, places["seasonal"]])
    trust = 0 if task.ahead else task.passed**0.5
    prior = np.outer(_SLOPES, [1 - trust, 0, 0, 0]) + np.array([0, 0, trust, 0])
    is_known = places["has_truth"] & ~np.isnan(level)
    found = np.full((len(hits), 4), np.nan)
    for past, recency, served in schedule.refits(places["interval_id"]):
        rows = np.flatnonzero(is_known[past])
        counts, rows = recency[rows], rows + past.start
        if (lists := np.sum(places["rank"][rows] == 1)) < _FEWEST_LISTS:
            continue
        odds = np.exp(signs[served] @ _fit(signs[rows], hits[rows], counts))
        found[served, 0] = odds / (1 + odds)
        truth = actual[rows] / level[rows]
        slopes, offsets = fit_quantiles(
            sizes[rows], truth, counts, QUANTILES, prior, _RANGE_STRENGTH
        )
        scores = np.sort(sizes[served] @ slopes.T + offsets) * level[served, None]
        # Lists made far ahead share their surprises, so a few of them show too little.
        scores += (scores - scores[:, 1:2]) * task.ahead / (3 * lists)
        # What has always been so, as of a degree, is taken to stay so.
        only_grows = not task.ahead and np.all(actual[rows] >= so_far[rows])
        scores = np.maximum(scores, so_far[served, None] * only_grows)
        found[served, 1:] = scores if np.any(actual[rows] % 1) else scores.round()
    return found


def _fit(features: Floats, hits: Floats, counts: Floats) -> Floats:
    """Weights under which a lower place never gets a higher chance."""
    used = np.ones(len(_PRIOR), bool)
    while True:
        weights = used * fit_chances(features * used, hits, counts, _PRIOR, _STRENGTH)
        backwards = weights * _PRIOR < 0
        if not backwards.any():
            return weights
        used &= ~backwards
