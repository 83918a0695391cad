"""What a single cell looks like: a number, a date, a time of day."""

import re
from collections.abc import Callable

NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)
CLOCK = re.compile(r"\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[ap]m)?(Z|[+-][\d:]+)?", re.I)
DAY_AND_MONTH = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
YEAR_FIRST = re.compile(r"\d{4}([/.-])\d\d?\1\d\d?")
TIME_SET = re.compile(r"<[\[(].*[\])]>|<empty>")
"""Gephi's `<[2010.0, 2012.0]>`."""
MISSING = re.compile(r"#?n/?a|na[nt]|null|none|unknown|missing|\\n|[-?.]", re.I)

NO_DATE = "has a time of day but no date"
ADD_THE_DATE = (
    "Add the date to the file, or with --query, as in: "
    "select source, target, date '2024-03-01' + clock::time as time from 'FILE'."
)
JOIN_THE_TIMES = "If the times are in another file, join the two with --query."

_MONTH_NAME = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NAMED_MONTH = re.compile(
    rf"([a-z]+,? )?(\d\d?(st|nd|rd|th|\.)?[ /-]{_MONTH_NAME}[ ,./-]+\d\d"
    rf"|{_MONTH_NAME}\.? \d\d?(st|nd|rd|th)?,? \d\d)",
    re.IGNORECASE,
)

_YEAR, _MONTH, _DAY = r"(19|20)\d\d", r"(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_HOUR, _SIXTY = r"([01]\d|2[0-3])", r"[0-5]\d"
WHOLE_PATTERNS = {
    "%Y": r"(1[5-9]|2[01])\d\d",
    "%Y.0": r"(1[5-9]|2[01])\d\d\.0",
    "%Y%m": _YEAR + _MONTH,
    "%Y%m%d": _YEAR + _MONTH + _DAY,
    "%Y%m%d%H%M": _YEAR + _MONTH + _DAY + _HOUR + _SIXTY,
    "%Y%m%d%H%M%S": _YEAR + _MONTH + _DAY + _HOUR + _SIXTY * 2,
    "%Y%m%dT%H%M%S": r"\d{8}T\d{6}",
    "%Y%m%dT%H%M%SZ": r"\d{8}T\d{6}Z",
    "%Y-%m": r"\d{4}-" + _MONTH,
    "%b %Y": r"[A-Za-z]{3} \d{4}",
}
"""Spellings that are believed only when a whole column keeps to them."""

_TWITTER = re.compile(r"\w{3} \w{3} \d\d \d\d:\d\d:\d\d [+-]\d{4} \d{4}")
_PLAIN_CLOCK = re.compile(
    r"(?P<gap>[ T])\d\d?:\d\d(?P<seconds>:\d\d)?(?P<fraction>\.\d{1,6})?"
    r"(?:(?P<half> [AP]M)|(?P<utc>Z)|(?P<offset>[+-][\d:]+))?"
)
_CLOCK_PARTS = {
    "seconds": ":%S",
    "fraction": ".%f",
    "half": " %p",
    "utc": "Z",
    "offset": "%z",
}


def mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    """Whether most cells pass, so that one bad row does not hide a column's role."""
    return 2 * sum(map(bool, map(test, cells))) > len(cells)


def is_amount(cell: str) -> bool:
    """Whether the cell is a number, with any marks in it, or a word such as NA."""
    return bool(NUMBER.fullmatch(re.sub("[., ]", "", cell)) or MISSING.fullmatch(cell))


def number(cell: str) -> float | None:
    """The cell's value, if it is a number."""
    return float(cell.replace(",", ".")) if NUMBER.fullmatch(cell) else None


def is_date(cell: str) -> bool:
    """Whether the cell starts with a date that has a year, a month and a day."""
    return any(shape.match(cell) for shape in (YEAR_FIRST, DAY_AND_MONTH, _NAMED_MONTH))


def is_surely_time(cell: str) -> bool:
    """Whether the cell is a date, or counts from 1970 to between 1980 and 2040."""
    value = number(cell)
    if value is None:
        return is_date(cell)
    return any(3.2e8 < value / unit < 2.2e9 for unit in (1, 1e3, 1e6, 1e9))


def whole_pattern(cells: list[str]) -> str:
    """The one of WHOLE_PATTERNS that nearly all the cells follow, if any."""
    for pattern, shape in WHOLE_PATTERNS.items():
        if sum(bool(re.fullmatch(shape, cell)) for cell in cells) > 0.9 * len(cells):
            return pattern
    return ""


def likely_pattern(cell: str, order: str) -> str:
    """A strptime pattern for cells like this one; `order` is `%d %m` or `%m %d`.

    It only saves time: a row that it does not fit is read the slow way.
    """
    if _TWITTER.fullmatch(cell):
        return "%a %b %d %H:%M:%S %z %Y"
    if found := YEAR_FIRST.match(cell):
        date = found[1].join(["%Y", "%m", "%d"])
    elif order and (found := DAY_AND_MONTH.match(cell)):
        date = found[2].join([*order.split(), "%Y" if len(found[4]) == 4 else "%y"])
    else:
        return "%Y-%m-%d"
    clock = _PLAIN_CLOCK.fullmatch(cell, found.end())
    if clock is None:
        return date
    rest = "".join(pattern for part, pattern in _CLOCK_PARTS.items() if clock[part])
    return f"{date}{clock['gap']}{'%I' if clock['half'] else '%H'}:%M{rest}"
