"""Tables that know their columns and types: Parquet, a DataFrame, a query."""

from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest import files
from dyncent_sql.ingest.options import Tally
from dyncent_sql.ingest.tables.table import SAMPLE_ROWS, Table
from dyncent_sql.store.session import Session

if TYPE_CHECKING:
    from pandas import DataFrame


def open_parquet(session: Session, path: Path, name: str, careful: bool) -> Table:
    """Define `input_table` on a Parquet file."""
    hive = bool(partition_keys(session, path))
    session.run("ingest/tables/parquet", path=files.literal(path), hive=hive)
    return _open(session, Tally(name, "Parquet"), careful)


def partition_keys(session: Session, path: Path) -> list[str]:
    """The columns that Hive folders such as `kind=reply` add to a Parquet file.

    None if the file has them itself, since DuckDB would overwrite its values.
    """
    folders = path.absolute().parent.parts
    keys = [each.partition("=")[0].lower() for each in folders if "=" in each]
    if not keys:
        return []
    own = "describe from read_parquet(?, hive_partitioning = false)"
    names = {name.lower() for name, *_ in session.rows(own, [files.literal(path)])}
    added = [key for key in keys if key not in names]
    if added and added != keys:
        raise DyncentError(
            f'{path}: its folders add the column "{added[0]}", but also name '
            f'"{min(names.intersection(keys))}", which the file has itself. Nothing '
            "was loaded.\nRename that folder, or read the file with --query."
        )
    return added


def open_frame(session: Session, frame: "DataFrame", careful: bool) -> Table:
    """Define `input_table` on a DataFrame. A named index counts as columns."""
    if hasattr(frame, "select_dtypes"):  # pandas; DuckDB reads other frames as well
        if any(frame.index.names):
            frame = frame.reset_index(allow_duplicates=True)
        # DuckDB has no periods, and would give objects one type, perhaps a float.
        objects = [
            name
            for name, kind in frame.dtypes.items()
            if kind.name.startswith(("object", "period"))
        ]
        frame = frame.astype(dict.fromkeys(objects, "string"))
    session.connection.register("input_frame", frame)
    session.run("ingest/tables/frame")
    return _open(session, Tally("DataFrame", ""), careful)


def open_query(session: Session, query: str, careful: bool) -> Table:
    """Define `input_table` on the result of a query."""
    try:
        session.run("ingest/tables/query", query=query)
    except duckdb.Error as error:
        cause = str(error).partition("\n\nLINE")[0]
        raise DyncentError(f"The query failed. Nothing was loaded.\n{cause}") from error
    return _open(session, Tally("query", ""), careful)


def _open(session: Session, tally: Tally, careful: bool) -> Table:
    session.run("ingest/tables/numbered", numbered=careful, first=1)
    result = session.run("ingest/tables/sample", rows=SAMPLE_ROWS)
    columns = [column[0] for column in result.description]
    sample = [[cell or "" for cell in row] for row in result.fetchall()]
    return Table(tally, columns, sample, is_numbered=careful, line_word="row")
