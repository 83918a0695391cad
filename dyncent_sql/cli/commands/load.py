"""`dyncent load` and `dyncent unload`."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import combined, setting_options
from dyncent_sql.ingest.options import take_read_options

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session

file_options = combined(
    click.option(
        "--columns",
        metavar="ROLES",
        help="Which column is which, by position or header name: "
        "source=1,target=2,time=4. Also kind, weight and clock; "
        "for posts, author, time, text and id.",
    ),
    click.option(
        "--time-format",
        metavar="FORMAT",
        help="day-first, month-first, excel, a unit since 1970 (seconds, ms, days...) "
        "or a pattern such as '%d/%m/%Y %H:%M'. [default: from the values]",
    ),
    click.option(
        "--encoding", metavar="NAME", help="Such as cp1252 or utf-16. [default: utf-8]"
    ),
    click.option(
        "--skip-bad-rows",
        is_flag=True,
        help="Keep unreadable rows aside in rejected_rows and load the rest.",
    ),
)

reader_options = combined(
    click.option("--query", metavar="SQL", help="Load the rows of a SQL query."),
    click.option(
        "--bipartite",
        is_flag=True,
        help="Sources and targets are different nodes, such as users and films.",
    ),
    click.option(
        "--replace",
        is_flag=True,
        help="A changed file takes the place of what its name held before.",
    ),
    click.option(
        "--add", is_flag=True, help="A changed file adds to what its name held before."
    ),
    file_options,
)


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
