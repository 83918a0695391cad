"""Works out how a column spells its times, and defines `read_time` for it."""

import re
from dataclasses import dataclass
from functools import cached_property

import duckdb

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.store.session import Session

_MICROSECONDS = {
    "days": 86400e6,
    "hours": 3600e6,
    "minutes": 60e6,
    "seconds": 1e6,
    "milliseconds": 1e3,
    "microseconds": 1.0,
    "nanoseconds": 1e-3,
}
_SHORT_UNITS = {
    "s": "seconds",
    "ms": "milliseconds",
    "us": "microseconds",
    "ns": "nanoseconds",
}
_ORDERS = {"day-first": "%d %m", "month-first": "%m %d"}
_CLEAR_DAYS = ["%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"]
_SERIAL_DATES = (25569, 55153)  # 1970 to 2050, as a spreadsheet counts days
_LATEST_YEAR = 2199
_ROUNDED = re.compile(r"\d([.,]\d{1,5})?E\+\d\d")


def define_read_time(
    session: Session, relation: str, column: str, name: str, options: ReadOptions
) -> str:
    """Define the macro `read_time(cell)` for a column, and say how it reads.

    The macro gives null for a cell that is no time. `name` is the input's.
    """
    session.run("ingest/times/common")
    times = _TimeColumn(session, relation, column, name)
    given = options.time_format
    if times.type.startswith(("TIMESTAMP", "DATE")):
        session.run("ingest/times/typed")
        return "times as typed" + ("" if "ZONE" in times.type else times.zone_words)
    if "%" not in (given or "") and shapes.mostly(shapes.CLOCK.fullmatch, times.sample):
        raise times.doubt(shapes.NO_DATE, shapes.ADD_THE_DATE)
    if given in _ORDERS:
        return times.read_written(given)
    if given:
        return times.read_as_told(_SHORT_UNITS.get(given, given))
    if pattern := shapes.whole_pattern(times.sample):
        if pattern == "%Y":
            times.check_years()
        return times.read_as_told(pattern)
    numbers = [each for each in map(shapes.number, times.sample) if each is not None]
    if 2 * len(numbers) > len(times.sample):
        return times.read_numbers(numbers)
    return times.read_written(times.day_order())


