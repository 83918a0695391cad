"""The one place that executes SQL."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

import duckdb

from dyncent_sql.errors import DyncentError, ReadOnly
from dyncent_sql.store import sources
from dyncent_sql.store.resources import Resources

Params = Mapping[str, Any] | Sequence[Any] | None
Relation = duckdb.DuckDBPyRelation
Advance = Callable[[float], None]
Rows = str | Mapping[str, Any]
"""The name of a SQL file that holds one query, or columns as numpy arrays."""

_NUMBERS = count()


class Reporter:
    """Where notes and progress go: by default, to the `dyncent` logger."""

    def note(self, text: str) -> None:
        logging.getLogger("dyncent").info(text)

    @contextmanager
    def progress(self, label: str, total: float | None) -> Iterator[Advance]:
        yield lambda amount: None


@dataclass
class Session:
    """A connection to a database. Use one per thread: see `cursor`."""

    connection: duckdb.DuckDBPyConnection
    path: Path | None = None
    read_only: bool = False
    resources: Resources = field(default_factory=Resources)
    reporter: Reporter = field(default_factory=Reporter)
    made_file: bool = False
    can_reopen: bool = False
    """It is read-only, but its command answers `ReadOnly` by starting again."""
    outdated: bool = False
    """Another release wrote the file, which is read-only and so cannot be upgraded."""
    is_copy: bool = False
    """It works on a temporary copy of such a file, where a change would be lost."""
    executor: Callable[[Any], None] | None = None
    """Does the cache's work elsewhere, such as on a cluster."""
    complete: frozenset[str] = frozenset()
    """The results that lack nothing, until this session next changes any data."""
    functions: dict[str, tuple[str, Callable[..., Any]]] = field(default_factory=dict)
    """The researcher's own measures and models; see `settings/own.py`."""
    search_path: str | None = None
    """Set for a one-off question: its scratch database, then the real one."""
    displaced: frozenset[str] = frozenset()
    """Our views whose names the user's own tables had first; see `sources.aside`."""
    _has_begun: bool = field(default=False, init=False)

    @property
    def may_store(self) -> bool:
        return self.can_reopen or not self.read_only

    @property
    def is_one_off(self) -> bool:
        return self.search_path is not None

    def execute(self, sql: Any, params: Params = None) -> duckdb.DuckDBPyConnection:
        """Run a statement. An unforeseen failure shows it in the traceback."""
        try:
            return self.connection.execute(self.own(sql), params)
        except duckdb.Error as error:
            if plain := explain(error):
                raise plain from error
            error.add_note(f"While running:\n{getattr(sql, 'query', sql)}")
            raise

    def own(self, sql: Any) -> Any:
        """Our own SQL, as it must read in this database."""
        return sources.aside(sql, self.displaced) if isinstance(sql, str) else sql

    def run(self, name: str, /, **params: Any) -> duckdb.DuckDBPyConnection:
        """Run the script `sql/<name>.sql`, binding `$x` wherever it stands."""
        return self._script(sources.text_of(name), params)

    def fetch(self, name: str, /, **params: Any) -> dict[str, Any]:
        """A script's last query as arrays. A parameter may be a dict of arrays too,
        which the script reads as `query_table($x)`; NaN reads as null."""
        with self._showing_arrays(params) as bound:
            return self.run(name, **bound).fetchnumpy()

    def insert(self, table: str, rows: Rows, /, **params: Any) -> None:
        """Add rows to a table, by the names of their columns."""
        self._fill(f"insert into {table} by name", rows, params)

    @contextmanager
    def temporary(self, rows: Rows, /, **params: Any) -> Iterator[str]:
        """The name of a table of these rows, to pass on as a parameter."""
        name = f"dyncent_{next(_NUMBERS)}"
        self._fill(f"create temp table {name} as", rows, params)
        try:
            yield name
        finally:
            with suppress(duckdb.Error):  # a rollback drops it too
                self.connection.execute(f"drop table {name}")

    def _fill(self, start: str, rows: Rows, params: dict[str, Any]) -> None:
        if not isinstance(rows, str):
            text, params = "from query_table($rows)", {"rows": dict(rows)}
        else:
            text = sources.text_of(rows)
        with self._showing_arrays(params) as bound:
            self._script(f"{start}\n{text}", bound)

    def _script(self, text: str, params: dict[str, Any]) -> duckdb.DuckDBPyConnection:
        for statement in self.connection.extract_statements(self.own(text)):
            wanted = {key: params[key] for key in statement.named_parameters}
            self.execute(statement, wanted or None)
        return self.connection

    @contextmanager
    def _showing_arrays(self, params: dict[str, Any]) -> Iterator[dict[str, Any]]:
        with ExitStack() as stack:
            bound = dict(params)
            for key, value in params.items():
                if isinstance(value, dict):
                    bound[key] = f"dyncent_{next(_NUMBERS)}"
                    stack.enter_context(self.showing(bound[key], value))
            yield bound

    def rows(self, sql: str, params: Params = None) -> list[tuple[Any, ...]]:
        return self.execute(sql, params).fetchall()

    def value(self, sql: str, params: Params = None) -> Any:
        """The first column of the first row, or None without a row."""
        rows = self.rows(sql, params)
        return rows[0][0] if rows else None

    def arrays(self, sql: str, params: Params = None) -> dict[str, Any]:
        return self.execute(sql, params).fetchnumpy()

    def query(self, sql: str, params: Params = None) -> Relation:
        """A query's rows, to print or to turn into a DataFrame."""
        return self.connection.sql(sql, params=params)

    def select(self, name: str, /, **params: Any) -> Relation:
        """The rows of the single query in `sql/<name>.sql`."""
        [statement] = self.connection.extract_statements(text := sources.text_of(name))
        wanted = {key: params[key] for key in statement.named_parameters}
        return self.query(self.own(text), wanted or None)

    def collect(self, name: str, /, **params: Any) -> Relation:
        """Like `select`, but run now, so that the rows outlive a temporary table."""
        try:
            return self.select(name, **params).materialize()
        except duckdb.Error as error:
            if plain := explain(error):
                raise plain from error
            raise

    @contextmanager
    def showing(self, name: str, rows: Any) -> Iterator[None]:
        """Show a table, or numpy arrays by name, to SQL. NaN reads as null."""
        self.connection.register(name, rows)
        try:
            yield
        finally:
            # In a failed transaction this fails too, and the rollback drops the view.
            with suppress(duckdb.TransactionException, duckdb.InvalidInputException):
                self.connection.unregister(name)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. An inner transaction is part of the outer one."""
        if self.read_only:
            raise ReadOnly
        if self._has_begun:
            yield
            return
        self.refuse_open_transaction()
        self.execute("begin")
        self._has_begun = True
        try:
            yield
            self.execute("commit")
        except BaseException:
            # A failed commit has rolled back already.
            with suppress(duckdb.Error):
                self.connection.rollback()
            with suppress(duckdb.Error):
                self.mark_complete()
            raise
        finally:
            self._has_begun = False

    def is_in_transaction(self) -> bool:
        """Whoever began it. Outside one, each statement has a new number."""
        first, second = (self.value("select txid_current()") for _ in range(2))
        return first == second

    def refuse_open_transaction(self) -> None:
        """A second `begin` would abort the user's, and their `commit` keep nothing."""
        if self.is_in_transaction():
            raise DyncentError(
                "This step cannot be part of your open transaction, which is intact.\n"
                'End that first, with db.sql("commit") or db.sql("rollback").'
            )

    @contextmanager
    def cursor(self) -> Iterator["Session"]:
        """A session on the same database for another thread, with own temp tables."""
        with self.connection.cursor() as connection:
            session = replace(self, connection=connection)
            session.use_search_path()
            if self.complete:
                session.mark_complete(self.complete)
            yield session

    def use_search_path(self) -> None:
        if self.search_path:
            self.execute("set search_path = ?", [self.search_path])

    def begin_change(self) -> None:
        """Call this before changing data or settings."""
        if self.is_copy:
            raise ReadOnly
        self.mark_complete()

    def mark_complete(self, names: Iterable[str] = ()) -> None:
        self.complete = frozenset(names)
        self.execute("set variable dyncent_complete = ?", [sorted(self.complete)])

    def note(self, text: str) -> None:
        self.reporter.note(text)

    def progress(
        self, label: str, total: float | None = None
    ) -> AbstractContextManager[Advance]:
        return self.reporter.progress(label, total)

    def close(self) -> None:
        self.connection.close()


def explain(error: duckdb.Error) -> DyncentError | None:
    """The user's version of a DuckDB error, where there is one.

    SQL files raise their own with `error('dyncent: ...')`.
    """
    text = str(error).partition("\n\nLINE")[0]
    if text.startswith("Invalid Input Error: dyncent: "):
        return DyncentError(text.partition("dyncent: ")[2])
    if lost := re.search(r'No files found .*"(.*\.cluster)[/\\]', text):
        return DyncentError(
            f"This database keeps its data in {lost[1]}, and files there are missing.\n"
            "Mount that folder, or repeat `dyncent run FILES --cluster ADDRESS`."
        )
    if "in read-only mode" in text:
        return ReadOnly()
    if any(
        sign in text
        for sign in ("No space left", "File too large", "max_temp_directory_size")
    ):
        return DyncentError(
            "The disk is full. What was stored before this step is intact.\n"
            "Free some space beside the database and run the command again."
        )
    if isinstance(error, duckdb.OutOfMemoryException):
        return DyncentError(
            "There is too little memory for this step. What was stored before it "
            "is intact.\nRaise --memory-limit, or lower --threads."
        )
    return None
