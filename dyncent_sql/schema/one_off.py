"""Answering one question under other settings, with the database left as it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from duckdb import ConstantExpression

from dyncent_sql.schema.changing import change_settings
from dyncent_sql.schema.opening import create_empty
from dyncent_sql.settings import show_local_times
from dyncent_sql.store.session import Session
from dyncent_sql.text import identifier


@contextmanager
def one_off(session: Session, settings: dict[str, Any]) -> Iterator[Session]:
    """A scratch database that has these settings, and views of what the user gave.

    With no setting given, it is the session itself. Fetch any rows before leaving.
    """
    if all(value is None for value in settings.values()):
        yield session
        return
    with _scratch(session) as own:
        change_settings(own, settings)
        yield own


@contextmanager
def as_of(session: Session, micros: int) -> Iterator[Session]:
    """A scratch database as this one was before a moment, with the interval and the
    study period that it would have chosen then."""
    home = identifier(session.value("select current_database()"))
    with _scratch(session) as own:
        for table in ("edges", "tweets"):
            own.execute(
                f"create or replace view {table} as from {home}.main.{table} "
                f"where time < make_timestamptz({micros:d})"
            )
        own.run(
            "schema/take_suggestions",
            settings=f"{home}.main.settings",
            suggested=f"{home}.internal.suggested_settings",
        )
        own.begin_change()
        change_settings(own, {})
        yield own


@contextmanager
def _scratch(session: Session) -> Iterator[Session]:
    session.refuse_open_transaction()
    home = identifier(session.value("select current_database()"))
    scratch = f"dyncent_{uuid4().hex}"
    with TemporaryDirectory() as folder:
        create_empty(file := Path(folder) / "scratch.duckdb", session.displaced)
        session.execute(
            f"attach {ConstantExpression(str(file))} as {scratch} "
            "(read_write, recovery_mode no_wal_writes)"
        )
        try:
            own = replace(
                session,
                read_only=False,
                is_copy=False,
                executor=None,
                search_path=f"{scratch}.main,{home}.main",
            )
            own.use_search_path()
            _mirror(own, home)
            yield own
        finally:
            session.execute(f"use {home}; detach {scratch}")
            session.mark_complete(session.complete)
            show_local_times(session)


def _mirror(session: Session, home: str) -> None:
    with session.transaction():
        for (table,) in session.run("schema/list_given").fetchall():
            session.execute(
                f"drop table {table} cascade; "
                f"create view {table} as from {home}.{table}"
            )
        session.run("schema/take_settings", settings=f"{home}.main.settings")
