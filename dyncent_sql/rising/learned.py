"""`learned`: the ranker, fitted to who gained most at earlier cutoffs."""

import json
from pathlib import Path

import numpy as np

from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.ranker import Examples, Weights
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.store.session import Session

DEFAULT_WEIGHTS = Path(__file__).with_name("default_weights.json")
"""Written by `python -m benchmarks.rising_prior`."""

_PULL = 0.15
"""How strongly the default weights hold, against earlier cutoffs that count 1 each."""


def default_weights() -> Weights:
    return json.loads(DEFAULT_WEIGHTS.read_text(encoding="utf-8"))


def predict(session: Session, cutoffs: str, cutoff: int) -> tuple[Floats, Weights]:
    """At one of the table `cutoffs`: the scores by node key, and their weights."""
    asked = {"cutoff": cutoff, "cutoffs": cutoffs}
    with session.temporary("rising/training_cutoffs", **asked) as chosen:
        rows = Examples.of(session.fetch("rising/examples", cutoffs=chosen, present=0))
    count = np.count_nonzero(rows.list_id == 0)
    present, earlier = rows.part(slice(count)), rows.part(slice(count, None))
    weights = ranker.fit(earlier, default_weights(), _PULL)
    scores = np.zeros(present.node_id.max() + 1)
    scores[present.node_id] = ranker.scores(present, weights)
    return scores, weights
