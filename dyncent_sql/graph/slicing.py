"""Keeping the count of events per interval current, and within the limits."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unicodedata import normalize

import duckdb

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.ledger import clear
from dyncent_sql.cache.results import OPEN_ENDED, Result
from dyncent_sql.cache.work import Work, evaluate
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.graph.choosing import choose_settings
from dyncent_sql.store.opening import show_local_times
from dyncent_sql.store.session import Session

MOST_INTERVALS = 200_000


@contextmanager
def changing(session: Session, changes: dict[str, Any]) -> Iterator[None]:
    """One transaction that stores settings, runs the body and slices the result."""
    session.mark_complete()
    try:
        with session.transaction():
            settings.store(session, changes)
            show_local_times(session)
            yield
            ensure(session, "event_counts")
            if changes.get("kinds"):
                _check_kinds(session)
            if changes.get("exclude") is not None:
                _check_excluded(session)
    finally:
        session.mark_complete()
        show_local_times(session)


def change_settings(session: Session, changes: dict[str, Any]) -> None:
    with changing(session, changes):
        pass


def _count_events(session: Session, work: Work) -> None:
    choose_settings(session)
    # A new choice retires the counts so far, and the retweet trees.
    session.mark_complete()
    ensure(session, "events")
    clear(session, work.result)
    try:
        evaluate(session, work)
    except duckdb.ConversionException as error:
        if "out of range" not in str(error):
            raise
        raise DyncentError(
            "An event lies over two billion intervals from the year 2000.\n"
            "Correct its date, or choose a longer --interval. Nothing was changed."
        ) from None
    [(count, length)] = session.run("graph/count_intervals").fetchall()
    if (count or 0) > MOST_INTERVALS:
        raise DyncentError(
            f"An interval of {length} cuts this data into {count:,} intervals, "
            f"and the limit is {MOST_INTERVALS:,}.\n"
            "Choose a longer --interval. Nothing was changed."
        )


STUDY = Result("study", reads=("since", "until", "time_zone", "exclude"), tables={})
EVENTS = Result(
    "events",
    reads=("study", "kinds", "hashtags", "sign", "undirected", "influence_edges"),
    tables={},
)
EVENT_COUNTS = Result(
    "event_counts",
    reads=("events", "interval", "window", "weighted"),
    reach="history",
    over=OPEN_ENDED,
    build=_count_events,
    live=True,
)


def require_events(session: Session) -> None:
    """Raise, naming the cause, if no event forms a graph."""
    ensure(session, "event_counts")
    if session.value("select count(*) from internal.event_counts"):
        return
    kinds = [kind for (kind,) in session.run("graph/stored_kinds").fetchall()]
    if not kinds:
        raise DyncentError("There are no events yet. Add some with `dyncent load`.")
    raise DyncentError(
        f"No event forms the graph. The stored kinds are {', '.join(kinds)}.\n"
        "Choose among them with --kinds, or widen --hashtags, --since, --until, "
        "--sign or --exclude."
    )


def _check_kinds(session: Session) -> None:
    """Point out a kind that no event has: it is most often a slip of spelling."""
    kinds = [kind for (kind,) in session.run("graph/stored_kinds").fetchall()]
    missing = session.run("graph/missing_kinds", stored=kinds).fetchall()
    for (kind,) in missing if kinds else []:
        if not kind.endswith("_influence"):
            session.note(str(unknown("event of kind", kind, kinds)))


def _check_excluded(session: Session) -> None:
    found = set(session.rows("select typed from internal.excluded_nodes"))
    names = json.loads(settings.read(session)["exclude"] or "[]")
    if unmatched := [name for name in names if (normalize("NFC", name),) not in found]:
        session.note(
            f"Excluded names that no node has: {len(unmatched):,}, "
            f'such as "{unmatched[0]}".'
        )
