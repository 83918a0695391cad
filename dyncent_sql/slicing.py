"""Keeping the count of events per interval current, and within the limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import duckdb

from dyncent_sql import settings
from dyncent_sql.centrality.derived import DERIVED_KINDS
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.store import ledger
from dyncent_sql.store.ledger import Entry
from dyncent_sql.store.opening import show_local_times
from dyncent_sql.store.session import Session

MOST_INTERVALS = 200_000


@contextmanager
def changing(session: Session, changes: dict[str, Any]) -> Iterator[None]:
    """One transaction that stores settings, runs the body and slices the result."""
    try:
        with session.transaction():
            settings.store(session, changes)
            show_local_times(session)
            yield
            take_census(session)
            if changes.get("kinds"):
                _check_kinds(session)
    finally:
        show_local_times(session)


def change_settings(session: Session, changes: dict[str, Any]) -> None:
    with changing(session, changes):
        pass


def take_census(session: Session) -> None:
    """Count each interval's events, unless the count is fresh."""
    if ledger.is_fresh(session, "census"):
        return
    with session.transaction():
        _choose_interval(session)
        try:
            counted = [each for (each,) in session.run("graph/keep_census").fetchall()]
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
        gaps = [each for (each,) in session.run("graph/list_gaps").fetchall()]
        ledger.record_all(
            session,
            [
                Entry("census", [None], "everything"),
                Entry("counted", counted, "history"),
                Entry("gap", gaps, "graph"),
            ],
        )


def require_events(session: Session) -> None:
    """Raise, naming the cause, if no event forms a graph."""
    take_census(session)
    if session.value("select count(*) from internal.kept_census"):
        return
    kinds = [kind for (kind,) in session.run("graph/stored_kinds").fetchall()]
    if not kinds:
        raise DyncentError("There are no events yet. Add some with `dyncent load`.")
    raise DyncentError(
        f"No event forms the graph. The stored kinds are {', '.join(kinds)}.\n"
        "Choose among them with --kinds, or widen --hashtags."
    )


def _choose_interval(session: Session) -> None:
    if not settings.is_suggested(session, "interval"):
        return
    for (length,) in session.run("graph/choose_interval").fetchall():
        if settings.suggest(session, "interval", length):
            session.note(f"Chose an interval of {length}; --interval changes it.")


def _check_kinds(session: Session) -> None:
    """Point out a kind that no event has: it is most often a slip of spelling."""
    kinds = [kind for (kind,) in session.run("graph/stored_kinds").fetchall()]
    missing = session.run("graph/missing_kinds", stored=kinds).fetchall()
    for (kind,) in missing if kinds else []:
        if kind not in DERIVED_KINDS:
            session.note(str(unknown("event of kind", kind, kinds)))
