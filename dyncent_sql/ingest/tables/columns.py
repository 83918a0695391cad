"""Decides which column is the source, the target, the time, the kind, the weight."""

from collections.abc import Sequence
from dataclasses import replace

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.posts.columns import ROLES as POST_ROLES
from dyncent_sql.ingest.posts.columns import are_enough, columns_by_role, holds_posts
from dyncent_sql.ingest.posts.formats import ANY_TABLE, Format, recognise_table
from dyncent_sql.ingest.tables import column_contents as contents
from dyncent_sql.ingest.tables.advice import unclear
from dyncent_sql.ingest.tables.clocks import date_and_clock
from dyncent_sql.ingest.tables.conventions import GEPHI_TYPE, convention_of
from dyncent_sql.ingest.tables.header_names import named_columns, names_both_ends
from dyncent_sql.ingest.tables.table import Roles, Table

ROLES = ("source", "target", "time", "clock", "kind", "weight")
_ANY_ROLE = list(dict.fromkeys([*ROLES, *POST_ROLES]))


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
        add(contents.time_by_values(table, roles))
    if "time" in roles and "clock" not in told:
        roles |= date_and_clock(table, roles)
    if "time" in roles or "time" not in needed:
        add(contents.by_position(table, roles))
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
    return replace(ANY_TABLE, columns=columns, chosen=frozenset(told))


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
    """The roles that the header names, less those that the values contradict."""

    def contradicted(at: int, name: str) -> bool:
        if not (cells := table.cells(at)):
            return name == "timeset"  # Gephi writes it for a static graph too
        if at == named.get("weight") and name != "weight":
            return not any(map(shapes.is_amount, cells))
        return at == named.get("kind") and shapes.mostly(GEPHI_TYPE.fullmatch, cells)

    names = [name.lower() for name in table.columns]
    named = named_columns(names)
    names = ["" if contradicted(at, name) else name for at, name in enumerate(names)]
    roles = named_columns(names, sources, targets)
    if (time := roles.get("time")) is not None and not table.where(_is_moment, [time]):
        # Beside a date, such a "time" is a time of day or a duration.
        names[time] = ""
        date = named_columns(names).get("time")
        if date is not None and table.where(shapes.is_date, [date]):
            roles["time"] = date
    return roles


def _is_moment(cell: str) -> bool:
    is_large = (shapes.number(cell) or 0) >= 1e7
    return is_large or shapes.is_date(cell) or bool(shapes.TIME_SET.fullmatch(cell))
