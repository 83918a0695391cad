"""The PageRank predictor: the kernel, on all pairs before each cutoff."""

import numpy as np

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.kernels.arrays import Floats


def scores_at(pairs: Columns, cutoff: int, damping: float) -> Floats:
    """The scores by node key, from the rows of `sql/rising/list_pairs.sql`."""
    from dyncent_sql.kernels.graph import Adjacency
    from dyncent_sql.kernels.pagerank import visits

    rows = np.flatnonzero(pairs["since"] < cutoff)
    source, target = pairs["source_id"][rows], pairs["target_id"][rows]
    sent = np.bincount(source, minlength=target.max() + 1)
    start = np.r_[0, np.cumsum(sent)].astype(np.int32)
    # No jump lands on a node that is yet to come, so it changes nothing.
    present = (sent > 0).astype(np.float64)
    present[target] = 1
    try:
        out = Adjacency(start, target, pairs["weight"][rows])
        scores = visits(out, present, damping)
    except Undefined as reason:
        raise DyncentError(f"PageRank has no scores: {reason}.") from None
    return scores / scores.sum()
