"""The learned model's candidates and their features.

The queries in `sql/forecast/features/` say what is added up over earlier intervals,
and with which weights. Here those sums are put on one scale.
"""

from collections.abc import Iterator
from contextlib import nullcontext

import numpy as np

from dyncent_sql.backtest.loop import Columns, joined, pair_keys, taken
from dyncent_sql.backtest.ranker import Examples
from dyncent_sql.forecast.history import History
from dyncent_sql.forecast.task import EDGE_SUMS, SCORE_SUMS, Task
from dyncent_sql.kernels.arrays import Floats, Ints, bounds_of
from dyncent_sql.store.session import Session

_OLDEST = 256
"""Age is capped, or one stray date would dominate it."""


def features_of(
    session: Session, measures: list[str], interval_ids: list[int], task: Task
) -> Iterator[Examples]:
    """For each measure, the candidates of these intervals, with no truth yet. They go
    by name, as ties do in a list: keys depend on the order of loading."""
    [(top_k, window)] = session.rows("select top_k, window_size from internal.config")
    ids = {"interval_id": np.array(interval_ids, np.int32)}
    asked = task._asdict() | {"measures": measures, "targets": ids}
    weights = session.fetch("forecast/features/score_weights", **asked)
    span = {"first_id": int(weights["past_id"].min() // 2), "last_id": interval_ids[-1]}
    shares = session.fetch("forecast/features/shares", weights=weights, **span, **asked)
    histories = list(History.of_each(len(measures), weights, shares))
    del shares
    with (
        session.temporary("forecast/features/count_stretches", **asked)
        if task.passed
        else nullcontext("internal.event_counts")
    ) as asked["sizes"]:
        movers = session.fetch("forecast/features/late_movers", **asked)
        candidates = _candidates(session, histories, movers, top_k)
        edge_sums = _EdgeSums(session, candidates, asked)
    for history, own in zip(histories, candidates, strict=True):
        lists, nodes = own["interval_id"], own["node_id"]
        scores = history.at(SCORE_SUMS, lists, nodes)
        amounts = dict(zip(SCORE_SUMS, scores.T, strict=True))
        amounts |= edge_sums.at(lists, nodes)
        amounts |= _blends(amounts, task.passed, window)
        features = np.empty((len(task.features), len(nodes)), np.float32)
        bounds = bounds_of(lists)
        for name, feature in zip(task.features, features, strict=True):
            if name == "age":
                feature[:] = np.log(np.clip(lists - own["first_id"], 1, _OLDEST))
            else:
                feature[:] = _scaled(amounts[name], bounds)
        del amounts, scores
        yield Examples(task.features, features.T, lists, nodes, np.zeros(len(nodes)))


def _candidates(
    session: Session, histories: list[History], movers: Columns, top_k: int
) -> list[Columns]:
    """The last top list, the leaders so far and by their record, and the late movers.
    In bipartite data only one side may be able to score, so movers need a leader's."""
    leaders = [
        joined(history.best(name, 40 + 2 * top_k) for name in ("latest", "record"))
        for history in histories
    ]
    every = np.concatenate([each["node_id"] for each in (*leaders, movers)])
    is_named = np.bincount(every)
    nodes = session.fetch(
        "forecast/features/describe_nodes", nodes={"node_id": np.flatnonzero(is_named)}
    )
    place = np.zeros(len(is_named), np.int32)
    place[nodes["node_id"]] = np.arange(len(nodes["node_id"]))

    def keys(rows: Columns, column: Ints) -> np.ndarray:
        return pair_keys(rows["interval_id"], column[rows["node_id"]])

    side, found = nodes["is_source"][place], []
    for own in leaders:
        fits = np.isin(keys(movers, side), _distinct(keys(own, side)))
        pairs = _distinct(np.append(keys(own, place), keys(movers, place)[fits]))
        lists = (pairs >> 32).astype(np.int32)
        found.append({"interval_id": lists} | taken(nodes, pairs.astype(np.int32)))
    return found


class _EdgeSums:
    """They are the same for every measure, so they are worked out once."""

    def __init__(self, session: Session, candidates: list[Columns], asked: Columns):
        keys = [pair_keys(each["interval_id"], each["node_id"]) for each in candidates]
        self._keys = _distinct(np.concatenate(keys))
        lists, nodes = (self._keys >> 32).astype(np.int32), self._keys.astype(np.int32)
        weights = session.fetch("forecast/features/edge_weights", **asked)
        edges = session.fetch(
            "forecast/features/edges",
            candidates={"interval_id": lists, "node_id": nodes},
            **asked,
        )
        self._names = [*EDGE_SUMS, "leaving", "within"]
        self._sums = [
            history.at(self._names, lists, nodes)
            for history in History.of_each(2, weights, edges)
        ]

    def at(self, lists: Ints, nodes: Ints) -> dict[str, Floats]:
        rows = self._keys.searchsorted(pair_keys(lists, nodes))
        return {
            f"{way}_{name}": column
            for way, sums in zip(("in", "out"), self._sums, strict=True)
            for name, column in zip(self._names, sums.take(rows, 0).T, strict=True)
        }


def _blends(sums: dict[str, Floats], passed: float, window: int) -> dict[str, Floats]:
    """The share so far with an average for the rest of the interval, and the latest
    share times the part of the node's edges that stay in the --window."""
    so_far = passed * sums["share_so_far"]
    latest = (window > 1) * sums["share_so_far" if passed > 0.5 else "share_last"]
    return {
        "share_so_far_1": so_far + (1 - passed) * sums["share_mean_1"],
        "share_so_far_16": so_far + (1 - passed) * sums["share_mean_16"] / 12,
    } | {
        f"share_staying_{way}": latest
        * (1 - sums[f"{way}_leaving"] / np.maximum(sums[f"{way}_within"], 1e-300))
        for way in ("in", "out")
    }


def _scaled(amounts: Floats, bounds: np.ndarray) -> Floats:
    """ln(x / r + 0.3), where r is the root mean square over a list's candidates, so
    that weights carry over between data sets of any size."""
    sizes, amounts = np.diff(bounds), np.ascontiguousarray(amounts)
    mean_squares = np.add.reduceat(amounts * amounts, bounds[:-1]) / sizes
    return np.log(amounts / np.sqrt(mean_squares + 1e-300).repeat(sizes) + 0.3)


def _distinct(keys: np.ndarray) -> np.ndarray:
    """`np.unique` hashes integers, which takes ten times as long."""
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=keys[:1] - 1) > 0]
