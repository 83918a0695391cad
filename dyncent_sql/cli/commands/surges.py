"""`dyncent hashtags`, `events`, `bursts` and `ego`: what happened, and to whom."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.listing import listing
from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import posts_option
from dyncent_sql.diffusion.choices import NEAREST, STRATEGIES, THRESHOLD

if TYPE_CHECKING:
    from dyncent_sql.store.session import Relation, Session

_threshold_option = click.option(
    "--threshold",
    type=click.FloatRange(min=0),
    default=THRESHOLD,
    show_default=True,
    help="How many standard deviations above the usual count.",
)
_kinds_option = click.option(
    "--kinds", help="Kinds of event to count, such as follow. [default: all]"
)


@click.command()
@with_database()
@click.argument("text")
@click.option(
    "--strategy",
    type=click.Choice(STRATEGIES, case_sensitive=False),
    default=STRATEGIES[0],
    show_default=True,
    help="Rank a tag by its most similar post, by its uses among the similar posts, "
    "or by its uses overall.",
)
@click.option(
    "--nearest", default=NEAREST, show_default=True, help="Similar posts to look at."
)
@listing
def hashtags(session: "Session", **options: Any) -> "Relation":
    """Rank the hashtags that go with a text or a #tag."""
    from dyncent_sql.diffusion.hashtags import hashtags

    return hashtags(session, **options)


@click.command()
@with_database()
@click.option(
    "--step",
    metavar="LENGTH",
    help="Count posts in steps of this length. [default: 1min, 10min or 1h]",
)
@_threshold_option
@posts_option
@listing
def events(session: "Session", **options: Any) -> "Relation":
    """Find surges of original posts, and the heartbeat of an event."""
    from dyncent_sql.diffusion.surges import events

    return events(session, **options)


@click.command()
@with_database()
@_kinds_option
@_threshold_option
@click.option(
    "--sent",
    is_flag=True,
    help="Count a node's own posts, or the events of --kinds that it sends.",
)
@posts_option
@listing
def bursts(session: "Session", **options: Any) -> "Relation":
    """Find the hours in which a node received, or posted, far more than usual."""
    from dyncent_sql.diffusion.surges import bursts

    return bursts(session, **options)


@click.command()
@with_database()
@click.argument("node")
@click.option("--at", metavar="TIME", help="A time in the burst. [default: strongest]")
@_kinds_option
@_threshold_option
@listing
def ego(session: "Session", **options: Any) -> "Relation":
    """Describe a node's followers before and after a burst."""
    from dyncent_sql.diffusion.ego import ego

    return ego(session, **options)
