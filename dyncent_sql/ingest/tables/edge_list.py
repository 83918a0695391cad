"""From `input_table` to `staged_edges`."""

import re
from dataclasses import replace

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.rejects import ReadAgain, settle_bad_rows
from dyncent_sql.ingest.tables.columns import ROLES, describe_roles
from dyncent_sql.ingest.tables.conventions import convention_of
from dyncent_sql.ingest.tables.header_names import are_people_and_items
from dyncent_sql.ingest.tables.table import Roles, Table, are_float_ids
from dyncent_sql.ingest.times import define_read_time
from dyncent_sql.store.session import Session

# A mark that cannot be one between thousands, as in 1,5 or 0,125 or 1.234,5
_DECIMAL = r"-?([\d.,\s]*{0}(\d\d?|\d{{4,}})|(0|\d{{4,}}){0}\d+)"
_NO_GOOD_ROW = (
    "No row can be read with {}. Name others with --columns (weight=none leaves out "
    "the weights), give the times' spelling with --time-format, or correct the file."
)
_EXPORTED = ["source", "target", "time", "kind", "weight"]


def stage_edges(
    session: Session, table: Table, roles: Roles, options: ReadOptions
) -> None:
    """Fill `staged_edges` with the table's valid rows.

    Unless the table is numbered, names stay as typed, and the caller checks them.
    """
    tally, convention = table.tally, convention_of(table)
    tally.format = f"{convention.name or tally.format} edge list".strip()
    tally.understood.append(describe_roles(table, roles))
    names = dict.fromkeys(ROLES, "input_nothing")
    names |= {role: table.columns[at] for role, at in roles.items()}
    weights = table.cells(roles["weight"]) if "weight" in roles else []
    is_export = _is_export(table, roles)
    session.run(
        "ingest/tables/edge_cells",
        names=names,
        float_ids=[
            role
            for role in ("source", "target")
            if are_float_ids(table.cells(roles[role])) and not is_export
        ],
        decimal_mark=_decimal_mark(weights),
        separator=table.separator,
    )
    if is_export:
        session.run("ingest/tables/export", is_guarded="separated" in tally.format)
    if not options.time_format and roles.get("time") == convention.roles.get("time"):
        options = replace(options, time_format=convention.time_format)
    _define_times(session, table, roles, options)
    session.run("ingest/tables/read_edges")
    if table.is_numbered:
        staged = session.run("ingest/tables/stage_carefully", separator=table.separator)
        [(good,)] = staged.fetchall()
        way_out = "" if good else _NO_GOOD_ROW.format(describe_roles(table, roles))
        settle_bad_rows(session, tally, options, table.line_word, way_out)
    elif session.run("ingest/tables/stage_quickly").fetchall()[0][0]:
        raise ReadAgain
    if is_export and session.value(
        "from staged_edges select bool_or(is_rounded_id(tweet_id))"
    ):
        raise DyncentError(
            f"{tally.name}: a spreadsheet has rounded the ids in column tweet_id. "
            "Nothing was loaded.\nLoad the export as dyncent wrote it, or delete "
            "that column."
        )
    tally.undirected |= convention.undirected or _has_undirected_type(session, table)
    if tally.undirected:
        tally.understood.append("undirected")
    _settle_odd_rows(session, tally, convention.has_removals, bool(weights))


def _settle_odd_rows(
    session: Session, tally: Tally, removals: bool, has_weights: bool
) -> None:
    """Drop the staged rows that are no events, fill in empty weights, and say so."""
    counts = session.run("ingest/tables/odd_rows", removals=removals)
    [(no_target, removed, empty, unreadable)] = counts.fetchall()
    if no_target or removed:
        session.run("ingest/tables/keep_events", removals=removals)
        tally.not_an_interaction += no_target + removed
    if empty:
        session.run("ingest/tables/default_weights")
    remarks = {
        "a row without a target is not an interaction": no_target,
        "a row with -1 removes a link and is not an interaction": removed,
        "an empty weight counts as 1": empty if has_weights else 0,
        "a weight that is no number, or can be read in two ways like 1,234 or 1.234, "
        "is stored as NaN, which --weighted refuses": unreadable,
    }
    tally.understood += [f"{text} ({n:,} of them)" for text, n in remarks.items() if n]


def is_bipartite(table: Table, roles: Roles, options: ReadOptions) -> bool:
    """Whether the user, or the table itself, says that the ends are of two sorts."""
    ends = table.columns[roles["source"]], table.columns[roles["target"]]
    return (
        options.bipartite
        or convention_of(table).bipartite
        or are_people_and_items(*ends)
        or _is_constant(table, "bipartite", "true")
    )


def _has_undirected_type(session: Session, table: Table) -> bool:
    """Whether Gephi's column `Type` says so, in the rows past the sample too."""
    return _is_constant(table, "type", "undirected") and session.value(
        "from input_table "
        "select bool_and(lower(trim(type::varchar)) in ('', 'undirected'))"
    )


def _is_constant(table: Table, heading: str, word: str) -> bool:
    """Whether the sample has only this word under this heading, in any letter case."""
    return any(
        name.lower() == heading and {*map(str.lower, table.cells(at))} == {word}
        for at, name in enumerate(table.columns)
    )


def _is_export(table: Table, roles: Roles) -> bool:
    """Whether it is `interactions` as exported, which shows no handle's @."""
    return (
        table.columns[:6] == [*_EXPORTED, "tweet_id"]
        and table.columns[6:] in ([], ["bipartite"])
        and roles == {role: at for at, role in enumerate(_EXPORTED)}
        and not any(cell.startswith("@") for cell in table.cells(0) + table.cells(1))
    )


def _define_times(
    session: Session, table: Table, roles: Roles, options: ReadOptions
) -> None:
    if "time" not in roles:
        session.run("ingest/times/common")
        session.run("ingest/times/absent")
        return
    words = ""
    if table.where(shapes.TIME_SET.fullmatch, [roles["time"]]):
        are_spells = _are_spells(table, roles["time"])
        session.run("ingest/tables/time_sets", are_spells=are_spells)
        words = "the start of each interval" if are_spells else "each time in a set"
        words = f"; {words} counts as a row"
    column = "date_and_clock" if "clock" in roles else "time"
    name = table.tally.name
    read = define_read_time(session, "edge_cells", column, name, options)
    table.tally.understood.append(read + words)


def _are_spells(table: Table, at: int) -> bool:
    """Whether Gephi's sets hold intervals: `<[1, 2]>` alone can be two times."""
    return "interval" in table.columns[at].lower() or any(
        re.search(r"[\])].*[\[(]|Infinity|<\(|\)>", cell) for cell in table.cells(at)
    )


def _decimal_mark(weights: list[str]) -> str:
    """The mark that the weights show beyond doubt, if any."""
    for mark in ",.":
        if any(re.fullmatch(_DECIMAL.format(f"[{mark}]"), cell) for cell in weights):
            return mark
    return ""
