"""Moving tables to and from Parquet files, and showing such files as views."""

from collections.abc import Iterable
from pathlib import Path

import duckdb

from dyncent_sql.ingest.files import literal
from dyncent_sql.schema.install import add_comments
from dyncent_sql.store import sources
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import is_shared


def file_of(table: str, folder: Path) -> Path:
    return folder / f"{table.removeprefix('internal.')}.parquet"


def save(session: Session, table: str, folder: Path, name: str | None = None) -> None:
    """Write a table or view to its file in the folder, or to the file of `name`."""
    session.run("cluster/save", table=table, file=str(file_of(name or table, folder)))


def add(session: Session, table: str, folders: Iterable[Path]) -> None:
    """Insert the rows that these folders hold for a table."""
    files = [file_of(table, folder) for folder in folders]
    session.execute(f"insert into {table} by name {rows_of(files)}")


def peek(session: Session, view: str, table: str, folders: Iterable[Path]) -> None:
    """Show a table's files as a temp view. `part` is the place of a row's folder."""
    rows = rows_of([file_of(table, folder) for folder in folders])
    session.execute(
        f"create or replace temp view {view} as "
        f"select *, file_index::integer as part {rows}"
    )


def show(session: Session, table: str, folders: Iterable[Path]) -> None:
    """Put a view of its files in a table's place; with no files, an empty table.

    The view names each file, so that a lost one is an error and not a smaller result.
    """
    files = [file_of(table, folder) for folder in folders]
    definition = sources.definition_of(table)
    kind = "view" if is_shared(session, table) else "table"
    session.execute(f"drop {kind} {table} cascade")  # and the triggers that read it
    view = f"create view {table} as {rows_of(files)}"
    session.execute(view if files else definition.text)
    add_comments(session, definition)


def rows_of(files: list[Path]) -> str:
    """A view takes no parameters, so DuckDB quotes the paths."""
    paths = duckdb.ConstantExpression([literal(file) for file in files])
    return f"from read_parquet({paths}, hive_partitioning = false)"
