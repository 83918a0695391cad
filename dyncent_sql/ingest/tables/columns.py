"""Decides which column is the source, the target, the time, the kind, the weight."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.posts.columns import ROLES as POST_ROLES
from dyncent_sql.ingest.posts.columns import are_enough, columns_by_role, holds_posts
from dyncent_sql.ingest.posts.formats import ANY_TABLE, Format, recognise_table
from dyncent_sql.ingest.tables import column_contents as contents
from dyncent_sql.ingest.tables.advice import unclear
from dyncent_sql.ingest.tables.conventions import GEPHI_TYPE, convention_of
from dyncent_sql.ingest.tables.header_names import (
    lists_things,
    named_columns,
    names_both_ends,
)
from dyncent_sql.ingest.tables.table import Roles, Table

ROLES = ("source", "target", "time", "clock", "kind", "weight")
_ANY_ROLE = list(dict.fromkeys([*ROLES, *POST_ROLES]))
_CLOCK_HEADING = re.compile("time|clock|hour|(uhr)?zeit|heure|hora")
_BARE_CLOCK = re.compile(r"([01]?\d|2[0-3])[.h]?[0-5]\d(\.?[0-5]\d)?")
_TIME_OF_DAY = re.compile(r"[ T](?!0?0:00(:00)?$|12:00(:00)? AM$)\d\d?:\d\d")


def find_roles(
    table: Table,
    given: str | None,
    needed: Sequence[str] = ROLES[:3],
    sources: Sequence[str] = (),
    targets: Sequence[str] = (),
) -> Roles:
    """Roles from `--columns`, the format, the header and the values, in that order."""
    told = _parse(given, table) if given else {}
    roles = {role: at for role, at in told.items() if at is not None}

    def add(found: Roles) -> None:
        for role, at in found.items():
            if role not in told | roles and at not in roles.values():
                roles[role] = at

    add(convention_of(table).roles)
    add(_by_name(table, sources, targets))
    if not roles.keys() >= set(needed):
        add(_time_by_values(table, roles))
    if "time" in roles and "clock" not in told:
        roles |= _date_and_clock(table, roles)
    if "time" in roles or "time" not in needed:
        add(_ends_by_position(table, roles))
    if not roles.keys() >= set(needed):
        raise unclear(table, roles, list(needed))
    return roles


def post_format(table: Table, given: str | None) -> Format | None:
    """The table's format if it holds posts; None for an edge list."""
    names = [column.lower() for column in table.columns]
    if not given:
        return None if names_both_ends(names) else recognise_table(names)
    told = _parse(given, table)
    columns = {role: names[at] for role, at in told.items() if at is not None}
    for role, name in columns_by_role(names).items():
        is_stale = role == "clock" and "time" in told and "date" not in columns.values()
        if role not in told and name not in columns.values() and not is_stale:
            columns[role] = name
    if told.keys() <= set(ROLES) and (
        not told.keys() <= set(POST_ROLES)
        or names_both_ends(names)
        or not holds_posts(names, columns)
    ):
        return None
    if not (are_enough(columns) and columns.keys() <= set(POST_ROLES)):
        raise DyncentError(
            "For a table of posts, --columns takes author, time, text and, if there "
            "is one, id: for example author=2,time=1,text=5."
        )
    return replace(ANY_TABLE, columns=columns)


def describe_roles(table: Table, roles: Roles) -> str:
    """The roles, as `--columns` would take them."""
    named = ((role, table.columns[roles[role]]) for role in ROLES if role in roles)
    return "columns " + ", ".join(
        f"{role}={name.removeprefix('column ')}" for role, name in named
    )


