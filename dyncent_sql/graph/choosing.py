"""Choosing the interval and the study period from the data, where the user has not."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple

from dyncent_sql import settings
from dyncent_sql.store.session import Session
from dyncent_sql.text import counted

_MOST_INTERVALS = 200

_MOST_SPANNED = 100_000
"""With the long silences: well within the limit on intervals."""

_FEWEST_INTERVALS = 5
"""A backtest scores neither the first nor the newest, and needs three."""

_THICK_SHARE = 0.75
"""More than half, so that quiet nights and weekends count."""

_PART_OF_A_DAY = "6h"
"""It would compare mornings with nights, so it is for when days are too few."""


def free_settings(session: Session) -> list[str]:
    names = ("interval", "since", "until")
    return [name for name in names if settings.is_suggested(session, name)]


def timeline_of(session: Session) -> AbstractContextManager[str]:
    """A table of how many events there are when: the one pass over all of them."""
    free = free_settings(session)
    given = None if "interval" in free else settings.read(session)["interval"]
    fixed = {name: name not in free for name in ("since", "until")}
    return session.temporary("graph/choosing/timeline", length=given, **fixed)


def choose_settings(
    session: Session,
    survey: Callable[[Session], AbstractContextManager[str]] = timeline_of,
) -> None:
    """From all the events so far, so the order of loading makes no difference."""
    if not (free := free_settings(session)):
        return
    given = None if "interval" in free else settings.read(session)["interval"]
    with survey(session) as timeline:
        bounds: dict[str, str | None] = {"since": None, "until": None}
        length, spanned = (given, 0) if given else _interval(session, timeline, bounds)
        notes = {}
        for bound, value, count, first, last in session.run(
            "graph/choosing/strays", timeline=timeline, length=length
        ).fetchall():
            if bound in free:
                bounds[bound] = value
                notes[bound] = _about_strays(bound, count, first, last)
        if not given and (notes or spanned > _MOST_SPANNED):
            length, _ = _interval(session, timeline, bounds, _MOST_SPANNED)
    notes["interval"] = f"Chose an interval of {length}; --interval changes it."
    for name, value in (bounds | {"interval": length}).items():
        if settings.suggest(session, name, value) and value:
            session.note(notes[name])


class _Cut(NamedTuple):
    """A row of graph/choosing/lengths.sql."""

    length: str
    intervals: int
    active: int
    opens: datetime
    closes: datetime
    spanned: float


def _interval(
    session: Session,
    timeline: str,
    bounds: dict[str, str | None],
    most_spanned: float = math.inf,
) -> tuple[str | None, float]:
    """The shortest thick length that allows a backtest, or else the longest."""
    rows = session.run("graph/choosing/lengths", timeline=timeline, **bounds).fetchall()
    cuts = [cut for cut in map(_Cut._make, rows) if cut.spanned <= most_spanned]
    if not cuts:
        return None, 0
    few_enough = [cut for cut in cuts if cut.intervals <= _MOST_INTERVALS] or cuts[-1:]
    fitting = [cut for cut in few_enough if cut.active >= _FEWEST_INTERVALS]
    *shorter, longest = fitting or few_enough[:1]
    thick = (cut for cut in shorter if _is_thick(session, timeline, cut))
    chosen = next(thick, longest)
    return chosen.length, chosen.spanned


def _is_thick(session: Session, timeline: str, cut: _Cut) -> bool:
    if cut.length == _PART_OF_A_DAY:
        return False
    found = session.run(
        "graph/choosing/thick_intervals", timeline=timeline, **cut._asdict()
    )
    return found.fetchall()[0][0] >= _THICK_SHARE * cut.intervals


def _about_strays(bound: str, count: int, first: str, last: str) -> str:
    days = first if first == last else f"{first} to {last}"
    return (
        f"Long {'before' if bound == 'since' else 'after'} the rest, and left out of "
        f"the study period: {counted(count, 'event')} dated {days}. "
        f"--{bound} all brings {'them' if count > 1 else 'it'} in."
    )
