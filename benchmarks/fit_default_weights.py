"""Fit the learned model's default weights on the seven forecast sets, and store them.

Run as `python -m benchmarks.fit_default_weights`, after any change to the features.
"""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

import dyncent_sql
from benchmarks.public_sets import FORECAST_SETS
from dyncent_sql.backtest.ranker import Examples
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.centrality.measures import CORE
from dyncent_sql.database import Database
from dyncent_sql.forecast import learned
from dyncent_sql.forecast.examples import examples_of
from dyncent_sql.forecast.so_far import with_lists_so_far
from dyncent_sql.forecast.task import START, Task
from dyncent_sql.kernels.ranking import fit_ranking

WINDOWS = (1, 3)

_RIDGE = 0.08
"""The pull towards zero, against all the examples together pulling by 1."""


def training_examples(
    db: Database, task: Task, measures: Iterable[str] = CORE
) -> dict[str, Examples]:
    """The candidates of every interval whose forecast can be scored, by measure."""
    db.compute()
    session, measures = db.session, list(measures)
    ids = [
        each for (each,) in session.rows("from internal.backtest_intervals order by 1")
    ]
    ids = [each for each in ids if each + task.ahead <= ids[-1]]
    if task.is_start:
        ensure(session, *(f"forecast_features/{name}" for name in measures))
        return dict(examples_of(session, measures, ids, START))
    with with_lists_so_far(session, task, measures, ids) as task:
        return dict(examples_of(session, measures, ids, task))


def pooled_weights(sets: list[dict[str, Examples]]) -> dict[str, dict[str, float]]:
    """Weights for each measure, and their mean for any other measure."""
    weights = {name: _fit(each[name] for each in sets) for name in sets[0]}
    weights["any"] = np.mean(list(weights.values()), axis=0)
    names = next(iter(sets[0].values())).names
    return {
        measure: dict(zip(names, values.round(3).tolist(), strict=True))
        for measure, values in weights.items()
    }


def _fit(sets: Iterable[Examples]) -> np.ndarray:
    """Each set counts the same, unless its candidates hardly ever make the top."""
    parts = [
        (each.features, each.truth / max(each.truth.sum(), 1), each.list_id)
        for each in sets
    ]
    features, truth, lists = map(np.concatenate, zip(*parts, strict=True))
    start = np.zeros(features.shape[1])
    return fit_ranking(features, truth / truth.sum(), lists, start, _RIDGE)


def store(weights: learned.Defaults) -> None:
    """With one line for each set of weights."""
    text = (
        json.dumps(weights)
        .replace("}, ", "},\n")
        .replace(': {"in_degree', ':\n{"in_degree')
    )
    path = Path(learned.__file__).with_name("default_weights.json")
    path.write_text(text + "\n", encoding="utf-8")
    print(f"Wrote {path}")


def main() -> None:
    found: dict[str, list] = {}
    for public_set in FORECAST_SETS.values():
        with dyncent_sql.connect(":memory:") as db:
            public_set.load(db)
            for window in WINDOWS:
                db.set(window=window)
                for task in learned.FITTED_TASKS:
                    kind = learned.kind_of(task, window)
                    found.setdefault(kind, []).append(training_examples(db, task))
    store({kind: pooled_weights(sets) for kind, sets in found.items()})


if __name__ == "__main__":
    main()
