"""Which column of a table of nodes holds their names, and which their labels."""

import re
from dataclasses import dataclass

import numpy as np

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.tables.table import (
    INDEX_HEADINGS,
    Table,
    are_float_ids,
    column_names,
)
from dyncent_sql.settings import listed
from dyncent_sql.store.session import Session

_LABEL = ("label", "title", "name", "display name", "full name", "real name")
_CATEGORY = re.compile(
    r"(.*[ _.])?(type|kind|group|category|class|role|party|team|camp|community|cluster"
    r"|department|country|region|city|gender|sex|language|genre|status|sector)s?"
)


@dataclass(frozen=True)
class NodeTable:
    node: int
    """The position of the names."""
    label: int | None
    headings: list[str]
    """Each column's name; empty for row numbers."""
    header: list[str] | None
    """The header, if the reader has left it among the rows."""
    has_float_ids: bool


def find_node_columns(session: Session, table: Table, given: str | None) -> NodeTable:
    """Tell the columns apart by their headings, and by the nodes that they name."""
    cells = np.array([cell for row in table.sample for cell in row], dtype=object)
    with session.temporary({"cell": cells}) as sample:
        found = session.run("ingest/attributes/known_cells", cells=sample).fetchall()
    known = {cell for (cell,) in found}
    header = None if table.has_header else _find_header(table.sample, known)
    rows = table.sample[table.sample.index(header) + 1 :] if header else table.sample
    headings = column_names(header or list(table.columns))
    columns = [[row[at] for row in rows if row[at]] for at in range(len(headings))]
    chosen = _chosen(given, headings)
    if _is_row_numbers(headings, columns) and 0 not in chosen.values():
        headings[0] = ""
    free = [
        at for at, name in enumerate(headings) if name and at not in chosen.values()
    ]
    if (node := chosen.get("node")) is None and free:
        matches = {at: len(known.intersection(columns[at])) for at in free}
        # Any column of numbers names some nodes by chance, so the first is favoured.
        node = next(at for at in free if 2 * matches[at] >= max(matches.values()))
        free.remove(node)
    label = chosen.get("label", _find_label(free, headings, columns, len(rows)))
    if node is None or (label is None and not free):
        raise DyncentError(
            f"{table.tally.name} needs a column of nodes, and one of labels or values."
        )
    return NodeTable(node, label, headings, header, are_float_ids(columns[node]))


def _find_header(rows: list[list[str]], known: set[str]) -> list[str] | None:
    """The fullest row above the first that names a node, unless it reads as data."""
    keys = {at for row in rows[1:] for at, cell in enumerate(row) if cell in known}
    above = []
    for row in rows:
        if known.intersection(row[at] for at in keys) or (
            not keys and known.intersection(row)
        ):
            break
        above.append(row)
    header = max(above, key=lambda row: sum(map(bool, row)), default=rows[0])
    words = [cell.lower() for cell in header]
    if len(rows) > 1 and any(_is_heading(word) for word in words[1:]):
        is_value = any(row[1:] == header[1:] for row in rows if row[0] != header[0])
        return None if is_value else header
    recurs = any(
        cell and cell == row[at]
        for row in rows
        if row != header
        for at, cell in enumerate(header)
    )
    is_data = recurs or any(shapes.NUMBER.fullmatch(cell) for cell in header[:2])
    return header if above and not is_data else None


def _is_heading(word: str) -> bool:
    return word in _LABEL or bool(_CATEGORY.fullmatch(word))


def _chosen(given: str | None, headings: list[str]) -> dict[str, int | None]:
    places: dict[str, int | None] = {name: at for at, name in enumerate(headings)}
    places |= {str(at + 1): at for at in range(len(headings))}
    chosen = {}
    for item in listed(given or ""):
        role, _, column = (part.strip().lower() for part in item.partition("="))
        if role not in ("node", "label"):
            raise unknown("column role", role, ("node", "label"))
        if column not in places and (role, column) != ("label", "none"):
            raise unknown("column", column, places)
        chosen[role] = places.get(column)
    if len(set(chosen.values())) < len(chosen):
        raise DyncentError("--columns has one column as both node and label.")
    return chosen


def _is_row_numbers(headings: list[str], columns: list[list[str]]) -> bool:
    """As pandas and R write them, in an unnamed column before named ones."""
    is_unnamed = headings[0] in INDEX_HEADINGS and len(headings) > 2
    if not is_unnamed or headings[1] == "column 2":
        return False
    return all(cell.isdigit() for cell in columns[0])


def _find_label(
    free: list[int], headings: list[str], columns: list[list[str]], rows: int
) -> int | None:
    """A column headed as a label, or else the first of words that tell nodes apart."""

    def variety(at: int) -> float:
        return len(set(columns[at])) / max(len(columns[at]), 1)

    named = [
        at for word in _LABEL for at in free if headings[at].replace("_", " ") == word
    ]
    wordy = [
        at
        for at in free
        if variety(at) >= 0.9
        and 2 * len(columns[at]) > rows
        and not _CATEGORY.fullmatch(headings[at])
        and not shapes.mostly(_is_no_word, columns[at])
    ]
    return next(iter([at for at in named if variety(at) > 0.5] + wordy), None)


def _is_no_word(cell: str) -> bool:
    is_figure = shapes.is_amount(cell) or not any(map(str.isalpha, cell))
    return is_figure or shapes.is_date(cell) or "://" in cell
