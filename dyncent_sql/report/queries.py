"""The report's queries: their rows, and their text as a reader can paste it."""

import re
from collections import namedtuple
from textwrap import indent
from threading import Lock
from typing import Any

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.report.scope import Condition, Scope, literal
from dyncent_sql.store import sources
from dyncent_sql.store.session import Session

_PARAMETER = re.compile(r"""--.*|/\*(?s:.*?)\*/|'[^']*'|"[^"]*"|\$(\w+)""")
"""A `$name`, unless it stands in a comment or in quotes."""
_AS_CHOSEN = {
    "any_measure": Condition("measure = $measure"),
    "any_grouping": Condition("grouped_by = $grouped_by"),
    "listed": Condition("interval_id = $now_id"),
    "drawn": Condition("interval_id = $now_id"),
}
"""The page holds every choice, but a figure's SQL asks for the reader's alone."""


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
            place = self._place_of(column)
            kept = [row for row in kept if row[place] == value]
        return Rows(kept, self.columns, self.sql)

    def distinct(self, column: str) -> list[Any]:
        """A column's values, each once, in the rows' order."""
        place = self._place_of(column)
        return list(dict.fromkeys(row[place] for row in self))

    def _place_of(self, column: str) -> int:
        if column not in self.columns:
            raise unknown("column", column, self.columns)
        return self.columns.index(column)


class Queries:
    """Runs each query once, however many tables, charts and threads ask for it."""

    def __init__(self, session: Session, scope: Scope) -> None:
        self.session = session
        self.scope = scope
        self._done: dict[str, Rows] = {}
        self._locks: dict[str, Lock] = {}

    def named(self, name: str, posts: str | None = None) -> Rows:
        """The rows of `sql/report/<name>.sql`.

        `posts` names the query that gives a command's rows their posts.
        """
        sql = self._text_of(name)
        if posts and self.scope.shows_texts:
            post_sql = self.session.own(sources.text_of(posts))
            given = {"listed": "listed", "kinds": None, "by_node": False}
            parts = {"rows": _inner(sql), "posts": _inner(_filled(post_sql, given))}
            sql = _filled(sources.text_of("report/with_posts"), parts)
        return self.of(sql)

    def as_chosen(self, name: str, **conditions: str) -> str:
        """A query in which `$measure` and `$now_id` stand for the reader's choice."""
        own = {key: Condition(text) for key, text in conditions.items()}
        known = self.scope.parameters() | _AS_CHOSEN | own
        return _filled(self._text_of(name), known)

    def of(self, sql: str) -> Rows:
        """The rows of a query, which may name the scope's parameters."""
        shown = _filled(sql, self.scope.parameters())
        with self._locks.setdefault(shown, Lock()):
            if shown not in self._done:
                self._done[shown] = self._run(shown)
        return self._done[shown]

    def _text_of(self, name: str) -> str:
        try:
            return self.session.own(sources.text_of(f"report/{name}"))
        except KeyError:
            raise DyncentError(f"There is no query sql/report/{name}.sql.") from None

    def _run(self, sql: str) -> Rows:
        with self.session.cursor() as own:
            own.displaced = frozenset()  # a template may mean the user's table
            result = own.execute(sql)
            columns = [column[0] for column in result.description]
            row: Any = namedtuple("Row", columns, rename=True)  # type: ignore[misc]
            for place, name in enumerate(columns):
                if not hasattr(row, name):  # no identifier, such as count_star()
                    setattr(row, name, getattr(row, row._fields[place]))
            return Rows(map(row._make, result.fetchall()), columns, sql)


def _filled(sql: str, known: dict[str, Any]) -> str:
    return _PARAMETER.sub(
        lambda found: literal(known[found[1]]) if found[1] in known else found[0],
        sql.strip(),
    )


def _inner(sql: str) -> Condition:
    return Condition(indent(sql.strip().removesuffix(";"), " " * 8))
