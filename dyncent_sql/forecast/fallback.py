"""When the learned model should simply repeat the previous list."""

import numpy as np

from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.kernels.ranking import Floats

_HARD_TO_BEAT = 0.8
"""With this part of the best possible gain, `previous` is to be beaten by a margin."""

_MARGIN = 1.02

PREVIOUS = {"share_last": 1.0}
"""The weights that rank by the last interval's score alone."""


def previous_is_safer(
    past: Examples, weights: Weights, recency: Floats, top_k: int
) -> bool:
    """Whether `previous` holds its own even on the lists that were fitted to.

    It does if it leads by over a standard error, or if it is hard to beat and the
    fit has not beaten it by the margin. The truth is already weighted by `recency`.
    """
    if len(past.truth) == 0:
        return False
    fitted = past.dcg(past.features @ past.vector(weights), top_k)
    previous = past.dcg(past.features @ past.vector(PREVIOUS), top_k)
    lead = previous - fitted
    if lead.sum() > 1.001 * np.linalg.norm(lead):
        return True
    if fitted.sum() > _MARGIN * previous.sum():
        return False
    _, starts = np.unique(past.list_id, return_index=True)
    among_candidates = past.truth.sum() / recency[starts].sum()
    best = past.dcg(past.truth, top_k).sum()
    return previous.sum() * among_candidates > _HARD_TO_BEAT * best
