"""The pairs expected next, and how the same question was answered before."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.kernels.arrays import runs
from dyncent_sql.links.learned import FEWEST_KEPT, fit, replayed_pairs
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.text import counted

_NEARLY_OVER = 0.9

_STRENGTH = 3
"""How hard a correction is pulled towards none; one pair's outcome pulls by 1."""

_HALF_LIFE, _MEMORY = 8, 32
"""In lists: a correction forgets three times as fast as the model itself."""


class Node(NamedTuple):
    node_id: int
    name: str
    is_target: bool
    """It is on the side of bipartite data that addresses nobody."""


def find_node(session: Session, name: str) -> Node:
    return Node(*session.run("links/find_node", name=name).fetchall()[0])


def _cut(session: Session) -> float:
    return session.run("links/cut", nearly_over=_NEARLY_OVER).fetchall()[0][0]


@contextmanager
def answers(
    session: Session, model: str, count: int, node: Node | None, new: bool
) -> Iterator[str]:
    """A table of the answer to one question, in the upcoming interval and before."""
    count = max(count, FEWEST_KEPT)
    is_fitted = session.value("select count(*) from internal.link_weights")
    cut, node_id = _cut(session), node and node.node_id
    if (node or cut) and model == "learned" and is_fitted:
        is_target = bool(node and node.is_target)
        table = replayed_pairs(session, count, cut, node_id, is_target)
    else:
        table = session.temporary("links/kept_pairs", model=model)
    question = {"count": count, "new": new, "node_id": node_id}
    with (
        table as pairs,
        session.temporary("links/answers", pairs=pairs, **question) as found,
        session.temporary(
            "links/outcomes", answers=found, nearly_over=_NEARLY_OVER
        ) as outcomes,
    ):
        yield outcomes


def calibrated(session: Session, table: str) -> Columns:
    """The answers of `learned`, with scores corrected by how earlier answers fared.

    Whatever comes first among many tends to be overrated, so the first places count
    most. The correction keeps the order, and is the same however many are asked for.
    It is fitted for every list, since the model's refits move the level of its scores,
    and its slope turns about their mean, so that the pull on it leaves the level free.
    """
    rows = session.arrays(f"from {table} order by interval_id, place")
    ids, place = rows["interval_id"], rows["place"]
    odds = logit(rows["score"].clip(1e-12, 1 - 1e-12))
    counts = rows["is_known"] * (place <= FEWEST_KEPT) * np.minimum(1, 10 / place)
    # The very first list has default weights alone, and errs unlike any other.
    counts *= ids != session.value("select min(interval_id) from internal.link_weights")
    rows["chance"] = np.zeros(len(ids))
    lists, unfinished = runs(ids), int(_cut(session) > 0)
    turn = np.unique(ids, return_inverse=True)[1]
    for now, served in enumerate(lists):
        known = ids.searchsorted(ids[served.start] - unfinished)
        past = slice(lists[max(now - _MEMORY, 0)].start, known)
        weights = counts[past] * 0.5 ** ((now - 1 - turn[past]) / _HALF_LIFE)
        mean = np.average(odds[past], weights=weights) if weights.any() else 0
        examples = {
            "occurs": rows["occurs"][past],
            "sample_weight": weights,
            "level": np.ones(len(weights)),
            "odds": odds[past] - mean,
        }
        level, slope = fit(examples, {"level": mean, "odds": 1}, _STRENGTH).values()
        rows["chance"][served] = expit(level + max(slope, 0) * (odds[served] - mean))
    return rows


def answer(
    session: Session, model: str, count: int, node: Node | None, new: bool
) -> Relation:
    with answers(session, model, count, node, new) as table:
        if model == "learned":
            rows = calibrated(session, table)
        else:
            rows = session.arrays(f"select *, null::double as chance from {table}")
    what = ("new pairs" if new else "pairs") + (f' of "{node.name}"' if node else "")
    with session.temporary(rows) as table:
        upcoming = session.collect(
            "links/upcoming", model=model, answers=table, count=count
        )
    [(start, end, is_under_way, passed)] = session.run(
        "links/describe_upcoming"
    ).fetchall()
    if start is None:
        session.note(
            "Too little history to predict links: every event is in the first half of "
            "one interval. Load more data, or choose a shorter --interval."
        )
        return upcoming
    when = f"The likeliest {what} for {start} to {end}, by {model}."
    if not len(upcoming):
        when = f"{model} names no {what} for {start} to {end}."
        if node and model == "learned" and not new:
            when += " No earlier event that counts joins it to another node."
    if is_under_way:
        when += " That interval has barely begun, and its own events are not used."
    elif passed < _NEARLY_OVER:
        when += f" The interval before is {passed:.0%} over"
        when += (
            ", and past questions were put as early."
            if model == "learned"
            else "; past questions were put at its end."
        )
    session.note(when)
    session.note(_record(rows, rows["is_over"] & (rows["place"] <= count), model))
    return upcoming


def _record(rows: Columns, past: np.ndarray, model: str) -> str:
    if not past.any():
        return "This question has no record yet: no earlier interval has an answer."
    intervals, hits = len(set(rows["interval_id"][past])), rows["occurs"][past]
    text = (
        f"Asked the same for {counted(intervals, 'past interval')}, it "
        f"named {len(hits):,} in all, and {hits.sum():,} came true ({hits.mean():.1%})"
    )
    if model == "learned":
        text += f", where its chances said {rows['chance'][past].mean():.1%}"
    return f"{text}."