def _parse(given: str, table: Table) -> dict[str, int | None]:
    names = [column.strip().lower() for column in table.columns]
    told: dict[str, int | None] = {}
    for part in given.split(","):
        role, equals, column = (each.strip().lower() for each in part.partition("="))
        if not equals:
            raise DyncentError(
                f'"{part}" in --columns is not a role and its column. Write, for '
                "example, --columns source=1,target=2,time=4."
            )
        if role not in _ANY_ROLE:
            raise unknown("role in --columns called", role, _ANY_ROLE)
        if column.isdecimal():
            if not 1 <= int(column) <= len(names):
                raise DyncentError(
                    f"--columns has {part.strip()}, but the columns of "
                    f"{table.tally.name} are 1 to {len(names)}."
                )
            told[role] = int(column) - 1
        elif column in names:
            told[role] = names.index(column)
        elif column == "none":
            told[role] = None
        elif table.has_header:
            raise unknown(f"column in {table.tally.name} called", column, names)
        else:
            raise DyncentError(
                f"{table.tally.name} has no header, so --columns needs positions, "
                "such as source=1,target=2,time=3."
            )
    if told.get("source") is not None and told["source"] == told.get("target"):
        raise DyncentError("--columns has one column as both source and target.")
    return told


def _by_name(table: Table, sources: Sequence[str], targets: Sequence[str]) -> Roles:
    """The roles that the header names, less those that the values belie."""

    def without(at: int) -> Roles:
        names[at] = ""
        return named_columns(names, sources, targets)

    names = list(table.columns)
    roles = named_columns(names, sources, targets)
    if "kind" in roles and table.where(GEPHI_TYPE.fullmatch, [roles["kind"]]):
        roles = without(roles["kind"])
    if "weight" in roles and names[roles["weight"]].lower() != "weight":
        weights = table.cells(roles["weight"])
        if weights and not any(map(shapes.is_amount, weights)):
            del roles["weight"]
    if (time := roles.get("time")) is not None and table.sample:
        cells, date = table.cells(time), without(time).get("time")
        # Beside a date, a "time" of small numbers is a duration.
        is_small = all((shapes.number(cell) or 0) < 1e7 for cell in cells)
        is_lesser = is_small and not table.where(shapes.is_date, [time])
        if date is not None and (
            not cells or (is_lesser and table.where(shapes.is_date, [date]))
        ):
            roles["time"] = date
        elif not cells and table.columns[time] == "timeset":
            del roles["time"]  # Gephi writes the column for a static graph too
    return roles


def _time_by_values(table: Table, roles: Roles) -> Roles:
    if len(times := contents.likely_times(table, roles)) == 1:
        return {"time": times[0]}
    is_bare = not (times or table.is_named) and contents.free_columns(table, {}) == [
        0,
        1,
        2,
    ]
    return {"time": 2} if is_bare and contents.third_is_time(table) else {}


def _date_and_clock(table: Table, roles: Roles) -> Roles:
    """Both columns, where a date and its time of day stand apart."""
    time, free = roles["time"], contents.free_columns(table, roles)
    if table.where(shapes.CLOCK.fullmatch, [time]):
        dates = table.where(shapes.is_date, free)
        return {"time": dates[0], "clock": time} if len(dates) == 1 else {}
    if not table.where(shapes.is_date, [time]) or any(
        map(_TIME_OF_DAY.search, table.cells(time))
    ):
        return {}
    names = {at: table.columns[at].lower() for at in free}
    called_so = [at for at in free if _CLOCK_HEADING.fullmatch(names[at])]
    clocks = table.where(shapes.CLOCK.fullmatch, free)
    clocks = [at for at in clocks if not re.search("duration|length", names[at])]
    hours = table.where(str.isdecimal, (at for at in free if names[at] == "hour"))
    for at in clocks or hours * ("minute" not in names.values()):
        if at == time + 1 or at in called_so:
            return {"clock": at}
    for at in clocks or hours or table.where(_BARE_CLOCK.fullmatch, called_so):
        raise DyncentError(
            f'{table.tally.name}: "{table.cells(at)[0]}" in column {at + 1} may be the '
            f"time of day of the date in column {time + 1}. Nothing was loaded.\n"
            f"If it is, add clock={at + 1} to --columns; if not, add clock=none."
        )
    return {}


def _ends_by_position(table: Table, roles: Roles) -> Roles:
    """Unknown headings are not read by position: they may name the target first."""
    if not table.is_named and not roles.keys() & {"source", "target"}:
        return contents.by_position(table, roles)
    free = contents.free_columns(table, roles)
    is_only = len(free) == 1 and roles.get("source", len(table.columns)) < free[0]
    if is_only and not (
        lists_things(table.columns) or any(" " in cell for cell in table.cells(free[0]))
    ):
        return {"target": free[0]}
    return {}
