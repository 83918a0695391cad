"""Workbooks: Excel's .xlsx, .xls and .xlsb, and OpenDocument's .ods."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.files import NotData
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.tables.layout import find_layout
from dyncent_sql.ingest.tables.records import Record
from dyncent_sql.ingest.tables.spool import spool
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS, Table
from dyncent_sql.store.session import Session

_EXACT_BELOW = 1e15  # a spreadsheet keeps 15 digits of a number


def read_sheets(path: Path, name: str) -> list[CalamineSheet]:
    """The sheets that hold anything."""
    try:
        with path.open("rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
        sheets = (
            workbook.get_sheet_by_name(each, load_merged_cells=False)
            for each in workbook.sheet_names
        )
        filled = [sheet for sheet in sheets if sheet.height]
    except CalamineError as error:
        is_workbook = path.suffix.lower().startswith((".xls", ".ods"))
        raise (DyncentError if is_workbook else NotData)(
            f"{name} cannot be read as a workbook ({error}). Nothing was loaded."
        ) from error
    if not filled:
        raise NotData(f"{name} is empty. Nothing was loaded.")
    return filled


def open_sheet(
    session: Session,
    sheet: CalamineSheet,
    name: str,
    options: ReadOptions,
    scratch: Path,
) -> Table:
    """Define `input_table` on a sheet. Its lines are the sheet's row numbers."""
    head = list(islice(_records(sheet), SAMPLE_ROWS))
    layout = find_layout(head, Tally(name, "spreadsheet"))
    layout.table.line_word = "row"
    spool(session, _records(sheet), layout, options, scratch)
    return layout.table


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for number, row in enumerate(rows, 1):
        fields = [_text(cell) for cell in row]
        if "".join(fields).strip():
            yield number, fields


def _text(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    if isinstance(cell, int | float) and abs(cell) >= _EXACT_BELOW:
        return f"{cell:.14E}"
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell)
