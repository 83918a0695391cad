"""How firm a top list is: the places that its nodes take when sources are redrawn.

This is the Poisson bootstrap. A source that is drawn no times loses its edges, and
one that is drawn several times gets twins that have only its edges out.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from threading import Event
from typing import Any

import numpy as np

from dyncent_sql.centrality.scoring import score_edges
from dyncent_sql.kernels.arrays import bounds_of
from dyncent_sql.store.session import Session

_OUTWARD = ("out_degree", "salsa_hub", "hits_hub")
"""These score the sources themselves, so it is the targets that are redrawn."""

_RESAMPLES = (40, 200)
_EDGES_IN_ALL = 2_000_000
"""Between those limits, a larger graph gets fewer resamples."""

_EDGES_AT_ONCE = 250_000
_POISSON = np.cumsum([math.exp(-1) / math.factorial(count) for count in range(10)])


def place_ranges(
    session: Session, measure: str, interval_id: int, **asked: Any
) -> dict[str, Any]:
    """For each rank on the list: `rank_low`, `rank_high` and `first_share`.

    The list is the first `depth` of `lists`, and its rivals are the nodes of `among`.
    """
    which: dict[str, Any] = {"measure": measure, "interval_id": interval_id}
    leaders = session.fetch("centrality/resampling/list_leaders", **which, **asked)
    rivals = None
    if among := asked.get("among"):
        rivals = session.arrays(f"select node_id from {among}")["node_id"]
    places = np.zeros((0, 2, len(leaders["rank"])), np.int32)
    if len(leaders["rank"]):
        found = _places(session, measure, interval_id, leaders["node_id"], rivals)
        places = np.array([*found], np.int32).reshape(-1, *places.shape[1:])
    if not len(places):
        return dict.fromkeys(
            ("rank", "rank_low", "rank_high", "first_share"), np.zeros(0)
        )
    shared, last = places[:, 0], places[:, 1]
    low, high = np.quantile(shared, [0.05, 0.95], axis=0, method="inverted_cdf")
    return {
        "rank": leaders["rank"],
        "rank_low": np.minimum(low, leaders["place"]),
        "rank_high": np.maximum(high, leaders["place"]),
        "first_share": np.mean(last == 1, axis=0),
    }


def _places(
    session: Session, measure: str, interval_id: int, leaders: Any, rivals: Any
) -> Iterator[tuple[Any, Any]]:
    """In each resample, the leaders' places, and the last rank that each shares."""
    by_target = measure in _OUTWARD
    edges = session.fetch(
        "centrality/resampling/list_edges", interval_id=interval_id, by_target=by_target
    )
    end, size = "target_id" if by_target else "source_id", len(edges["seed"])
    edges["member"] = np.unique(edges[end], return_inverse=True)[1]
    keys = 1 + int(max(edges["source_id"].max(), edges["target_id"].max()))
    count = int(np.clip(_EDGES_IN_ALL // size, *_RESAMPLES))
    tie = session.value("select internal.lowest_tie(1::double)")
    at_once = max(1, _EDGES_AT_ONCE // size)
    for first in range(0, count, at_once):
        numbers = np.arange(first, min(first + at_once, count), dtype=np.uint64)
        drawn = _draw(edges, end, numbers, keys)
        scores = score_edges(session, drawn, [measure], Event())
        bounds = bounds_of(scores.interval_id)
        for _ in range(len(numbers) - (len(bounds) - 1)):  # no edge was drawn
            yield np.ones(len(leaders)), np.full(len(leaders), 2)
        for start, stop in pairwise(bounds):
            stop = start + np.searchsorted(scores.node_id[start:stop], keys)
            members, values = (
                scores.node_id[start:stop],
                scores.columns[measure][start:stop],
            )
            if not np.isnan(values).any():
                at = np.minimum(np.searchsorted(members, leaders), len(members) - 1)
                own = values[at] * (members[at] == leaders)
                if rivals is not None:
                    values = values[np.isin(members, rivals)]
                yield _standing(values, own, tie)


def _standing(scores: Any, own: Any, tie: float) -> tuple[Any, Any]:
    rivals = np.sort(scores[scores >= own.min() * tie])
    above = len(rivals) - np.searchsorted(rivals, own / tie, side="right")
    return above + 1, len(rivals) - np.searchsorted(rivals, own * tie)


def _draw(edges: dict[str, Any], end: str, numbers: Any, keys: int) -> dict[str, Any]:
    """The edges of these resamples, each under its number as `interval_id`."""
    # Each name has its own stream of numbers: the mixing step of SplitMix64.
    bits = edges["seed"] + (numbers[:, None] + 1) * 0x9E3779B97F4A7C15
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        bits = (bits ^ bits >> shift) * factor
    times = np.searchsorted(_POISSON, (bits >> 11) / 2**53).ravel()
    cells = np.arange(len(times)).repeat(times)
    twin = np.arange(len(cells)) - (np.cumsum(times) - times)[cells]
    number, edge = np.divmod(cells, len(edges["seed"]))
    drawn = {name: edges[name][edge] for name in ("source_id", "target_id", "weight")}
    # Twins get keys above those of the nodes.
    member = edges["member"]
    twin_key = keys + (twin - 1) * (member.max() + 1) + member[edge]
    drawn[end] = np.where(twin, twin_key, drawn[end]).astype(np.int32)
    return drawn | {"interval_id": number.astype(np.int32)}
