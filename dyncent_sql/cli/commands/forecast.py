"""`dyncent forecast`."""

from typing import TYPE_CHECKING

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option
from dyncent_sql.cli.output import FORECAST_FORMATS, show

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database()
@click.option("--model", help="The model that forecasts. [default: learned]")
@click.option("--measure", help="One measure, or several. [default: the headline]")
@click.option(
    "--at", metavar="TIME", help="Use only events before this. [default: all of them]"
)
@click.option(
    "--ahead",
    type=int,
    metavar="N",
    help="The interval to forecast; 0 is the one under way. [default: 0, or 1 in its "
    "second half]",
)
@click.option("--explain", is_flag=True, help="Say why each node was picked.")
@format_option
def forecast(
    session: "Session",
    model: str | None,
    measure: str | None,
    at: str | None,
    ahead: int | None,
    explain: bool,
    style: str,
) -> None:
    """Show who is expected next, by how much, and how far to trust it."""
    from dyncent_sql.forecast.forecast import forecast

    rows = forecast(session, model, measure, explain, at, ahead)
    show(
        rows, style, hide=("model", "interval_start", "score"), formats=FORECAST_FORMATS
    )
