"""`dyncent top`."""

from typing import TYPE_CHECKING

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option
from dyncent_sql.cli.output import for_people, show

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database()
@click.option("--measure", help="One measure, or several. [default: the headline]")
@click.option("--at", metavar="TIME", help="A time in the interval. [default: now]")
@format_option
def top(session: "Session", measure: str | None, at: str | None, style: str) -> None:
    """Show an interval's top list, with rank changes."""
    from dyncent_sql.centrality.top import top

    rows = top(session, measure, at)
    show(for_people(rows) if style == "table" else rows, style)
