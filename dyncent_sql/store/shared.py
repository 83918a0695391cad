"""Telling when a table's rows are in a cluster's Parquet files, behind a view."""

from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Session


def is_shared(session: Session, table: str) -> bool:
    return session.run("schema/is_view", name=table).fetchall()[0][0]


def begin_adding(session: Session) -> None:
    """Call this before reading anything into the nodes, events or posts."""
    session.begin_change()
    if is_shared(session, "edges"):
        raise DyncentError(
            "This database was made with --cluster, and keeps its events, nodes and "
            "scores in Parquet files.\nAdd files with `dyncent run --db "
            f"{session.path or 'DB'} --cluster ADDRESS FILES`. Follow lists and labels "
            "need a database made without it."
        )
