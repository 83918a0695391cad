"""`dyncent set`, `status` and `sql`: looking at the database as a whole."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option, setting_options
from dyncent_sql.cli.output import show

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command("set")
@with_database()
@setting_options
@format_option
def set_settings(session: "Session", style: str, **settings: Any) -> None:
    """Change settings; with none, show them."""
    from dyncent_sql.schema.changing import change_settings

    if any(value is not None for value in settings.values()):
        change_settings(session, settings)
    show(session.query("from settings order by name"), style)
    if style == "table":
        session.note("A setting without a value is automatic, or leaves nothing out.")


@click.command()
@with_database()
@format_option
def status(session: "Session", style: str) -> None:
    """List what is pending or could not be computed."""
    if style == "table" and not session.value("select count(*) from status"):
        session.note(
            "Everything is up to date."
            if session.value("select exists (from study_period)")
            else "No event forms a graph yet, so there is nothing to compute."
        )
    else:
        show(session.query("from status"), style)


@click.command()
@with_database(as_is=True)
@click.argument("query")
@format_option
def sql(session: "Session", query: str, style: str) -> None:
    """Run SQL, and print the rows of its last statement."""
    from duckdb import StatementType

    from dyncent_sql.errors import ReadOnly

    kinds = {each.type for each in session.connection.extract_statements(query)}
    if session.read_only and kinds - {StatementType.SELECT, StatementType.EXPLAIN}:
        raise ReadOnly
    if (rows := session.query(query)) is not None:
        show(rows, style)
