"""Each listed node's chance of making the top k, from how earlier lists fared."""

import numpy as np

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.backtest.schedule import Schedule, runs
from dyncent_sql.kernels.ranking import Floats, fit_ranking
from dyncent_sql.store.session import Session

_FEWEST_LISTS = 4

_PRIOR = np.array([0.0, -0.1, 0.1])
"""For the constant, `depth` and `lead`: before any evidence, higher is likelier."""

_STRENGTH = 0.5


def chances_of(session: Session, wanted: Columns, top_k: int) -> Columns:
    """For the places of the wanted lists, and of some that precede them."""
    schedule = Schedule(session, wanted["interval_id"])
    places = session.fetch(
        "forecast/list_outcomes",
        wanted=wanted,
        interval_ids=schedule.needed_ids,
        top_k=top_k,
    )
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
    keys = ("model", "measure", "interval_id", "rank")
    return {name: places[name] for name in keys} | {"chance": chances}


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
