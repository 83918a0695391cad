"""`dyncent top`."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option, one_off_options, posts_option
from dyncent_sql.cli.output import for_people, show

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database()
@click.option("--measure", help="One measure, or several. [default: the headline]")
@click.option("--at", metavar="TIME", help="A time in the interval. [default: now]")
@click.option("--top", type=int, metavar="N", help="List N nodes. [default: --top-k]")
@click.option(
    "--where",
    multiple=True,
    metavar="CONDITION",
    help='Only nodes with an attribute, as in type=player or "followers<1000".',
)
@posts_option
@one_off_options
@format_option
def top(session: "Session", style: str, **options: Any) -> None:
    """Show an interval's top list, with rank changes.

    Settings, such as --kinds or --exclude, hold for this answer alone.
    `--window all` takes the whole study period as one graph.
    """
    from dyncent_sql.centrality.top import top_list

    with top_list(session, **options) as rows:
        is_whole_period = "rank_change" not in rows.columns
        hide = ("interval_start",) if is_whole_period else ()
        show(for_people(rows) if style == "table" else rows, style, hide=hide)
