"""`dyncent follows` and `likely-followers`: the follower graph."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.listing import listing
from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import file_options
from dyncent_sql.ingest.options import take_read_options

if TYPE_CHECKING:
    from dyncent_sql.store.session import Relation, Session


@click.command()
@with_database(create=True)
@click.argument("file", required=False)
@click.option("--at", metavar="TIME", help="Show the follows in force at this time.")
@file_options
@listing
def follows(
    session: "Session", file: str | None, at: str | None, **given: Any
) -> "Relation | None":
    """Add a follow list to DB; with no FILE, show the follower graph.

    FILE has follower and followee, and may have time and kind (follow or unfollow).
    """
    from dyncent_sql.diffusion.follows import follows, load_follows

    if file is not None:
        load_follows(session, file, take_read_options(given))
    return follows(session, at) if file is None or at else None


@click.command("likely-followers")
@with_database()
@click.argument("node")
@click.option("--at", metavar="TIME", help="Use only what was known before this time.")
@listing
def likely_followers(session: "Session", **options: Any) -> "Relation":
    """Rank who may follow a node next, among those two hops away."""
    from dyncent_sql.diffusion.ego import likely_followers

    return likely_followers(session, **options)
