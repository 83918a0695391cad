"""Workbooks: Excel's .xlsx, .xls and .xlsb, and OpenDocument's .ods."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.files import Empty, NotData
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.ingest.tables.header_names import squeezed
from dyncent_sql.ingest.tables.layout import find_layout
from dyncent_sql.ingest.tables.records import Record
from dyncent_sql.ingest.tables.spool import spool
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS, Table
from dyncent_sql.store.session import Session

_EXACT_BELOW = 1e15  # a spreadsheet keeps 15 digits of a number


def sheet_openers(
    session: Session, path: Path, name: str, options: ReadOptions, scratch: Path
) -> list[Callable[[], Table]]:
    """For each sheet that may hold events, a function that defines `input_table`."""
    sheets = {sheet.name: sheet for sheet in _read_sheets(path, name)}
    is_nodexl = _is_nodexl(sheets)  # its other sheets sum up or repeat the edges

    def open_sheet(title: str) -> Table:
        place = f'{name}, sheet "{title}"' if len(sheets) > 1 else name
        tally = Tally(place, "NodeXL" if is_nodexl else "spreadsheet")
        head = list(islice(_records(sheets[title]), SAMPLE_ROWS))
        layout = find_layout(head, tally, options.has_events)
        layout.table.line_word = "row"
        if is_nodexl:
            others = ", ".join(each for each in sheets if each != title)
            tally.understood = [f"passed over the other sheets: {others}"]
            tally.undirected = "Misc" in sheets and _says_undirected(sheets["Misc"])
        spool(session, _records(sheets[title]), layout, options, scratch)
        return layout.table

    return [partial(open_sheet, each) for each in (["Edges"] if is_nodexl else sheets)]


def _read_sheets(path: Path, name: str) -> list[CalamineSheet]:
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
        raise Empty(name)
    return filled


def _is_nodexl(sheets: dict[str, CalamineSheet]) -> bool:
    return sheets.keys() >= {"Edges", "Vertices"} and any(
        "vertex1" in map(squeezed, row)
        for _, row in islice(_records(sheets["Edges"]), 5)
    )


def _says_undirected(settings: CalamineSheet) -> bool:
    rows = (row for _, row in _records(settings))
    return any(("Graph Directedness", "Undirected") in pairwise(row) for row in rows)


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
