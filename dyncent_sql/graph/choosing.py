"""Choosing the interval and the study period from the data, where the user has not."""

from dyncent_sql import settings
from dyncent_sql.store.session import Session

_MOST_INTERVALS = 200

_FEWEST_INTERVALS = 5
"""A backtest scores neither the first nor the newest, and needs three."""

_THICK_SHARE = 0.75
"""More than half, so that quiet nights and weekends count."""

_PART_OF_A_DAY = "6h"
"""It would compare mornings with nights, so it is for when days are too few."""


def choose_settings(session: Session) -> None:
    """From all the events so far, so the order of loading makes no difference."""
    names = ("interval", "since", "until")
    free = [name for name in names if settings.is_suggested(session, name)]
    if not free:
        return
    given = None if "interval" in free else settings.read(session)["interval"]
    fixed = {name: name not in free for name in names[1:]}
    with session.temporary(
        "graph/choosing/timeline", length=given, **fixed
    ) as timeline:
        bounds: dict[str, str | None] = {"since": None, "until": None}
        length = given or _interval(session, timeline, bounds)
        notes = {}
        for bound, value, count, first, last in session.run(
            "graph/choosing/strays", timeline=timeline, length=length
        ).fetchall():
            if bound in free:
                bounds[bound] = value
                notes[bound] = _about_strays(bound, count, first, last)
        if notes and not given:
            length = _interval(session, timeline, bounds)
    notes["interval"] = f"Chose an interval of {length}; --interval changes it."
    for name, value in (bounds | {"interval": length}).items():
        if settings.suggest(session, name, value) and value:
            session.note(notes[name])


def _interval(
    session: Session, timeline: str, bounds: dict[str, str | None]
) -> str | None:
    """The shortest thick length that allows a backtest, or else the longest."""
    lengths = session.run(
        "graph/choosing/lengths", timeline=timeline, **bounds
    ).fetchall()
    few_enough = [each for each in lengths if each[1] <= _MOST_INTERVALS] or lengths[
        -1:
    ]
    fitting = [each for each in few_enough if each[1] >= _FEWEST_INTERVALS]
    *shorter, longest = fitting or few_enough[:1] or [(None,)]
    for length, intervals, opens, closes in shorter:
        if length == _PART_OF_A_DAY:
            continue
        [(thick,)] = session.run(
            "graph/choosing/thick_intervals",
            timeline=timeline,
            length=length,
            opens=opens,
            closes=closes,
        ).fetchall()
        if thick >= _THICK_SHARE * intervals:
            return length
    return longest[0]


def _about_strays(bound: str, count: int, first: str, last: str) -> str:
    days = first if first == last else f"{first} to {last}"
    return (
        f"Long {'before' if bound == 'since' else 'after'} the rest, and left out of "
        f"the study period: {count:,} event{'s' * (count > 1)} dated {days}. "
        f"--{bound} all brings {'them' if count > 1 else 'it'} in."
    )
