"""When the learned model should simply repeat the latest standings."""

import numpy as np

from dyncent_sql.backtest.ranker import Examples
from dyncent_sql.backtest.schedule import Refit
from dyncent_sql.kernels.arrays import Floats, bounds_of
from dyncent_sql.kernels.grouping import contenders

_HARD_TO_BEAT = 0.8
"""At this part of the best possible gain, it takes a margin to beat the baseline."""

_MARGIN = 1.02


class Baseline:
    """How ranking by one feature alone has done in each list of some examples."""

    def __init__(self, examples: Examples, feature: str, top_k: int) -> None:
        self.weights = examples.vector({feature: 1.0})
        self._examples, self._top_k = examples, top_k
        self._starts = bounds_of(examples.list_id)[:-1]
        scores = examples.features[:, examples.names.index(feature)].astype(float)
        self._gains = np.array(
            [dcg(examples, each, top_k) for each in (scores, examples.truth)]
        )

    def is_safer(self, weights: Floats, refit: Refit) -> bool:
        """Whether it holds its own even on the lists that the weights were fitted to.

        It does if it leads by over a standard error, or is hard to beat and the fit
        has not beaten it by the margin.
        """
        past = self._examples.part(refit.past)
        if len(past.truth) == 0:
            return False
        lists = slice(*self._starts.searchsorted([refit.past.start, refit.past.stop]))
        recency = refit.recency[self._starts[lists] - refit.past.start]
        fitted = dcg(past, past.features @ weights, self._top_k) * recency
        previous, best = self._gains[:, lists] * recency
        lead = previous - fitted
        if lead.sum() > 1.001 * np.linalg.norm(lead):
            return True
        if fitted.sum() > _MARGIN * previous.sum():
            return False
        among_candidates = past.truth @ refit.recency / recency.sum()
        return previous.sum() * among_candidates > _HARD_TO_BEAT * best.sum()


def dcg(examples: Examples, scores: Floats, k: int) -> Floats:
    """`internal.dcg` of each list in that order, without a query for every fit."""
    rows = contenders(scores - scores.min() + 1, bounds_of(examples.list_id), k)
    lists = examples.list_id[rows]
    ranks = np.arange(1, len(rows) + 1) - lists.searchsorted(lists)
    gains = examples.truth[rows[np.lexsort((-scores[rows], lists))]]
    gains *= (ranks <= k) / np.log2(ranks + 1)
    return np.add.reduceat(gains, np.flatnonzero(ranks == 1))
