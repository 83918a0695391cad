"""`dyncent load` and `dyncent unload`."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import reader_options, setting_options
from dyncent_sql.ingest.options import take_read_options

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command("load")
@with_database(create=True)
@click.argument("files", nargs=-1)
@reader_options
@setting_options
def load_command(
    session: "Session", files: tuple[str, ...], query: str | None, **given: Any
) -> None:
    """Add edge lists or posts to DB. Loading the same data again adds nothing.

    FILES are files, folders, patterns such as 'logs/*.csv.gz', or - for stdin.
    """
    from dyncent_sql.ingest.load import load

    options = take_read_options(given)
    load(session, files, query, options, given)


@click.command("unload")
@with_database()
@click.argument("loads", nargs=-1)
@click.option(
    "--cluster",
    metavar="ADDRESS",
    help="For a database made with --cluster: the scheduler, or local.",
)
def unload_command(
    session: "Session", loads: tuple[str, ...], cluster: str | None
) -> None:
    """Take loads back, leaving what the others would have given.

    LOADS are numbers from the view `loads`, or files or folders that were loaded.
    """
    from dyncent_sql.unloading import unload

    unload(session, loads, cluster)
