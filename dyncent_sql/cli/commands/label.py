"""`dyncent label`."""

from typing import TYPE_CHECKING

import click

from dyncent_sql.cli.opening import with_database

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database(write=True)
@click.argument("file")
@click.option(
    "--columns",
    metavar="ROLES",
    help="Which column is which, by position or header name: node=1,label=title, "
    "or label=none. [default: from FILE]",
)
@click.option(
    "--side",
    type=click.Choice(["source", "target"]),
    help="In bipartite data, which nodes FILE names. [default: from FILE]",
)
@click.option(
    "--encoding", metavar="NAME", help="Such as cp1252 or utf-16. [default: utf-8]"
)
def label(session: "Session", file: str, **options: str | None) -> None:
    """Attach a table's labels and attributes to nodes.

    Lists show a label, such as a film's title, beside the name. Each other column
    becomes an attribute, such as a party, to filter and group by.
    """
    from dyncent_sql.ingest.labels import attach_labels

    attach_labels(session, file, **options)
