"""Text with one row a line: CSV, TSV, semicolons, bars or aligned spaces."""

import codecs
import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import duckdb

from dyncent_sql.ingest import files
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.posts.columns import is_text_heading
from dyncent_sql.ingest.tables.layout import Layout, find_layout
from dyncent_sql.ingest.tables.records import (
    COMMENT,
    SEPARATORS,
    Record,
    find_free_text,
    find_separator,
    split_records,
)
from dyncent_sql.ingest.tables.spool import spool
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS, Table
from dyncent_sql.store.session import Session


def open_delimited(
    session: Session,
    path: Path,
    name: str,
    options: ReadOptions,
    scratch: Path,
    careful: bool,
) -> Table:
    """Define `input_table`: straight on the file if it looks regular."""

    def lines() -> Iterator[str]:
        return files.read_lines(path, name, options.encoding)

    head = _head(lines())
    text_from = find_free_text(head)
    separator = find_separator(head, text_from)

    def split(comments_end: float) -> Iterator[Record]:
        return split_records(lines(), separator, comments_end, text_from)

    def look(comments_end: float) -> tuple[list[Record], Layout]:
        found = list(islice(split(comments_end), len(head)))
        tally = Tally(name, f"{SEPARATORS[separator]}-separated")
        return found, find_layout(found, tally, options.has_events)

    records, layout = look(comments_end := math.inf)
    if is_text_heading(layout.table.columns[0]):  # a text may start like a comment
        records, layout = look(comments_end := layout.first_line)
    layout.table.separator = separator
    is_utf8 = codecs.lookup(options.encoding or "utf-8").name.startswith("utf-8")
    if (
        is_utf8
        and not (text_from and separator == " ")
        and _is_regular(head, records, layout, separator)
        and (not careful or _has_a_row_a_line(session, path, layout))
    ):
        _read_directly(session, path, layout)
        session.run("ingest/tables/numbered", numbered=careful, first=layout.first_line)
        layout.table.is_numbered = careful
    else:
        spool(session, split(comments_end), layout, options, scratch)
    return layout.table


def _read_directly(session: Session, path: Path, layout: Layout) -> None:
    session.run(
        "ingest/tables/delimited",
        path=files.literal(path),
        compression=files.compression(path),
        separator=layout.table.separator,
        skip=layout.first_line - 1,
        columns=dict.fromkeys(layout.table.columns, "varchar"),
    )


def _has_a_row_a_line(session: Session, path: Path, layout: Layout) -> bool:
    """Whether every line is a row of the table, so that DuckDB can number them."""
    header = "".join(layout.header).replace(" ", "")
    # On a cursor, a failure leaves the load's transaction alive.
    with session.cursor() as probe:
        _read_directly(probe, path, layout)
        try:
            [(rows, odd)] = probe.run("ingest/tables/probe", header=header).fetchall()
        except (duckdb.InvalidInputException, duckdb.IOException):
            return False
    return not odd and rows == files.count_lines(path) - (layout.first_line - 1)


def _head(lines: Iterator[str]) -> list[str]:
    """The first lines, however many comments and blank lines are among them."""
    head, rows = [], 0
    for line in lines:
        head.append(line)
        rows += not (line.isspace() or COMMENT.match(line))
        if rows == SAMPLE_ROWS:
            break
    return head


def _is_regular(
    head: list[str], records: list[Record], layout: Layout, separator: str
) -> bool:
    """Whether DuckDB's reader will find the same rows in the first lines."""
    above, below = head[: layout.first_line - 1], head[layout.first_line - 1 :]
    if any(line.count('"') % 2 for line in (head if separator == "\t" else above)):
        return False
    if len({line[len(line.rstrip("\r\n")) :] for line in above + below[:1]}) > 1:
        return False
    text = "".join(below)
    if f'{separator}  "' in text:
        return False
    if separator == " " and any(gap in text for gap in ("  ", "\t", "\n ")):
        return False
    rows = (row for line, row in records if line >= layout.first_line)
    return all(len(row) == layout.width for row in rows)
