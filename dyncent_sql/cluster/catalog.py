"""Which folders on shared storage hold a database's rows."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from dyncent_sql.cluster import parquet
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Session

PIECES = "pieces"
"""What the input files were read into. All else can be made again from these."""
RESULTS = "results"
"""Where workers have left the large tables of cached results."""


def root_of(session: Session, shared: Path | None) -> Path:
    """The database's own folder: in `shared`, or else beside the database."""
    name = f"{session.path.stem if session.path else 'dyncent'}.cluster"
    if pieces := folders_of(session, PIECES):
        root = pieces[0].parent.parent
        if shared and shared.expanduser().resolve() != root.parent:
            raise DyncentError(
                f"This database keeps its data in {root}. Leave out --shared."
            )
        return root
    if shared:
        return shared.expanduser().resolve() / name
    if session.path is None:
        raise DyncentError(
            "This database is in memory. Name a folder that every worker sees, "
            "as shared=..."
        )
    return session.path.resolve().with_name(name)


def folders_of(session: Session, holds: str) -> list[Path]:
    rows = session.run("cluster/list_folders", holds=holds).fetchall()
    return [Path(folder) for (folder,) in rows]


def label_of(session: Session, holds: str) -> str | None:
    return session.value(
        "select any_value(label) from internal.shared_folders where holds = ?", [holds]
    )


def register(session: Session, holds: str, label: str, folders: Iterable[Path]) -> None:
    """Let these folders hold a table's rows, in place of those with the same label."""
    session.run(
        "cluster/register", holds=holds, label=label, folders=[*map(str, folders)]
    )
    if holds not in (PIECES, RESULTS):
        parquet.show(session, holds, folders_of(session, holds))


def forget(session: Session, tables: Iterable[str]) -> None:
    """Leave these tables empty."""
    for table in tables:
        session.execute("delete from internal.shared_folders where holds = ?", [table])
        parquet.show(session, table, [])


def shared_tables(session: Session) -> list[str]:
    rows = session.rows("select distinct holds from internal.shared_folders")
    return [table for (table,) in rows if table not in (PIECES, RESULTS)]


def clear_damaged(session: Session) -> bool:
    """Remove the folders that have lost a file, and tell whether any has."""
    damaged = [
        folder
        for table in shared_tables(session)
        for folder in folders_of(session, table)
        if not parquet.file_of(table, folder).exists()
    ]
    for folder in damaged:
        shutil.rmtree(folder, ignore_errors=True)
    return bool(damaged)


def steps_in_use(session: Session) -> set[Path]:
    """The folders of the steps whose results the database points to."""
    rows = session.rows("select folder from internal.shared_folders")
    return {Path(folder).parent for (folder,) in rows}
