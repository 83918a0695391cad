"""Scoring the predictors at past cutoffs: once, or over a range of windows."""

from collections.abc import Iterable
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.backtest.loop import Columns, joined, replay
from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.kernels.concordance import kendall_tau, levels_of, wins
from dyncent_sql.kernels.warm_up import warm_up
from dyncent_sql.rising.plan import Plan
from dyncent_sql.rising.predictors import Prediction, Predictors
from dyncent_sql.store.session import Session

_TRUTHS = ("gain", "total_weight")
_BYTES_A_CANDIDATE = 1000
"""The working memory that one candidate takes at one cutoff."""


def _backtest(session: Session, work: Work) -> None:
    warm_up()
    [variant] = work.missing
    plan = Plan.read(variant.key["plan"])
    predictors, cutoffs = Predictors(session, plan), plan.cutoffs.times()
    bases = [*plan.models, *_TRUTHS]
    tie = session.value("select internal.lowest_tie(1::double)")

    def score(own: Session, windows: tuple[str, str], batch: list[int]) -> None:
        predictions = predictors.predict(own, windows, batch, _TRUTHS)
        work.store(
            own,
            work.result.name,
            "rising/metrics",
            past=windows[0],
            future=windows[1],
            lengths=plan.lengths,
            bases=bases,
            **_evidence(predictions, bases, plan.lengths[-1], tie),
            **variant.key,
        )

    nodes = session.value("select count(*) from nodes")
    at_once = max(1, session.resources.memory // (nodes * _BYTES_A_CANDIDATE))
    threads = min(session.resources.threads, at_once, len(cutoffs))
    size = min(at_once // threads, ceil(len(cutoffs) / threads))
    # Later cutoffs have more history, so they are dealt out like cards.
    dealt = [each for first in range(threads) for each in cutoffs[first::threads]]
    jobs = dict.fromkeys(plan.windows, dealt)
    replay(session, jobs, score, batch_size=size, threads=threads)


def _evidence(
    predictions: Iterable[Prediction], bases: list[str], depth: int, tie: float
) -> dict[str, Columns]:
    """The relations that `sql/rising/metrics.sql` describes."""
    contenders, standings, lists = [], [], []
    for cutoff, candidates, _ in predictions:
        node, actual = candidates["node_id"], levels_of(candidates["gain"], tie)
        gainers = _near_top(candidates["gain"], depth)
        for basis, name in enumerate(bases):
            key, scores = {"basis": basis, "cutoff": cutoff}, candidates[name]
            top = _near_top(scores, depth)
            contenders.append(_rows(**key, node_id=node[top], score=scores[top]))
            if name not in _TRUTHS:
                levels = levels_of(scores, tie)
                won, tau = wins(levels)[gainers], kendall_tau(levels, actual)
                standings.append(_rows(**key, node_id=node[gainers], wins=won))
                lists.append(_rows(**key, candidates=len(node), kendall_tau=[tau]))
    parts = {"contenders": contenders, "standings": standings, "lists": lists}
    return {name: joined(rows) for name, rows in parts.items()}


def _near_top(scores: NDArray, depth: int) -> NDArray:
    from dyncent_sql.kernels.grouping import contenders

    return contenders(scores, np.array([0, len(scores)]), depth)


def _rows(**columns: Any) -> Columns:
    return dict(zip(columns, np.broadcast_arrays(*columns.values()), strict=True))


def _declaration(table: str, subject: str, option: str) -> dict[str, Any]:
    return {
        "reads": ("events", "weighted", "time_zone"),
        "reach": "everything",
        "per": ("plan", "options"),
        "over": ONCE,
        "tables": {
            table: "past varchar, future varchar, cutoff timestamptz, "
            "model varchar, n integer, metric varchar, value double"
        },
        "build": _backtest,
        "latest_only": True,
        "command": f"dyncent rising DB {option}{{options}}",
        "subject": subject,
    }


BACKTEST = Result(
    "rising_backtest", **_declaration("rising_backtest", "backtest", "--backtest")
)
SWEEP_FUTURE = Result(
    "rising_sweep_future",
    **_declaration("rising_sweep_future", "sweep future", "--sweep future"),
)
SWEEP_BOTH = Result(
    "rising_sweep_both",
    **_declaration("rising_sweep_both", "sweep both", "--sweep both"),
)
