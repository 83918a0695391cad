"""When the learned model should simply repeat the latest standings."""

import numpy as np

from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.kernels.grouping import bounds_of, contenders
from dyncent_sql.kernels.ranking import Floats

_HARD_TO_BEAT = 0.8
"""At this part of the best possible gain, it takes a margin to beat the baseline."""

_MARGIN = 1.02


def baseline_is_safer(
    past: Examples, weights: Weights, baseline: Weights, recency: Floats, top_k: int
) -> bool:
    """Whether the `baseline` weights hold their own even on the lists fitted to.

    They do if they lead by over a standard error, or are hard to beat and the fit
    has not beaten them by the margin. The truth is already weighted by `recency`.
    """
    if len(past.truth) == 0:
        return False
    fitted = dcg(past, past.features @ past.vector(weights), top_k)
    previous = dcg(past, past.features @ past.vector(baseline), top_k)
    lead = previous - fitted
    if lead.sum() > 1.001 * np.linalg.norm(lead):
        return True
    if fitted.sum() > _MARGIN * previous.sum():
        return False
    among_candidates = past.truth.sum() / recency[bounds_of(past.list_id)[:-1]].sum()
    best = dcg(past, past.truth, top_k).sum()
    return previous.sum() * among_candidates > _HARD_TO_BEAT * best


def dcg(past: Examples, scores: Floats, k: int) -> Floats:
    """`internal.dcg` of each list in that order, without a query for every fit."""
    rows = contenders(scores - scores.min() + 1, bounds_of(past.list_id), k)
    lists = past.list_id[rows]
    ranks = np.arange(1, len(rows) + 1) - lists.searchsorted(lists)
    gains = past.truth[rows[np.lexsort((-scores[rows], lists))]] / np.log2(ranks + 1)
    return np.add.reduceat(gains * (ranks <= k), np.flatnonzero(ranks == 1))
