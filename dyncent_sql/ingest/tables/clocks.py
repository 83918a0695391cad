"""A date and its time of day in two columns."""

import re

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.tables.column_contents import free_columns
from dyncent_sql.ingest.tables.table import Roles, Table
from dyncent_sql.ingest.time_shapes import CLOCK, is_date

_HEADING = re.compile("time|clock|hour|(uhr)?zeit|heure|hora")
_WITHOUT_COLON = re.compile(r"([01]?\d|2[0-3])[.h]?[0-5]\d(\.?[0-5]\d)?")
_PART_OF_A_DAY = re.compile(r"0[.,]\d+")  # as a spreadsheet holds a time
_NOT_MIDNIGHT = re.compile(r"[ T](?!0?0:00(:00)?$|12:00(:00)? AM$)\d\d?:\d\d")


def date_and_clock(table: Table, roles: Roles) -> Roles:
    """The roles that this changes. Raises if a column only may be the clock."""
    time, free = roles["time"], free_columns(table, roles)
    if table.where(CLOCK.fullmatch, [time]):
        dates = table.where(is_date, free)
        return {"time": dates[0], "clock": time} if len(dates) == 1 else {}
    has_clock = any(map(_NOT_MIDNIGHT.search, table.cells(time)))
    if has_clock or not table.where(is_date, [time]):
        return {}
    names = [name.lower() for name in table.columns]
    free = [at for at in free if not re.search("duration|length", names[at])]
    called_so = [at for at in free if _HEADING.fullmatch(names[at])]
    hours = table.where(str.isdecimal, (at for at in free if names[at] == "hour"))
    clocks = table.where(CLOCK.fullmatch, free) or hours
    sure = [at for at in clocks if at == time + 1 or at in called_so]
    if sure and "minute" not in names:
        return {"clock": sure[0]}
    if fractions := table.where(_PART_OF_A_DAY.fullmatch, called_so):
        raise _doubt(table, time, fractions[0], "save that column formatted as a time")
    if doubtful := clocks or table.where(_WITHOUT_COLON.fullmatch, called_so):
        at = doubtful[0]
        raise _doubt(table, time, at, f"add clock={at + 1} to --columns")
    return {}


def _doubt(table: Table, date: int, clock: int, way_out: str) -> DyncentError:
    return DyncentError(
        f'{table.tally.name}: "{table.cells(clock)[0]}" in column {clock + 1} may be '
        f"the time of day of the date in column {date + 1}. Nothing was loaded.\n"
        f"If it is, {way_out}; if not, add clock=none to --columns."
    )
