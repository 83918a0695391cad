"""The model `learned`: the shared ranker, refitted as the history grows."""

import json
from collections.abc import Iterator
from functools import cache
from importlib import resources

import numpy as np

from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.loop import Columns, joined, labelled, pair_keys, taken
from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.backtest.schedule import Refit, Schedule
from dyncent_sql.forecast.fallback import baseline_is_safer
from dyncent_sql.forecast.features import features_of
from dyncent_sql.forecast.task import Task
from dyncent_sql.kernels.blas import one_thread
from dyncent_sql.kernels.grouping import bounds_of, contenders
from dyncent_sql.kernels.ranking import Floats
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
) -> Iterator[tuple[str, Examples]]:
    """The candidates of these intervals, for each measure that has some. `truth` is a
    node's part of the relevance in the predicted interval."""
    truths = session.fetch(
        "forecast/list_truths",
        measures=measures,
        interval_ids=interval_ids,
        ahead=task.ahead,
    )
    for series, found in enumerate(_features(session, measures, interval_ids, task)):
        if len(found.node_id):
            truth = _truth(found, taken(truths, truths["series"] == series))
            yield measures[series], found._replace(truth=truth)


def _features(
    session: Session, measures: list[str], ids: list[int], task: Task
) -> Iterator[Examples]:
    """A backtest's latest ones are stored, so that a new interval reads few events."""
    stored_from = ids[-1] + 1
    if task.is_stored:
        stored_from = session.value("from internal.recent_intervals order by 1")
    older = [each for each in ids if each < stored_from]
    fresh = features_of(session, measures, older, task)
    for measure in measures:
        parts = [next(fresh)] if older else []
        if stored_from <= ids[-1]:
            asked = {"measure": measure, "first_id": ids[0], "last_id": ids[-1]}
            parts.append(
                Examples.of(session.fetch("forecast/features/list_stored", **asked))
            )
        columns = zip(*(part[1:] for part in parts), strict=True)
        yield Examples(task.features, *map(np.concatenate, columns))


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


def predict(
    session: Session, measures: list[str], interval_ids: list[int], task: Task
) -> Iterator[Columns | tuple[str, Columns]]:
    [(top_k, window)] = session.rows("select top_k, window_size from internal.config")
    defaults = default_weights()[kind_of(task, window)]
    latest = "share_so_far" if _has_begun(task, window) else "share_last"
    schedule = Schedule(session, interval_ids, task.ahead)
    ids = schedule.needed_ids if task.is_stored else interval_ids
    explained = interval_ids if task.is_stored else interval_ids[-1:]
    scored = []
    for measure, examples in examples_of(session, measures, ids, task):
        prior = defaults.get(measure, defaults["any"])
        lists = []
        for refit in schedule.refits(examples.list_id):
            weights = _fit(examples, refit, prior, {latest: 1.0}, top_k, window)
            lists.append(_best(examples.part(refit.served), weights, top_k))
        if not lists:
            continue
        rows, fits = map(joined, zip(*lists, strict=True))
        listed = {name: rows[name] for name in ("interval_id", "node_id")}
        listed["score"] = rows.pop("score")
        scored.append(_of(measure, listed, interval_ids))
        for kind, behind in ("terms", rows), ("weights", fits):
            behind = _of(measure, behind, explained)
            yield kind, behind | {"interval_id": behind["interval_id"] + task.ahead}
    if scored:
        yield joined(scored)


def _has_begun(task: Task, window: int) -> bool:
    """Whether the standings so far are the baseline to fall back on."""
    return task.passed > (0.5 if task.ahead and window == 1 else 0)


@one_thread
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


def _best(served: Examples, weights: Weights, top_k: int) -> tuple[Columns, Columns]:
    """The nodes that can make each list, with their scores and what each feature adds
    to their logarithm, against the typical candidate; and each list's weights."""
    scores, bounds = ranker.scores(served, weights), bounds_of(served.list_id)
    rows, ids = contenders(scores, bounds, top_k), served.list_id[bounds[:-1]]
    best, vector = served.part(rows), served.vector(weights)
    totals = np.add.reduceat(served.features, bounds[:-1], dtype=float)
    typical = (totals / np.diff(bounds)[:, None])[ids.searchsorted(best.list_id)]
    terms = (best.features - typical) * vector
    return (
        {"interval_id": best.list_id, "node_id": best.node_id, "score": scores[rows]}
        | dict(zip(served.names, terms.T, strict=True)),
        {"interval_id": ids}
        | dict(zip(served.names, np.outer(vector, np.ones(len(ids))), strict=True)),
    )


def _of(measure: str, rows: Columns, interval_ids: list[int]) -> Columns:
    is_wanted = np.isin(rows["interval_id"], interval_ids)
    return labelled(taken(rows, is_wanted), measure=measure)
