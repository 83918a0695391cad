"""Adding columns, such as the post behind each row, to a list that is made."""

from typing import Any

from dyncent_sql.store.session import Relation, Session

_LISTED = "dyncent_listed"


def beside(session: Session, rows: Relation, script: str, **params: Any) -> Relation:
    """The rows in their order, with the columns that a query gives for them.

    The query reads them, numbered by `line`, as `query_table($listed)`. It returns
    `line` and the new columns, and may leave rows out.
    """
    numbered = rows.select("*, row_number() over () as line").materialize()
    with session.showing(_LISTED, numbered):
        more = session.collect(script, listed=_LISTED, **params)
    joined = numbered.set_alias("own").join(more.set_alias("more"), "line", "left")
    return joined.order("line").select("* exclude (line)")


def with_posts(
    session: Session, rows: Relation, script: str, **params: Any
) -> Relation:
    """Like `beside`, for a query that gives posts."""
    if not session.value("select exists (from tweets where text <> '')"):
        session.note("This data has no text, so there are no posts to show.")
    return beside(session, rows, script, **params)
