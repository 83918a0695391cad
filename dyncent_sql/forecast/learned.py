"""The model `learned`: the shared ranker, refitted as the history grows."""

import json
from collections.abc import Iterator
from functools import cache
from importlib import resources

import numpy as np

from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.loop import Columns, joined, labelled, taken
from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.backtest.schedule import Schedule
from dyncent_sql.forecast.examples import examples_of
from dyncent_sql.forecast.fallback import Baseline
from dyncent_sql.forecast.task import Task
from dyncent_sql.kernels.arrays import Floats, Places, bounds_of
from dyncent_sql.kernels.blas import one_thread
from dyncent_sql.kernels.grouping import contenders
from dyncent_sql.kernels.ranking import softmax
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


def predict(
    session: Session, measures: list[str], interval_ids: list[int], task: Task
) -> Iterator[Columns | tuple[str, Columns]]:
    [(top_k, window)] = session.rows("select top_k, window_size from internal.config")
    defaults = default_weights()[kind_of(task, window)]
    latest = "share_so_far" if _has_begun(task, window) else "share_last"
    schedule = Schedule(session, interval_ids, task.ahead)
    ids = schedule.needed_ids if task.is_stored else interval_ids
    first_explained = interval_ids[0 if task.is_stored else -1]
    scored, is_fitted = [], window <= _LONGEST_WINDOW
    for measure, examples in examples_of(session, measures, ids, task):
        prior = defaults.get(measure, defaults["any"]) if is_fitted else None
        baseline = Baseline(examples, latest, top_k)
        scores, weights = _scores(examples, schedule, prior, baseline)
        rows = contenders(scores, bounds_of(examples.list_id), top_k)
        rows = rows[np.isin(examples.list_id[rows], interval_ids)]
        best = {"interval_id": examples.list_id, "node_id": examples.node_id}
        scored.append(labelled(taken(best | {"score": scores}, rows), measure=measure))
        rows = rows[examples.list_id[rows] >= first_explained]
        for kind, behind in _reasons(examples, weights, rows, task.ahead):
            yield kind, labelled(behind, measure=measure)
    if scored:
        yield joined(scored)


def _has_begun(task: Task, window: int) -> bool:
    """Whether the standings so far are the baseline to fall back on."""
    return task.passed > (0.5 if task.ahead and window == 1 else 0)


@one_thread
def _scores(
    examples: Examples, schedule: Schedule, prior: Weights | None, baseline: Baseline
) -> tuple[Floats, Floats]:
    """Each candidate's score, and each list's weights: the baseline's with no prior."""
    starts = bounds_of(examples.list_id)[:-1]
    logits = np.zeros(len(examples.list_id))
    fits = np.zeros((len(starts), len(examples.names)))
    for refit in schedule.refits(examples.list_id):
        weights, past = baseline.weights, examples.part(refit.past)
        if prior is not None:
            weighted = past._replace(truth=past.truth * refit.recency)
            fitted = past.vector(ranker.fit(weighted, prior, _STRENGTH))
            weights = weights if baseline.is_safer(fitted, refit) else fitted
        logits[refit.served] = examples.features[refit.served] @ weights
        fits[starts.searchsorted(refit.served.start) :] = weights
    return softmax(logits, examples.list_id), fits


def _reasons(
    examples: Examples, weights: Floats, rows: Places, ahead: int
) -> list[tuple[str, Columns]]:
    """What each feature adds to the logarithm of these rows' scores, against the
    typical candidate, and the weights of their lists."""
    bounds = bounds_of(examples.list_id)
    lists, ids = bounds.searchsorted(rows, "right") - 1, examples.list_id + ahead
    shown = np.unique(lists)
    terms = {"interval_id": ids[rows], "node_id": examples.node_id[rows]}
    fits = {"interval_id": ids[bounds[shown]]}
    for name, feature, weight in zip(
        examples.names, examples.features.T, weights.T, strict=True
    ):
        typical = np.add.reduceat(feature, bounds[:-1], dtype=float) / np.diff(bounds)
        terms[name] = (feature[rows] - typical[lists]) * weight[lists]
        fits[name] = weight[shown]
    return [("terms", terms), ("weights", fits)]
