"""Recording what a kept result has read, so that triggers can retire it."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from dyncent_sql.store.session import Session

Reach = Literal["graph", "history", "past", "everything"]

EVENT_SETTINGS = (
    "interval",
    "time_zone",
    "kinds",
    "hashtags",
    "since",
    "until",
    "sign",
    "exclude",
)
"""The settings that decide which events an interval holds."""

GRAPH_SETTINGS = (*EVENT_SETTINGS, "window", "weighted", "undirected")
"""The settings that decide each interval's graph."""


class Entry(NamedTuple):
    """The arguments of `record`."""

    result: str
    interval_ids: Iterable[int | None]
    reach: Reach
    reads: Sequence[str] = GRAPH_SETTINGS
    notes: Sequence[str | None] = ()


def record(
    session: Session,
    result: str,
    interval_ids: Iterable[int | None],
    reach: Reach,
    reads: Sequence[str] = GRAPH_SETTINGS,
    notes: Sequence[str | None] = (),
) -> None:
    """Mark a result as fresh for these intervals; `[None]` if it has none.

    `reach` is the events it read: those of the interval's `graph`, all `history`
    up to the interval's end, the `past` before its start, or `everything`.
    `reads` names the settings it depends on, and "tweets" if it reads posts.
    `notes`, if given, has one entry per interval.
    """
    record_all(session, [Entry(result, interval_ids, reach, reads, notes)])


def record_all(session: Session, entries: Iterable[Entry]) -> None:
    """Record several results at the cost of one."""
    listed = [
        each._asdict()
        | {"interval_ids": [i if i is None else int(i) for i in each.interval_ids]}
        for each in entries
    ]
    for each in listed:
        session.execute(
            "delete from internal.ledger where result = ? and list_contains("
            "?::varchar[], coalesce(interval_id::varchar, 'None'))",
            [each["result"], [*map(str, each["interval_ids"])]],
        )
    session.run("cache/record", entries=json.dumps(listed))


def is_fresh(session: Session, result: str) -> bool:
    return session.value(
        "select count(*) > 0 from internal.ledger where result = ?", [result]
    )
