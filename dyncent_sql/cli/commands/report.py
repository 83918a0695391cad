"""`dyncent report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import post_texts_option

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The file to write. [default: beside the database]",
)
@click.option("--measure", help="The measure to start with. [default: the headline]")
@click.option("--sections", help="Only these, such as summary,top. [default: all]")
@click.option("--title", help="The page's heading. [default: the database's name]")
@click.option(
    "--template",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A Jinja template of your own.",
)
@post_texts_option
def report(session: "Session", out: Path | None, **options: Any) -> None:
    """Write the report: one HTML file that works offline."""
    from dyncent_sql.cache.ensure import ensure
    from dyncent_sql.report.render import write_report

    if session.read_only:  # asks to be run again, writable, if they are not kept yet
        ensure(session, "class_counts")
    session.note(f"Wrote {write_report(session, out, **options)}.")
