"""The base of each feature's share of `Database`."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, wraps
from inspect import isfunction, signature
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from duckdb import ConstantExpression, StatementType

from dyncent_sql.schema.opening import upgraded_copy
from dyncent_sql.store.session import Relation, Session

if TYPE_CHECKING:
    from pandas import DataFrame

P = ParamSpec("P")


class Verbs:
    """Each public method works on a connection of its own, so its temporary tables
    and the analyst's never meet."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._resources = ExitStack()

    @cached_property
    def _upgraded(self) -> Session:
        if self.session.outdated:
            return upgraded_copy(self.session, self._resources)
        return self.session

    def close(self) -> None:
        with self._resources:
            self.session.close()

    def __init_subclass__(cls) -> None:
        for name, method in vars(cls).items():
            if isfunction(method) and name[0] != "_" and name != "sql":
                setattr(cls, name, _apart(method))


def verb(
    function: Callable[Concatenate[Session, P], Relation],
) -> Callable[Concatenate[Any, P], "DataFrame"]:
    """A function on a session, as a method that returns a DataFrame."""

    @wraps(function)
    def method(self: Verbs, /, *arguments: P.args, **keywords: P.kwargs) -> Any:
        return function(self.session, *arguments, **keywords).df()

    shown = signature(function).replace(return_annotation="DataFrame")
    vars(method)["__signature__"] = shown
    return method


def _apart(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(self: Verbs, *arguments: Any, **keywords: Any) -> Any:
        session = self._upgraded
        if session.complete:  # the analyst may have changed any data since
            session.mark_complete()
        is_export = method.__name__ == "export" and {"query", "relation"} & {*keywords}
        with ExitStack() as stack:
            # These must see the analyst's temporary tables or uncommitted changes.
            if not (is_export or _in_transaction(session)):
                if query := keywords.get("query"):
                    keywords["query"] = _carried_over(session, query, stack)
                session = stack.enter_context(session.cursor())
            return method(type(self)(session), *arguments, **keywords)

    return call


def _in_transaction(session: Session) -> bool:
    first, second = (session.value("select txid_current()") for _ in range(2))
    return first == second


def _carried_over(session: Session, query: str, stack: ExitStack) -> str:
    """A query that may read temporary objects, as one that any connection can run."""
    names = session.run("schema/list_temporary").fetchall()
    if not any(name.lower() in query.lower() for (name,) in names):
        return query
    statements = session.connection.extract_statements(query)
    if [each.type for each in statements] != [StatementType.SELECT]:
        return query  # for the reader to refuse
    file = str(Path(stack.enter_context(TemporaryDirectory())) / "rows.parquet")
    session.query(query).to_parquet(file)
    return f"from read_parquet({ConstantExpression(file)})"
