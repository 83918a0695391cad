"""Numbers, times and names as the report's sentences put them."""

import math
import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from dyncent_sql.report import assets
from dyncent_sql.report.packing import excerpt, shortened
from dyncent_sql.text import counted, roughly

_PATTERNS = {
    "second": "%-d %b %Y %H:%M:%S",
    "minute": "%-d %b %Y %H:%M",
    "hour": "%-d %b %Y %H:%M",
    "day": "%-d %b %Y",
    "week": "%-d %b %Y",
    "month": "%B %Y",
    "year": "%Y",
}
MISSING = "–"


class Calendar:
    """Names for the intervals of one length, such as "6h"."""

    def __init__(self, interval: str) -> None:
        digits, letters = re.findall(r"(\d+) *([a-z]+)", interval.lower())[0]
        start = letters[:2] if letters.startswith("m") else letters[0]
        self.count = int(digits)
        self.unit = next(unit for unit in _PATTERNS if unit.startswith(start))
        self.pattern = _PATTERNS[self.unit]

    @property
    def length(self) -> str:
        return counted(self.count, self.unit)

    @property
    def noun(self) -> str:
        """What one interval is called: "day", or "6-hour interval"."""
        return self.unit if self.count == 1 else f"{self.count}-{self.unit} interval"

    def when(self, start: datetime) -> str:
        """An interval's start, no finer than intervals differ."""
        return _formatted(start, self.pattern)

    def during(self, start: datetime) -> str:
        """An interval in a sentence: "on 4 Jul 2012", "in the 6 hours from …"."""
        return f"{'on' if self.noun == 'day' else 'in'} {self.period(start)}"

    def period(self, start: datetime) -> str:
        unbroken = self.when(start).replace(" ", "\N{NO-BREAK SPACE}", 2)
        if self.noun in ("day", "month", "year"):
            return unbroken
        return f"the {self.length.removeprefix('1 ')} from {unbroken}"


def _formatted(moment: datetime, pattern: str) -> str:
    """`%-d` is d3's, and not every platform's."""
    return moment.strftime(pattern.replace("%-d", str(moment.day)))


def length_in_words(length: str) -> str:
    """To follow "the next": "30 days" for 30d, and "day" for 1d."""
    return Calendar(length).length.removeprefix("1 ")


def duration(length: timedelta) -> str:
    """Such as "30 minutes", in the largest unit that divides it."""
    minutes = round(length.total_seconds() / 60)
    units = {"day": 1440, "hour": 60, "minute": 1}
    unit = next(unit for unit, size in units.items() if minutes % size == 0)
    return counted(minutes // units[unit], unit)


def moment(time: datetime) -> str:
    return _formatted(time, _PATTERNS["minute"])


def day(time: datetime) -> str:
    return _formatted(time, _PATTERNS["day"])


def number(value: Any) -> str:
    """Whole numbers in full, others to three figures."""
    if value is None or not math.isfinite(value):
        return MISSING
    whole = abs(value) < 1e15 and (value == int(value) or abs(value) >= 100)
    return (f"{value:,.0f}" if whole else f"{value:#.3g}").replace("-", "−")


def percent(share: float | None) -> str:
    """To the nearest point, but never rounded to a certainty."""
    if share is None:
        return MISSING
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "<1%" if share < 0.5 else ">99%"
    return f"{share:.0%}"


def fine_percent(share: float | None) -> str:
    return MISSING if share is None else f"{100 * share:.3g}%"


def gain(share: float | None) -> str:
    if share is None or not math.isfinite(share):
        return MISSING
    return f"{share:+,.0%}".replace("-", "−") if round(share, 2) else "0%"


def series(items: Iterable[Any]) -> list[tuple[Any, str]]:
    """Each item with what follows it in "a, b and c"."""
    listed = list(items)
    joints = [*[", "] * (len(listed) - 2), " and ", ""]
    return list(zip(listed, joints[len(joints) - len(listed) :], strict=True))


def cell(value: Any) -> str:
    """Any value of a table."""
    if isinstance(value, str):
        return shortened(value)
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, datetime):
        return moment(value)
    return number(value) if isinstance(value, int | float | None) else str(value)


def place(row: Any) -> str:
    """A place as the terminal prints it: "=2" if it is shared."""
    return f"{'=' if row.tied > 1 else ''}{row.place}"


def expectation(row: Any) -> str:
    """Such as "340 (80% range 210 to 520)", in the terminal's figures."""
    expected, low, high = map(roughly, (row.expected, row.low, row.high))
    return f"{expected} (80% range {low} to {high})"


def named(name: str) -> str:
    """A measure, model or metric as a sentence names it."""
    return assets.glossary().get(name, [name])[0]


def meaning(name: str) -> str:
    return assets.glossary().get(name, [name, ""])[1]


FILTERS: dict[str, Any] = {"count": counted} | {
    each.__name__: each
    for each in (
        *(expectation, duration, moment, day, number, percent, fine_percent, gain),
        *(length_in_words, series, cell, excerpt, place, named, meaning),
    )
}
