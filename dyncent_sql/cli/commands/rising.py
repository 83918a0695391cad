"""`dyncent rising`."""

from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option
from dyncent_sql.cli.output import formatted, show
from dyncent_sql.errors import ReadOnly

if TYPE_CHECKING:
    from dyncent_sql.store.session import Relation, Session


@click.command()
@with_database()
@click.option(
    "--past",
    metavar="LENGTH",
    help="What counts as recent: 6h, 30d, 40mo... [default: as --future, or about a "
    "twelfth of the data]",
)
@click.option(
    "--future", metavar="LENGTH", help="How far to predict. [default: as --past]"
)
@click.option("--at", metavar="TIME", help="The cutoff. [default: the newest event]")
@click.option(
    "--model",
    "--models",
    "models",
    help="learned, in_degree, pagerank, pbp, tbp, rbdm or rbndm. "
    "[default: learned; in a backtest, all]",
)
@click.option(
    "--top", type=int, help="Length of the list. [default: the top-k setting]"
)
@click.option(
    "--risers",
    is_flag=True,
    help="Only nodes that will more than double their share of events, so that being "
    "popular is not enough.",
)
@click.option("--backtest", is_flag=True, help="Score the models at past cutoffs.")
@click.option(
    "--sweep",
    type=click.Choice(["future", "both"]),
    help="Backtest at several future windows; with both, past equals future.",
)
@click.option(
    "--windows", metavar="LENGTHS", help="A sweep's windows, such as 10d,30d,90d."
)
@click.option("--n", metavar="LIST", help="Lengths to score. [default: 50,100,200]")
@click.option("--cutoffs", type=int, help="How many to score at. [default: 10]")
@click.option("--seed", type=int, help="Draw the cutoffs at random, not evenly.")
@click.option(
    "--pbp-lambda", type=float, help="Share of old events pbp ignores. [default: 0.98]"
)
@click.option(
    "--tbp-gamma", type=float, help="Decay a day in tbp and rbndm. [default: 1.8/past]"
)
@click.option("--damping", type=float, help="For pagerank. [default: 0.9]")
@format_option
def rising(session: "Session", style: str, **options: Any) -> None:
    """List the nodes expected to gain most, marking newcomers to the top."""
    from dyncent_sql.rising.request import answer

    scoring = options["backtest"] or options["sweep"]
    if session.read_only and (scoring or options["at"] is None):
        raise ReadOnly  # the result is stored, so start again able to write
    with answer(session, **options) as rows:
        if not scoring:
            hidden = ["model", "cutoff", "past", "future", "side", "risers"]
            if not session.value("select weighted from internal.config"):
                hidden += ["recent_weight", "total_weight"]
            show(rows, style, hide=tuple(hidden))
        elif style == "table":
            baseline = "pbp" if options["risers"] else "in_degree"
            _show_side_by_side(session, rows, options["sweep"], baseline)
        else:
            show(rows, style)


def _show_side_by_side(
    session: "Session", rows: "Relation", sweep: str | None, baseline: str
) -> None:
    formats = formatted(".3f", "precision", "novelty", "auc", "kendall_tau")
    hide: tuple[str, ...] = () if sweep else ("past", "future")
    meaning = (
        "bounds and gain are 95% intervals: of precision, and of its gain over "
        f"{baseline}."
    )
    with session.showing("board", rows):
        table = session.collect("rising/side_by_side", board="board", baseline=baseline)
    if not len(table.filter("gain is not null")):
        hide, meaning = (*hide, "gain"), "bounds is the 95% interval of precision."
    show(table, hide=hide, formats=formats)
    session.note(meaning)
