"""Rewrites rows that DuckDB cannot read in place as CSV, with their line numbers."""

import csv
from collections.abc import Iterable
from pathlib import Path

from dyncent_sql.ingest import files
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.ingest.rejects import bad_row, settle_bad_rows
from dyncent_sql.ingest.tables.layout import Layout, has_width, padded
from dyncent_sql.ingest.tables.records import COMMENT_STARTS, Broken, Record
from dyncent_sql.store.session import Session

_NO_ROW_FITS = "No row has as many fields as the header. Correct the header."
_QUOTE_IT = "Correct it. A value that holds the separator goes in double quotes."


def spool(
    session: Session,
    records: Iterable[Record],
    layout: Layout,
    options: ReadOptions,
    scratch: Path,
) -> None:
    """Define `input_table` on the records that have the table's shape."""
    tally, width = layout.table.tally, layout.width
    rows_path, faults_path = scratch / "rows.csv", scratch / "faults.csv"
    with (
        rows_path.open("w", encoding="utf-8", newline="") as rows_file,
        faults_path.open("w", encoding="utf-8", newline="") as faults_file,
    ):
        keep, reject = csv.writer(rows_file).writerow, csv.writer(faults_file).writerow
        for line, fields in records:
            if line < layout.first_line:
                continue
            if not (options.has_events or isinstance(fields, Broken)):
                fields = padded(fields, width)
            if len(fields) == width or has_width(fields, width):
                if _repeats(layout.header, fields):
                    tally.not_an_interaction += 1
                else:
                    keep([line, *fields[:width]])
            elif fields[0].startswith(COMMENT_STARTS):
                tally.not_an_interaction += 1
            else:
                text = layout.table.separator.join(fields)
                fault = _fault(fields, text, width)
                if not options.skip_bad_rows:
                    way_out = "" if layout.table.sample else _NO_ROW_FITS
                    way_out = way_out if options.has_events else _QUOTE_IT
                    raise bad_row(f"{tally.name}, line {line}", fault, 0, way_out)
                reject([line, fault, text])
    session.run(
        "ingest/tables/spooled",
        rows=files.literal(rows_path),
        faults=files.literal(faults_path),
        columns={"input_line": "bigint"}
        | dict.fromkeys(layout.table.columns, "varchar"),
    )
    layout.table.is_numbered = True
    settle_bad_rows(session, tally, options)


def _repeats(header: list[str], fields: list[str]) -> bool:
    """Whether the row is the header again, as where files were joined."""
    return (
        bool(header)
        and fields[1].strip() == header[1]
        and ([cell.strip() for cell in fields] == header)
    )


def _fault(fields: list[str], text: str, width: int) -> str:
    if isinstance(fields, Broken):
        return fields.reason
    return f'the table has {width} fields, but "{text:.60}" has {len(fields)}'
