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
@click.option("--explain", is_flag=True, help="Say why each node was picked.")
@format_option
def forecast(
    session: "Session",
    model: str | None,
    measure: str | None,
    explain: bool,
    style: str,
) -> None:
    """Show who is expected next, with the model's track record."""
    from dyncent_sql.forecast.forecast import forecast

    rows = forecast(session, model, measure, explain)
    show(rows, style, hide=("model", "interval_start"), formats=FORECAST_FORMATS)
