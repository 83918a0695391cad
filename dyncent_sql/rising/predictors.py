"""Running the predictors at a batch of cutoffs."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.backtest.ranker import Weights
from dyncent_sql.kernels.warm_up import warm_up
from dyncent_sql.rising import learned, pagerank
from dyncent_sql.rising.plan import Plan
from dyncent_sql.store.session import Session

PAPERS = ("in_degree", "pbp", "tbp", "rbdm", "rbndm", "pagerank")
MODELS = (*PAPERS, "learned")
_KEPT_PAGERANKS = 100
"""They serve every window of a sweep, in the memory that one more cutoff takes."""


class Prediction(NamedTuple):
    cutoff: int
    candidates: Columns
    """Some columns of `sql/rising/candidates.sql`, and one for each model."""
    weights: Weights


class Predictors:
    """A plan's models, ready for any of its cutoffs, on any thread's session."""

    def __init__(self, session: Session, plan: Plan) -> None:
        self.plan = plan
        if "pagerank" in plan.models:
            warm_up()
            pairs = session.fetch("rising/list_pairs", until=plan.cutoffs.last)
            kept = lru_cache(_KEPT_PAGERANKS if len(plan.windows) > 1 else 0)
            self._pagerank_at = kept(partial(pagerank.scores_at, pairs))

    def predict(
        self,
        session: Session,
        windows: tuple[str, str],
        cutoffs: list[int],
        columns: Iterable[str],
    ) -> Iterator[Prediction]:
        plan, (past, future) = self.plan, windows
        with session.temporary(
            "rising/cutoffs",
            cutoffs=cutoffs,
            past=past,
            future=future,
            tbp_gamma=plan.tbp_gamma,
        ) as table:
            every = session.fetch(
                "rising/candidates",
                cutoffs=table,
                pbp_lambda=plan.pbp_lambda,
                wanted=["cutoff_id", "node_id", *columns, *plan.models],
            )
            for cutoff_id, cutoff in enumerate(cutoffs):
                rows = np.flatnonzero(every["cutoff_id"] == cutoff_id)
                found = {name: column[rows] for name, column in every.items()}
                weights: Weights = {}
                if "learned" in plan.models:
                    scores, weights = learned.predict(session, table, cutoff)
                    found["learned"] = scores[found["node_id"]]
                if "pagerank" in plan.models:
                    scores = self._pagerank_at(cutoff, plan.damping)
                    found["pagerank"] = scores[found["node_id"]]
                if plan.risers:
                    found = _as_rises(
                        session, found, [*plan.models, *{"gain"} & {*found}]
                    )
                yield Prediction(cutoff, found, weights)


def _as_rises(session: Session, found: Columns, names: list[str]) -> Columns:
    given = {name: found[name] for name in (*names, "total_weight")}
    given["position"] = np.arange(len(found["node_id"]))
    return found | session.fetch("rising/rises", scores=given)