@dataclass
class _TimeColumn:
    session: Session
    relation: str
    column: str
    name: str

    def __post_init__(self) -> None:
        rows = self._ask("ingest/times/sample")
        self.sample: list[str] = [text for text, _ in rows]
        self.type: str = rows[0][1] if rows else "VARCHAR"

    @cached_property
    def zone_words(self) -> str:
        return ", in " + self.session.value("select getvariable('time_zone')")

    def read_as_told(self, spelling: str) -> str:
        if spelling in _MICROSECONDS:
            unit = _MICROSECONDS[spelling]
            self.session.run("ingest/times/counted", microseconds=unit)
            return f"times in {spelling} since 1970"
        if spelling == "excel":
            self.session.run("ingest/times/serial")
            return "times as spreadsheet serial dates" + self.zone_words
        try:
            if "%" not in spelling:
                raise duckdb.InvalidInputException
            self._define_written("")
            self.session.run("ingest/times/pattern", pattern=spelling, strict=True)
        except duckdb.InvalidInputException:
            raise DyncentError(
                f'"{spelling}" is no time format. Give a strptime pattern such as '
                "'%d/%m/%Y %H:%M', or one of: "
                f"{', '.join([*_ORDERS, *_MICROSECONDS, 'excel'])}."
            ) from None
        has_offset = "%z" in spelling or spelling.endswith("Z")
        return f"times as {spelling}" + ("" if has_offset else self.zone_words)

    def check_years(self) -> None:
        highest = self._ask("ingest/times/extremes")[0][1]
        if highest > _LATEST_YEAR:
            raise self.doubt(
                f"looks like a year, but the column goes up to {highest:.0f}",
                "Pass --time-format %Y or --time-format seconds.",
            )

    def read_numbers(self, numbers: list[float]) -> str:
        if all(_ROUNDED.fullmatch(cell) for cell in self.sample):
            raise self.doubt(
                "has been rounded by a spreadsheet",
                "Export the column with all its digits, or pass --time-format "
                "seconds (or milliseconds) to take the times as they are.",
            )
        if _are_serial_dates(min(numbers), max(numbers)) and _are_serial_dates(
            *self._ask("ingest/times/extremes")[0][:2]
        ):
            raise self.doubt(
                "can be a spreadsheet's serial date or a count of seconds",
                "Pass --time-format excel or --time-format seconds.",
            )
        units = list(dict.fromkeys(map(_epoch_unit, sorted(numbers, key=abs))))
        if min(numbers) <= -1e10:  # around 1970, a number's size does not tell
            return self.read_as_told(units[-1])
        self._define_written("")
        self.session.run("ingest/times/epoch")
        words = f"times in {' and '.join(units)} since 1970"
        if max(numbers) < 1e6:
            words += " (--time-format days, hours or minutes reads other steps)"
        return words

    def read_written(self, order: str) -> str:
        example = next(filter(shapes.is_date, self.sample), "")
        pattern = shapes.likely_pattern(example, _ORDERS.get(order, ""))
        self._define_written(_ORDERS.get(order, ""))
        self.session.run("ingest/times/pattern", pattern=pattern, strict=False)
        has_offset = re.search(r":\d\d.*(Z|UTC|GMT|[+-]\d\d)", example)
        return (
            (f'times like "{example}"' if example else "times as dates")
            + (f", {order}" if order else "")
            + ("" if has_offset else self.zone_words)
        )

    def day_order(self) -> str:
        """`day-first` or `month-first`; nothing when no date leaves a choice."""
        dates = list(filter(None, map(shapes.DAY_AND_MONTH.match, self.sample)))
        if not dates:
            return ""
        if dates[0][2] != "/" and len(dates[0][4]) == 2:
            raise self.doubt(
                "can start or end with the year",
                "Pass --time-format day-first, month-first or a pattern such as "
                "'%y-%m-%d'.",
            )
        if dates[0][2] == ".":
            return "day-first"
        first, second = (max(int(date[part]) for date in dates) for part in (1, 3))
        if max(first, second) <= 12:
            first, second = self._ask("ingest/times/extremes")[0][2:]
        if (first > 12) == (second > 12):
            cause = "values above 12 occur in both places"
            raise self.doubt(
                "can be day/month or month/day, and "
                + (cause if first > 12 else "no day is above 12"),
                "Pass --time-format day-first or --time-format month-first.",
            )
        return "day-first" if first > 12 else "month-first"

    def _define_written(self, order: str) -> None:
        # %Y would read "20" as the year 20, so %y goes first.
        ordered = [f"{order} %y", f"{order} %Y"] if order else []
        patterns = [*ordered, "%d %b %y", *_CLEAR_DAYS]
        self.session.run("ingest/times/written", day_patterns=patterns)

    def _ask(self, script: str) -> list[tuple]:
        result = self.session.run(script, relation=self.relation, column=self.column)
        return result.fetchall()

    def doubt(self, cause: str, way_out: str) -> DyncentError:
        return DyncentError(
            f'{self.name}: the time "{self.sample[0]}" {cause}. '
            f"Nothing was loaded.\n{way_out}"
        )


def _are_serial_dates(lowest: float, highest: float) -> bool:
    return _SERIAL_DATES[0] <= lowest and highest <= _SERIAL_DATES[1]


def _epoch_unit(number: float) -> str:
    """The unit that `epoch_time` takes the number to be in."""
    larger = sum(abs(number) >= limit for limit in (1e10, 1e13, 1e16))
    return list(_SHORT_UNITS.values())[larger]
