"""Choosing rows to export, and writing them as CSV or Parquet."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from duckdb import (
    BinderException,
    CatalogException,
    ColumnExpression,
    ConstantExpression,
    SQLExpression,
    StatementType,
)

from dyncent_sql.centrality.compute import compute, focus_on, interval_at
from dyncent_sql.centrality.measures import chosen
from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.explore.attributes import attributes_of
from dyncent_sql.explore.network import Time
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.text import identifier, inert

_FROM_SCORES = ("centrality", "top_nodes")


def chosen_rows(
    session: Session,
    relation: str | None,
    query: str | None,
    measures: Names,
    at: Time,
    top: int | None,
) -> Relation:
    """A query's rows or a relation's, narrowed by the options that were given."""
    if relation and query:
        raise DyncentError("Give --relation or --query, not both.")
    name = (relation or "centrality").lower()
    of_scores, interval_id = not query and name in _FROM_SCORES, None
    if at is not None:
        interval_id = (focus_on if of_scores else interval_at)(session, at)
    if of_scores or at is not None or session.is_one_off:
        compute(session, measures)
    if session.is_one_off:
        _copy_views(session)
    rows = _selected(session, query) if query else _named(session, name)
    if measures:
        names = map(ConstantExpression, chosen(measures, session))
        rows = rows.filter(_column(rows, "measure", "--measures").isin(*names))
    if interval_id is not None:
        wanted = ConstantExpression(interval_id)
        rows = rows.filter(_column(rows, "interval_id", "--at") == wanted)
    if top is not None:
        rows = rows.filter(_column(rows, "rank", "--top") <= ConstantExpression(top))
    if session.is_one_off and not rows.limit(1).fetchall():
        raise DyncentError(
            "There are no such rows. Settings for one answer give graphs and scores "
            "only.\nFor other results, store the settings with `dyncent set`."
        )
    if session.value("select side from nodes limit 1") and (
        rows.columns == session.query(session.own("from interactions")).columns
    ):
        return rows.select("*, true as bipartite")  # so that it loads back as such
    return _with_attributes(session, rows) if of_scores else rows


def _copy_views(session: Session) -> None:
    """Left in the real database, the user's views would read its stored settings."""
    for (statement,) in session.run("explore/own_views").fetchall():
        with suppress(BinderException, CatalogException):  # it is broken there too
            session.execute(statement)


def _with_attributes(session: Session, rows: Relation) -> Relation:
    if not (attributes := attributes_of(session, rows.columns)):
        return rows
    columns = [
        f"facts[{ConstantExpression(name)}]::{kind} as {identifier(title)}"
        for name, (_, title, kind) in attributes.items()
    ]
    same = "node = own_node and side is not distinct from own_side"
    joined = rows.join(session.select("explore/named_attributes"), same, "left")
    found = joined.select(", ".join([*rows.columns, *columns]))
    return (
        found.order("measure, interval_id, rank") if "rank" in rows.columns else found
    )


def _selected(session: Session, query: str) -> Relation:
    statements = session.connection.extract_statements(query)
    if [each.type for each in statements] != [StatementType.SELECT]:
        raise DyncentError("--query takes one select statement. Nothing was run.")
    return session.query(query)


def _named(session: Session, name: str) -> Relation:
    known = {each.lower(): identifier(each) for (each,) in session.rows("show tables")}
    known |= {f"builtin.{each}": f"builtin.{each}" for each in session.displaced}
    if name not in known:
        raise unknown("table or view", name, known)
    return session.connection.table(known[name])


def _column(rows: Relation, name: str, option: str) -> Any:
    if name not in rows.columns:
        raise DyncentError(
            f"{option} needs a column {name}, and these rows have none. Leave it out."
        )
    return ColumnExpression(name)


def write_csv(rows: Relation, file: Path) -> None:
    """With every text cell safe to open in a spreadsheet."""
    cells = [
        SQLExpression(
            f"internal.inert(#{place}::varchar)"
            if kind.id in ("varchar", "enum")
            else f"#{place}"
        ).alias(inert(name))
        for place, (name, kind) in enumerate(
            zip(rows.columns, rows.types, strict=True), start=1
        )
    ]
    rows.select(*cells).to_csv(str(file), header=True)


def write_parquet(rows: Relation, file: Path) -> None:
    rows.to_parquet(str(file), compression="zstd")
