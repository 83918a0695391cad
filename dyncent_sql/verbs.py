"""The base of each feature's share of `Database`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from inspect import isfunction
from typing import Any

import duckdb

from dyncent_sql.store.session import Session


class Verbs:
    """Each public method works on a connection of its own, so its temporary tables
    and the analyst's never meet."""

    def __init__(self, session: Session) -> None:
        self.session = session

    def __init_subclass__(cls) -> None:
        for name, method in vars(cls).items():
            if isfunction(method) and name[0] != "_" and name not in ("sql", "close"):
                setattr(cls, name, _apart(method))


def _apart(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(self: Verbs, *arguments: Any, **keywords: Any) -> Any:
        # The analyst's own SQL must see the analyst's tables and uncommitted changes.
        is_shared = {"query", "relation"} & keywords.keys() or _is_busy(self.session)
        with _swept(self.session) if is_shared else self.session.cursor() as session:
            return method(type(self)(session), *arguments, **keywords)

    return call


def _is_busy(session: Session) -> bool:
    """Whether the analyst has begun a transaction."""
    first, second = (session.value("select txid_current()") for _ in range(2))
    return first == second


@contextmanager
def _swept(session: Session) -> Iterator[Session]:
    """Drop the temporary objects that the block leaves."""
    before = set(session.run("schema/list_temporary").fetchall())
    try:
        yield session
    finally:
        with suppress(duckdb.Error):  # not to hide the error that ended the block
            for kind, name in (
                set(session.run("schema/list_temporary").fetchall()) - before
            ):
                session.execute(f'drop {kind} if exists temp."{name}"')
