"""`dyncent cascades`, `influence` and `infer`: how things spread."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.listing import listing
from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import file_options, posts_option
from dyncent_sql.diffusion.choices import MIN_DELAY, MODELS, RULES
from dyncent_sql.ingest.options import take_read_options

if TYPE_CHECKING:
    from dyncent_sql.store.session import Relation, Session

_rule_option = click.option(
    "--rule",
    type=click.Choice(RULES, case_sensitive=False),
    default=RULES[0],
    show_default=True,
    help="Which earlier adopter has the credit for a retweet.",
)


@click.command()
@with_database()
@click.option("--tree", metavar="ID", help="Show the retweet tree of this post.")
@_rule_option
@posts_option
@listing
def cascades(session: "Session", **options: Any) -> "Relation":
    """List retweet cascades with their size, depth and duration."""
    from dyncent_sql.diffusion.cascades import cascades

    return cascades(session, **options)


@click.command()
@with_database()
@_rule_option
@click.option(
    "--period",
    metavar="LENGTH",
    help="Group posts in periods such as 1w. [default: the interval]",
)
@click.option("--predict", is_flag=True, help="Predict the coming period's influence.")
@click.option("--backtest", is_flag=True, help="Score that prediction on the past.")
@listing
def influence(session: "Session", **options: Any) -> "Relation":
    """Show how many retweets each author's posts draw, or predict it."""
    from dyncent_sql.diffusion.influence import influence

    return influence(session, **options)


@click.command()
@with_database(create=True)
@click.option(
    "--cascades",
    metavar="FILE",
    help="A table of cascade,node,time. [default: the stored retweets]",
)
@click.option(
    "--model",
    type=click.Choice(MODELS, case_sensitive=False),
    default=MODELS[0],
    show_default=True,
    help="How the delay of a transmission is distributed.",
)
@click.option(
    "--window",
    metavar="LENGTH",
    help="How long each cascade was watched, such as 3h. [default: the longest]",
)
@click.option(
    "--min-delay",
    metavar="LENGTH",
    default=MIN_DELAY,
    show_default=True,
    help="The power law's shortest delay.",
)
@click.option(
    "--half-life",
    metavar="LENGTH",
    help="Let rates vary in time: a cascade this old weighs half.",
)
@click.option(
    "--every",
    metavar="LENGTH",
    help="How often to infer time-varying rates. [default: the half-life]",
)
@click.option(
    "--measures", help="Run these on the inferred graph, such as harmonic_out."
)
@file_options
@listing
def infer(
    session: "Session", cascades: str | None, measures: str | None, **given: Any
) -> "Relation":
    """Infer who passes things on to whom, and fill transmission_rates."""
    from dyncent_sql.diffusion.infer import Method, infer

    options = take_read_options(given)
    return infer(session, cascades, Method(**given), measures, options)
