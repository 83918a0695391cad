"""The report's queries: their rows, and their text as a reader can paste it."""

import re
from collections import namedtuple
from datetime import datetime
from threading import Lock
from typing import Any

from dyncent_sql.report.scope import Scope
from dyncent_sql.store import sources
from dyncent_sql.store.session import Session

_PARAMETER = re.compile(r"\$(\w+)")


class Rows(list[Any]):
    """Named rows, with the query that gave them."""

    def __init__(self, rows: Any, columns: list[str], sql: str) -> None:
        super().__init__(rows)
        self.columns = columns
        self.sql = sql

    def where(self, **wanted: Any) -> "Rows":
        """The rows that have these values."""
        kept: list[Any] = self
        for column, value in wanted.items():
            place = self.columns.index(column)
            kept = [row for row in kept if row[place] == value]
        return Rows(kept, self.columns, self.sql)

    def distinct(self, column: str) -> list[Any]:
        """A column's values, each once, in the rows' order."""
        place = self.columns.index(column)
        return list(dict.fromkeys(row[place] for row in self))


class Queries:
    """Runs each query once, however many tables, charts and threads ask for it."""

    def __init__(self, session: Session, frame: Scope) -> None:
        self.session = session
        self.frame = frame
        self._done: dict[str, Rows] = {}
        self._locks: dict[str, Lock] = {}

    def named(self, name: str) -> Rows:
        """The rows of `sql/report/<name>.sql`."""
        return self.of(sources.text_of(f"report/{name}"))

    def of(self, sql: str) -> Rows:
        """The rows of a query, which may name the frame's parameters."""
        known = self.frame.parameters()
        used = {name: known[name] for name in _PARAMETER.findall(sql) if name in known}
        shown = _PARAMETER.sub(
            lambda found: _literal(used[found[1]]) if found[1] in used else found[0],
            sql.strip(),
        )
        with self._locks.setdefault(shown, Lock()):
            if shown not in self._done:
                self._done[shown] = self._run(shown)
        return self._done[shown]

    def _run(self, sql: str) -> Rows:
        with self.session.cursor() as own:
            result = own.execute(sql)
            columns = [column[0] for column in result.description]
            row: Any = namedtuple("Row", columns, rename=True)  # type: ignore[misc]
            return Rows(map(row._make, result.fetchall()), columns, sql)


def _literal(value: Any) -> str:
    """A parameter as SQL. They are numbers, times and measure names, never data."""
    if isinstance(value, datetime):
        return f"timestamptz '{value.isoformat(' ')}'"
    return f"'{value}'" if isinstance(value, str) else str(value)
