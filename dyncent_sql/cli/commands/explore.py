"""`dyncent shell` and `export`: taking the results elsewhere."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import one_off_options
from dyncent_sql.errors import ReadOnly

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


@click.command()
@with_database(as_is=True)
@click.option("--write", is_flag=True, help="Allow changes. [default: read-only]")
def shell(session: "Session", write: bool) -> None:
    """Open the database in DuckDB's shell, with a short guide."""
    from dyncent_sql.explore.shell import run_shell

    if write and session.read_only:
        raise ReadOnly
    run_shell(session, write)


@click.command()
@with_database()
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--format", help="gexf, graphml, csv or parquet. [default: by OUT's name]"
)
@click.option("--measures", help="Only these, such as pagerank,in_degree; or all.")
@click.option("--at", metavar="TIME", help="Only the interval that holds this time.")
@click.option("--top", type=int, metavar="N", help="Only nodes ranked in the first N.")
@click.option("--relation", help="A table or view to write. [default: centrality]")
@click.option("--query", metavar="SQL", help="A query whose rows to write.")
@click.option("--overwrite", is_flag=True, help="Replace OUT if it exists.")
@one_off_options
def export(session: "Session", out: Path, **options: Any) -> None:
    """Write GEXF for Gephi, GraphML, CSV or Parquet.

    GEXF holds every interval with its scores, and GraphML one interval: by default
    the current one. CSV and Parquet hold the rows of a relation or a query.
    Settings, such as --kinds or --exclude, hold for this file alone.
    """
    from dyncent_sql.explore.export import export

    session.note(f"Wrote {export(session, out, **options)}.")
