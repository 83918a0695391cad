"""From format 1, which kept no record of its loads, to format 2."""

from collections.abc import Iterator
from contextlib import contextmanager

from dyncent_sql.store.by_hand import by_loads
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import is_shared


@contextmanager
def migrating(session: Session) -> Iterator[None]:
    """Around the installing of this release's tables, and in its transaction."""
    session.execute("create schema if not exists internal")
    session.run("schema/format")
    if session.value("select version from internal.format") != 1:
        yield
        return
    _drop_results(session)
    session.run("schema/format_1/follows")
    # A cluster's rows are in Parquet files, which its workers convert when next
    # they are given a file to load or to take back.
    has_rows = not is_shared(session, "edges")
    if has_rows:
        session.run("schema/format_1/set_aside")
    yield
    session.run("schema/format_1/record")
    if has_rows:
        with by_loads(session):
            session.run("schema/format_1/rows")
    session.run("schema/format_1/drop")


def _drop_results(session: Session) -> None:
    for kind, name in session.run("schema/list_replaced").fetchall():
        if kind == "trigger":  # they hold on to those tables
            session.execute(f"drop trigger {name}")
    for (view,) in set(session.run("schema/format_1/shared_caches").fetchall()):
        session.execute(f"drop view {view}")
    session.run("schema/format_1_caches")
