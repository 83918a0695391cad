"""Each listed node's chance of making the top k, from how earlier lists fared."""

from typing import Any

import numpy as np

from dyncent_sql.backtest.schedule import Schedule, runs
from dyncent_sql.kernels.ranking import Floats, fit_ranking
from dyncent_sql.store.session import Session

_FEWEST_LISTS = 4

_PRIOR = np.array([0.0, -0.1, 0.1])
"""For the constant, `depth` and `lead`: before any evidence, higher is likelier."""

_STRENGTH = 0.5


def keep_chances(session: Session, top_k: int) -> None:
    """Calibrate the lists in the temp table `unjudged`."""
    [ends] = session.rows("select min(interval_id), max(interval_id) from unjudged")
    schedule = Schedule(session.arrays("from replay_intervals")["interval_id"], *ends)
    places: dict[str, Any] = session.run(
        "forecast/list_outcomes", since_id=schedule.since_id, top_k=top_k
    ).fetchnumpy()
    hits = places["is_hit"].astype(float)
    features = np.column_stack([np.ones(len(hits)), places["depth"], places["lead"]])
    chances = np.full(len(hits), np.nan)
    for series in runs(places["series"]):
        rows, outcomes = features[series], hits[series]
        has_truth, ranks = places["has_truth"][series], places["rank"][series]
        for refit in schedule.refits(places["interval_id"][series]):
            past = refit.past
            if np.sum(has_truth[past] & (ranks[past] == 1)) >= _FEWEST_LISTS:
                counts = refit.recency * has_truth[past]
                weights = _fit(rows[past], outcomes[past], counts)
                odds = np.exp(rows[refit.served] @ weights)
                chances[series][refit.served] = odds / (1 + odds)
    keys = {name: places[name] for name in ("series", "interval_id", "rank")}
    with session.table("new_chances", **keys, chance=chances):
        session.run("forecast/keep_chances")


def _fit(features: Floats, hits: Floats, counts: Floats) -> Floats:
    """Logistic regression, in which a lower place never gets a higher chance.

    It is the ranking model on lists of two: the hit, and a miss with no features.
    """
    pairs = np.zeros((2 * len(hits), len(_PRIOR)))
    pairs[::2] = features
    truth = np.column_stack([hits * counts, (1 - hits) * counts]).ravel()
    lists = np.arange(len(hits)).repeat(2)
    used = np.ones(len(_PRIOR), bool)
    while True:
        weights = used * fit_ranking(pairs * used, truth, lists, _PRIOR, _STRENGTH)
        backwards = weights * _PRIOR < 0
        if not backwards.any():
            return weights
        used &= ~backwards
