"""When the learned model should simply repeat the latest standings."""

import numpy as np

from dyncent_sql.backtest.ranker import Examples, Weights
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
    fitted = past.dcg(past.features @ past.vector(weights), top_k)
    previous = past.dcg(past.features @ past.vector(baseline), top_k)
    lead = previous - fitted
    if lead.sum() > 1.001 * np.linalg.norm(lead):
        return True
    if fitted.sum() > _MARGIN * previous.sum():
        return False
    _, starts = np.unique(past.list_id, return_index=True)
    among_candidates = past.truth.sum() / recency[starts].sum()
    best = past.dcg(past.truth, top_k).sum()
    return previous.sum() * among_candidates > _HARD_TO_BEAT * best
