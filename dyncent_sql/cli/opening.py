"""Giving a command its database."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.options import Command, combined, resource_options
from dyncent_sql.errors import ReadOnly

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@contextmanager
def opened(
    path: Path,
    *,
    create: bool = False,
    read_only: bool = False,
    quiet: bool = False,
    **limits: Any,
) -> Iterator["Session"]:
    """A session that reports to the terminal. A failed first load leaves no file."""
    from dyncent_sql.cli.terminal import Terminal
    from dyncent_sql.schema.opening import discard_if_empty, open_session

    session = open_session(
        path, create=create, read_only=read_only, reporter=Terminal(quiet), **limits
    )
    with closing(session):
        try:
            yield session
        except BaseException:
            discard_if_empty(session)
            raise


def with_database(
    *, write: bool = False, create: bool = False, as_is: bool = False
) -> Callable[[Command], Command]:
    """Take the DB argument and the resource options, and pass a session instead.

    Unless `write`, the command first runs read-only, so that it can share the file
    with other readers. If it turns out to need to write, it runs again. A file of
    another release that cannot be written to is read `as_is`, or else through a copy.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def call(
            db: Path, memory_limit: str | None, threads: int | None, **options: Any
        ) -> None:
            from dyncent_sql.schema.opening import upgraded_copy

            limits: dict[str, Any] = {"memory_limit": memory_limit, "threads": threads}
            if not (write or create):
                with (
                    suppress(ReadOnly),
                    opened(db, read_only=True, **limits) as session,
                    ExitStack() as stack,
                ):
                    session.can_reopen = os.access(db, os.W_OK)
                    if session.outdated and session.can_reopen:
                        raise ReadOnly
                    if session.outdated and not as_is:
                        session = upgraded_copy(session, stack)
                    return command(session, **options)
            with opened(db, create=create, **limits) as session:
                command(session, **options)

        database = click.argument("db", type=click.Path(path_type=Path))
        return combined(database, resource_options)(call)

    return decorate
