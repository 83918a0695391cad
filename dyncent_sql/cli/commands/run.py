"""`dyncent run`."""

import re
import sys
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import opened
from dyncent_sql.cli.options import (
    format_option,
    post_texts_option,
    reader_options,
    resource_options,
    setting_options,
)
from dyncent_sql.cli.output import GAIN_FORMATS, show, show_list
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import take_read_options

if TYPE_CHECKING:
    from dyncent_sql.job import Summary
    from dyncent_sql.store.session import Session

_RECORD_TITLE = "How the forecasts have done (NDCG; gain is over `{}`)"
_ENDINGS = r"(\.(csv|tsv|txt|json|jsonl|ndjson|js|parquet|xlsx?|ods|gz|zst|zstd))+$"


@click.command()
@click.argument("files", nargs=-1)
@click.option(
    "--db",
    type=click.Path(path_type=Path),
    help="The database to make or add to. [default: named after the first file]",
)
@click.option(
    "--report",
    type=click.Path(path_type=Path),
    help="Where the HTML report goes. [default: beside the database]",
)
@post_texts_option
@click.option("--measure", help="The measure to print. [default: the headline]")
@click.option("--quiet", "-q", is_flag=True, help="Print no notes and no progress.")
@click.option("--watch", is_flag=True, help="Keep going, and update as FILES grow.")
@click.option(
    "--every",
    type=click.FloatRange(0.1),
    default=5,
    metavar="SECONDS",
    help="How often --watch looks. [default: 5]",
)
@click.option(
    "--cluster",
    metavar="ADDRESS",
    help="Work on the Dask cluster at this scheduler; local starts one here.",
)
@click.option(
    "--shared",
    type=click.Path(path_type=Path, file_okay=False),
    help="Where --cluster keeps its Parquet files. [default: beside the database]",
)
@reader_options
@setting_options
@resource_options
@format_option
def run(
    files: tuple[str, ...],
    db: Path | None,
    report: Path | None,
    post_texts: bool,
    measure: str | None,
    quiet: bool,
    watch: bool,
    every: float,
    cluster: str | None,
    shared: Path | None,
    query: str | None,
    memory_limit: str | None,
    threads: int | None,
    style: str,
    **given: Any,
) -> None:
    """Load, compute, backtest, forecast and write the report.

    FILES are files, folders, patterns such as 'logs/*.csv.gz', or - for stdin.
    """
    from dyncent_sql import watching
    from dyncent_sql.cli.terminal import Terminal
    from dyncent_sql.ingest.watcher import Watcher
    from dyncent_sql.job import Job

    db = db or _named_after(files)
    options = take_read_options(given)
    job = Job(measure, report or db.with_suffix(".html"), cluster, shared, post_texts)
    opener = partial(
        opened, db, create=True, quiet=quiet, memory_limit=memory_limit, threads=threads
    )
    if watch:
        if query:
            raise DyncentError("--watch follows files and folders, not a --query.")
        if cluster:
            raise DyncentError("--watch works on one machine. Leave out --cluster.")
        updates = watching.watch(
            opener, Watcher(files, options), job, given, every, Terminal(quiet)
        )
        with suppress(KeyboardInterrupt), closing(updates):
            for session, summary in updates:
                _show_summary(session, summary, style)
                sys.stdout.flush()
        return
    with opener() as session:
        _show_summary(session, job.run(session, files, query, options, given), style)


def _named_after(files: tuple[str, ...]) -> Path:
    name = Path(files[0]).absolute().name if files else ""
    stem = re.sub(r"[*?\[\]]", "", re.sub(_ENDINGS, "", name, flags=re.IGNORECASE))
    return Path(f"{stem.strip('.-_ ') or 'dyncent'}.duckdb")


def _show_summary(session: "Session", summary: "Summary", style: str) -> None:
    if style != "table":
        show(summary.lists(), style)
        for sentence in (*summary.remarks, *summary.verdict):
            session.note(sentence)
    else:
        [(since, until, interval)] = session.run("graph/describe_period").fetchall()
        show_list(summary.period, f"Leaders of the whole period, {since} to {until}", 5)
        show_list(summary.now, "Central now", interval=interval)
        click.echo("\n".join(summary.remarks))
        show_list(
            summary.next, "Expected next", interval=interval, hide=("score", "model")
        )
        if len(summary.next.filter("chance is not null")):
            click.echo(
                "`chance` is that of being on the true list, and "
                "`low` to `high` holds the score 8 times in 10."
            )
        if len(record := summary.record.materialize()):
            hide = ("measure", "metric", "sees_future")
            show(
                record,
                style,
                "\n" + _RECORD_TITLE.format(summary.baseline),
                hide,
                GAIN_FORMATS,
            )
        click.echo("\n" + "\n".join(summary.verdict))
    session.note(f"\nDatabase: {session.path}\nReport:   {summary.report}")
