"""`dyncent node`."""

from typing import TYPE_CHECKING

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option
from dyncent_sql.cli.output import FORECAST_FORMATS, show
from dyncent_sql.diffusion.choices import NODE_PARTS

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option("--measure", help="The measure of its places. [default: the headline]")
@click.option(
    "--part",
    type=click.Choice(NODE_PARTS, case_sensitive=False),
    help="Print this part in full. [default: all in short; in CSV or JSON, places]",
)
@format_option
def node(
    session: "Session",
    names: tuple[str, ...],
    measure: str | None,
    part: str | None,
    style: str,
) -> None:
    """Show all that is known about these nodes: places, contacts, posts and more."""
    from dyncent_sql.cli.portrait import show_portraits
    from dyncent_sql.nodes import describe

    part = part or (None if style == "table" else "places")
    parts = describe(session, names, measure, part)
    if part:
        formats = FORECAST_FORMATS if part == "forecast" else {}
        show(parts[part].select("* exclude (line)"), style, formats=formats)
    else:
        show_portraits(session, parts)
