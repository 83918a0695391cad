"""Keeping the count of events per interval current, and within the limits."""

from collections.abc import Callable

import duckdb

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.results import OPEN_ENDED, Result
from dyncent_sql.cache.work import Work, evaluate
from dyncent_sql.errors import DyncentError
from dyncent_sql.graph.choosing import choose_settings
from dyncent_sql.store.session import Session

MOST_INTERVALS = 200_000


def count_events(
    session: Session,
    work: Work,
    choose: Callable[[Session], None] = choose_settings,
    count: Callable[[Session, Work], None] = evaluate,
) -> None:
    choose(session)
    # A new choice retires the counts so far, and the retweet trees.
    ensure(session, "events")
    work.clear(session)
    try:
        count(session, work)
    except duckdb.ConversionException as error:
        if "out of range" not in str(error):
            raise
        raise DyncentError(
            "An event lies over two billion intervals from the year 2000.\n"
            "Correct its date, or choose a longer --interval. Nothing was changed."
        ) from None
    [(number, length)] = session.run("graph/count_intervals").fetchall()
    if (number or 0) > MOST_INTERVALS:
        raise DyncentError(
            f"An interval of {length} cuts this data into {number:,} intervals, "
            f"and the limit is {MOST_INTERVALS:,}.\n"
            "Choose a longer --interval. Nothing was changed."
        )


STUDY = Result("study", reads=("since", "until", "time_zone", "exclude"), tables={})
EVENTS = Result(
    "events",
    reads=(
        "study",
        "kinds",
        "hashtags",
        "sign",
        "weighted",
        "undirected",
        "influence_edges",
    ),
    tables={},
)
EVENT_COUNTS = Result(
    "event_counts",
    reads=("events", "interval", "window"),
    reach="history",
    over=OPEN_ENDED,
    build=count_events,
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
        "--sign or --exclude. Under --weighted, a weight of 0 does not count."
    )
