"""Carrying the results that a task has built into the analyst's database."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from dyncent_sql.cache import ledger, relations
from dyncent_sql.cache.results import Result, declared, every_result
from dyncent_sql.cluster import catalog, parquet
from dyncent_sql.store.session import Session

_LEDGER = "internal.ledger"
_NAMES = "select distinct split_part(result, '/', 1) from {}"


@contextmanager
def saving(session: Session, folder: Path) -> Iterator[None]:
    """Save whatever the block adds to a task's cache, with its entries."""
    session.execute(f"create temp table first_entries as from {_LEDGER}")
    yield
    session.execute(
        f"create temp view entries as from {_LEDGER} except from first_entries"
    )
    parquet.save(session, "entries", folder, _LEDGER)
    for (name,) in session.rows(_NAMES.format("entries")):
        result = declared(name)
        done = f"({relations.done_in(result, 'entries')})"
        for table in result.table_names:
            rows = relations.stored_rows(result, table, done)
            session.execute(f"create or replace temp view built as {rows}")
            parquet.save(session, "built", folder, table)


def adopt(session: Session, folders: list[Path]) -> None:
    """Take in what tasks have saved. The large tables stay in their files."""
    with session.transaction():
        for folder in folders:
            entries = f"({parquet.rows_of([parquet.file_of(_LEDGER, folder)])})"
            results = [
                declared(name) for (name,) in session.rows(_NAMES.format(entries))
            ]
            for result in results:
                ledger.clear(session, result)
                for table in set(result.table_names) - set(result.large):
                    rows = parquet.rows_of([parquet.file_of(table, folder)])
                    session.execute(
                        f"insert into {relations.storage(table)} by name {rows}"
                    )
            session.execute(
                f"insert into {_LEDGER} select * exclude (folder), "
                f"if(split_part(result, '/', 1) in $large, $folder, null) "
                f"from {entries}",
                {"large": [r.name for r in results if r.large], "folder": str(folder)},
            )
        show(session)


def show(session: Session) -> None:
    """Let the views of large tables read the folders that hold rows of theirs."""
    in_use = []
    for result in every_result():
        folders = _folders_of(session, result) if result.large else []
        in_use += folders
        for table in result.large:
            elsewhere = _rows_in(result, table, folders) if folders else ""
            session.execute(relations.view(result, table, elsewhere))
    catalog.register(session, catalog.RESULTS, "", dict.fromkeys(in_use))


def forget_damaged(session: Session) -> None:
    """Retire the results whose folder has lost a file, so that they are built again."""
    for result in filter(lambda each: each.large, every_result()):
        for folder in _folders_of(session, result):
            if not all(parquet.file_of(each, folder).exists() for each in result.large):
                session.execute(
                    f"delete from {_LEDGER} where folder = ?", [str(folder)]
                )
                shutil.rmtree(folder, ignore_errors=True)
    show(session)


def _folders_of(session: Session, result: Result) -> list[Path]:
    rows = session.rows(
        f"select distinct folder from {_LEDGER} "
        "where split_part(result, '/', 1) = ? and folder is not null order by all",
        [result.name],
    )
    return [Path(folder) for (folder,) in rows]


def _rows_in(result: Result, table: str, folders: list[Path]) -> str:
    """A folder's rows count for the intervals that it was the last to build."""
    rows = parquet.rows_of([parquet.file_of(table, folder) for folder in folders])
    names = duckdb.ConstantExpression([*map(str, folders)])
    return (
        f"select * exclude (place) from (select *, file_index as place {rows}) "
        f"as stored semi join internal.{result.name}_done as done on "
        f"{relations.same_unit(result, table)} "
        f"and place = list_position({names}, done.folder) - 1"
    )
