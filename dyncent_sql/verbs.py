"""Turning functions on a session into the methods of `Database`."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from inspect import isfunction, signature
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from duckdb import ConstantExpression, StatementType

from dyncent_sql.store.session import Relation, Session

if TYPE_CHECKING:
    from pandas import DataFrame

P = ParamSpec("P")
Class = TypeVar("Class", bound=type)


def verb(
    function: Callable[Concatenate[Session, P], Relation],
) -> Callable[Concatenate[Any, P], "DataFrame"]:
    """A function on a session, as a method that returns a DataFrame."""

    @wraps(function)
    def method(self: Any, /, *arguments: P.args, **keywords: P.kwargs) -> Any:
        return function(self.session, *arguments, **keywords).df()

    shown = signature(function).replace(return_annotation="DataFrame")
    vars(method)["__signature__"] = shown
    return method


def on_own_connections(*but: str) -> Callable[[Class], Class]:
    """Let each public method work on a connection of its own, so that its temporary
    tables and the analyst's never meet."""

    def decorate(cls: Class) -> Class:
        for name, method in vars(cls).items():
            if isfunction(method) and name[0] != "_" and name not in but:
                setattr(cls, name, _apart(method))
        return cls

    return decorate


def _apart(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(self: Any, *arguments: Any, **keywords: Any) -> Any:
        session = self._upgraded
        if session.complete:  # the analyst may have changed any data since
            session.mark_complete()
        is_export = method.__name__ == "export" and {"query", "relation"} & {*keywords}
        with ExitStack() as stack:
            # These must see the analyst's temporary tables or uncommitted changes.
            if not (is_export or session.is_in_transaction()):
                if query := keywords.get("query"):
                    keywords["query"] = _carried_over(session, query, stack)
                session = stack.enter_context(session.cursor())
            return method(type(self)(session), *arguments, **keywords)

    return call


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
