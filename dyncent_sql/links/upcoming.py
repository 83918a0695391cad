"""The pairs expected next, and how the same question was answered before."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.backtest.schedule import Schedule
from dyncent_sql.links.learned import FEWEST_KEPT, fit, pairs_of_node
from dyncent_sql.store.session import Relation, Session

_NEARLY_OVER = 0.9

_STRENGTH = 3
"""How hard a correction is pulled towards none; one pair's outcome pulls by 1."""

_HASTE = 3
"""How many times as fast as the model itself a correction forgets."""


class Node(NamedTuple):
    node_id: int
    name: str
    is_target: bool
    """It is on the side of bipartite data that addresses nobody."""


def find_node(session: Session, name: str) -> Node:
    return Node(*session.run("links/find_node", name=name).fetchall()[0])


@contextmanager
def answers(
    session: Session, model: str, count: int, node: Node | None, new: bool
) -> Iterator[str]:
    """A table of the answer to one question, in the upcoming interval and before."""
    count = max(count, FEWEST_KEPT)
    is_fitted = session.value("select count(*) from internal.link_weights")
    if node and model == "learned" and is_fitted:
        table = pairs_of_node(session, node.node_id, node.is_target, count)
    else:
        table = session.temporary("links/kept_pairs", model=model)
    question = {"count": count, "new": new, "node_id": node and node.node_id}
    with (
        table as pairs,
        session.temporary("links/answers", pairs=pairs, **question) as found,
        session.temporary(
            "links/outcomes", answers=found, nearly_over=_NEARLY_OVER
        ) as outcomes,
    ):
        yield outcomes


def with_chances(session: Session, table: str) -> Columns:
    """The answers of `learned`, with scores corrected by how earlier answers fared.

    Whatever comes first among many tends to be overrated, so the first places count
    most. The correction keeps the order, and is the same however many are asked for.
    """
    rows = session.arrays(f"from {table} order by interval_id, place")
    ids, place = rows["interval_id"], rows["place"]
    odds = logit(rows["score"].clip(1e-12, 1 - 1e-12))
    counts = rows["is_known"] * (place <= FEWEST_KEPT) * np.minimum(1, 10 / place)
    # The very first list has default weights alone, and errs unlike any other.
    counts *= ids != session.value("select min(interval_id) from internal.link_weights")
    rows["chance"] = np.zeros(len(ids))
    for past, recency, served in Schedule(session, ids).refits(ids) if len(ids) else ():
        examples = {
            "occurs": rows["occurs"][past],
            "stands_for": counts[past] * recency**_HASTE,
            "constant": np.ones(len(recency)),
            "odds": odds[past],
        }
        shift, slope = fit(examples, {"odds": 1}, _STRENGTH).values()
        telling = odds[served] if slope > 0 else odds[past].mean()
        rows["chance"][served] = expit(shift + slope * telling)
    return rows


def answer(
    session: Session, model: str, count: int, node: Node | None, new: bool
) -> Relation:
    with answers(session, model, count, node, new) as table:
        if model == "learned":
            rows = with_chances(session, table)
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
        when += f" Take them as rough: the interval before is only {passed:.0%} over."
    session.note(when)
    session.note(_record(rows, rows["is_over"] & (rows["place"] <= count), model))
    return upcoming


def _record(rows: Columns, past: np.ndarray, model: str) -> str:
    if not past.any():
        return "This question has no record yet: no earlier interval has an answer."
    intervals, hits = len(set(rows["interval_id"][past])), rows["occurs"][past]
    text = (
        f"Asked the same for {intervals:,} past interval{'s' * (intervals > 1)}, it "
        f"named {len(hits):,} in all, and {hits.sum():,} came true ({hits.mean():.1%})"
    )
    if model == "learned":
        text += f", where its chances said {rows['chance'][past].mean():.1%}"
    return f"{text}."
