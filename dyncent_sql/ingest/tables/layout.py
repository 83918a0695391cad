"""Finds the table in a text file or a sheet: its header and its first row."""

import re
from dataclasses import dataclass

from dyncent_sql.ingest import posts
from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.files import Empty, NotData
from dyncent_sql.ingest.options import Tally
from dyncent_sql.ingest.tables.header_names import lists_things, named_columns
from dyncent_sql.ingest.tables.records import COMMENT_STARTS, Record, usual_width
from dyncent_sql.ingest.tables.table import Table, column_names

_MOST_TITLE_ROWS = 30
_DIGITS_OF_A_TIME = re.compile(r"\b\d{4}|\d[:/-]\d")


@dataclass(frozen=True)
class Layout:
    """A table, and where its rows are."""

    table: Table
    header: list[str]
    first_line: int
    """The rows start on this line or after it."""

    @property
    def width(self) -> int:
        return len(self.table.columns)


def find_layout(records: list[Record], tally: Tally, has_events: bool = True) -> Layout:
    """The layout that the first records show. A row that may be data is data."""
    trimmed = [(line, [cell.strip() for cell in row]) for line, row in records]
    body = [(line, row) for line, row in trimmed if not _is_comment(row)]
    if body and trimmed[0][1][0].lower().startswith("%%matrixmarket"):
        del body[0]  # the matrix's size
    rows = [row for _, row in body]
    if not rows:
        raise Empty(tally.name)
    width = usual_width(rows, 2)[0]
    if not (width or has_events):
        raise NotData(f"{tally.name} needs a column of nodes, and one of their values.")
    if not width:
        raise NotData(
            f'{tally.name} is not a table: line {body[0][0]} is "{rows[0][0]:.60}". '
            "Nothing was loaded.\nAn edge list has a source, a target and a time in "
            "each row, between commas, semicolons, tabs or spaces."
        )
    if has_events:
        start, has_header = _find_start(rows, width)
    else:
        filled = (at for at, row in enumerate(rows) if sum(map(bool, row)) > 1)
        start, has_header = next(filled, 0), False
        if len(rows[start]) == width - 1 and _are_numbered(rows[start + 1 :]):
            has_header = True
        elif len(rows[start]) > width and rows[start][-1]:
            width = len(rows[start])
        rows[start + 1 :] = (padded(row, width) for row in rows[start + 1 :])
    header = rows[start] if has_header else []
    first_line = body[start][0] + has_header
    comments = [
        " ".join(row).strip()
        for line, row in trimmed
        if line < first_line and _is_comment(row)
    ]
    if header:
        if len(header) == width - 1 and _are_numbered(rows[start + 1 :]):
            header = ["", *header]  # R leaves the row numbers out of the header
        width = _width_under(header, width)
    elif comments:
        header = _commented_header(comments[-1], width)
    if start:
        title = " ".join(rows[0]).strip()
        more = f" and {start - 1} more" if start > 1 else ""
        tally.understood.append(f'passed over the title row "{title:.40}"{more}')
    if has_header and not _sounds_like_header(header):
        tally.understood.append(f'"{", ".join(header):.40}" is taken as the header')
    sample = [
        row[:width] for row in rows[start + has_header :] if has_width(row, width)
    ]
    columns = column_names((header + [""] * width)[:width])
    table = Table(tally, columns, sample, bool(header), "".join(comments[:1]))
    return Layout(table, header, first_line)


def padded(row: list[str], width: int) -> list[str]:
    """A row of a table of nodes, which may leave out its last values."""
    return row + [""] * (width - len(row))


def has_width(row: list[str], width: int) -> bool:
    """Whether the row has this many fields, empty ones at its end aside."""
    return len(row) >= width and not "".join(row[width:]).strip()


def _is_comment(row: list[str]) -> bool:
    """A spreadsheet may have padded a comment, or cut it into cells."""
    return row[0] == "%" or (row[0].startswith(COMMENT_STARTS) and not any(row[1:]))


def _find_start(rows: list[list[str]], width: int) -> tuple[int, bool]:
    """The table's first row, and whether that is a header."""
    data = [at for at, row in enumerate(rows) if _is_data(row, width)]
    names = {name for at in data[1:] for name in rows[at][:2]} - {""}
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if _is_known_header(row) and not _recurs(row, rows[at + 1 :]):
            return at, True
        if names.intersection(row[:2]) and at in data:
            break
    if not data:
        start = next(at for at, row in enumerate(rows) if len(row) == width)
        row = rows[start]
        return start, _sounds_like_header(row) and not _recurs(row, rows[start + 1 :])
    start = data[0]
    labels = [str(label) for label in range(width)]
    if rows[start] in (labels, ["", *labels[:-1]]) and all(
        any(map(shapes.is_surely_time, rows[at])) for at in data[1:] or data
    ):
        return start, True  # the labels that pandas gives to unnamed columns
    names.update(rows[start][:2])
    top = start
    while top and sum(map(bool, rows[top - 1])) >= 2:
        top -= 1
    if top < start and _may_be_header(rows[start - 1], width, names):
        # One row of words over rows of values is a header in any language.
        is_alone = top == start - 1 or len(rows[start - 2]) != width
        if is_alone and len(data) >= 0.9 * (len(rows) - start):
            return start - 1, True
    is_header = top < start and _may_be_header(rows[top], width, names)
    return top, is_header and _sounds_like_header(rows[top])


def _recurs(row: list[str], below: list[list[str]]) -> bool:
    """Whether would-be headings, such as `user1,user2`, are names further down."""
    names = {name for other in below if other != row for name in other[:2]}
    return "time" not in named_columns(row) and names >= set(row[:2])


def _may_be_header(row: list[str], width: int, names: set[str]) -> bool:
    return len(row) == width and all(row[1:]) and not names.intersection(row[:2])


def _has_value(row: list[str]) -> bool:
    """Whether a cell is a number, a word such as NA, or perhaps a time."""
    return any(
        shapes.NUMBER.fullmatch(cell)
        or shapes.MISSING.fullmatch(cell)
        or _DIGITS_OF_A_TIME.search(cell)
        or shapes.is_date(cell)
        for cell in row
    )


def _is_data(row: list[str], width: int) -> bool:
    is_filled = sum(map(bool, row)) >= min(3, width)
    return len(row) == width and is_filled and _has_value(row)


def _is_known_header(row: list[str]) -> bool:
    roles = named_columns(row).keys()
    if roles >= {"source", "target"}:
        return "time" in roles or not _has_value(row)
    return bool(posts.recognise_table(column_names(row)))


def _sounds_like_header(row: list[str]) -> bool:
    """For a table of mostly text, where the values cannot tell."""
    names = [cell.lower() for cell in row if len(cell) > 1]
    return "id" in names or lists_things(names) or bool(named_columns(names))


def _are_numbered(rows: list[list[str]]) -> bool:
    return len(rows) > 1 and all(row[0] == str(n) for n, row in enumerate(rows, 1))


def _width_under(header: list[str], usual: int) -> int:
    """The header's width, less an unnamed end that the rows do not have.

    One name may head many columns at the end. A single column too many is more
    likely a stray separator.
    """
    if usual > len(header) + 1:
        return usual
    named = max(at for at, cell in enumerate(header, 1) if cell)
    return max(named, min(usual, len(header)))


def _commented_header(comment: str, width: int) -> list[str]:
    """The names in a comment such as `# FromNodeId ToNodeId Time`."""
    names = re.split(r"[\s,;|]+", comment.lstrip("#% "))
    return names if len(names) == width and _is_known_header(names) else []
