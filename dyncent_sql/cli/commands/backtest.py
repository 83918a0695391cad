"""`dyncent backtest`."""

from typing import TYPE_CHECKING

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option
from dyncent_sql.cli.output import GAIN_FORMATS, show

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database()
@click.option(
    "--models", help="Models, or all. [default: previous,moving_average,learned]"
)
@click.option("--measures", help="Measures, or all. [default: the six core measures]")
@click.option("--metrics", help="Metrics to print, or all. [default: ndcg]")
@format_option
def backtest(
    session: "Session",
    models: str | None,
    measures: str | None,
    metrics: str | None,
    style: str,
) -> None:
    """Replay history, and show how each model's forecasts fared."""
    from dyncent_sql.forecast.backtest import backtest

    show(
        backtest(session, models, measures, metrics),
        style,
        hide=("sees_future",),
        formats=GAIN_FORMATS,
    )
