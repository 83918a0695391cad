"""`dyncent links` and `dyncent sweep`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import Command, combined, format_option
from dyncent_sql.cli.output import GAIN_FORMATS, formatted, show
from dyncent_sql.settings import SETTINGS
from dyncent_sql.settings.sgd import PARAMETERS

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session


def _value_option(name: str) -> Callable[[Command], Command]:
    parameter, option = PARAMETERS[name], name.replace("_", "-")
    text = parameter.metadata["help"]
    if parameter.type is bool:
        return click.option(f"--{option}/--no-{option}", default=None, help=text)
    text += f" [new database: {parameter.default}]"
    return click.option(f"--{option}", metavar="NUMBER", help=text)


def _list_option(name: str) -> Callable[[Command], Command]:
    parameter = PARAMETERS[name]
    return click.option(
        "--" + name.replace("_", "-"),
        metavar="false,true" if parameter.type is bool else "A,B,...",
        help=parameter.metadata["help"],
    )


@click.command()
@with_database()
@click.option(
    "--upcoming",
    type=int,
    is_flag=False,
    flag_value=10,
    metavar="[N]",
    help="Show N pairs for the next interval, or 10.",
)
@click.option("--node", metavar="NAME", help="Show whom this node will address.")
@click.option("--new", is_flag=True, help="Show only pairs that have never occurred.")
@click.option(
    "--model",
    help="learned, sgd or edgebank. [default: learned; sgd with any of its options]",
)
@click.option("--top-links", metavar="L", help=SETTINGS["top_links"].help)
@combined(*map(_value_option, PARAMETERS))
@format_option
def links(session: "Session", style: str, **options: Any) -> None:
    """Predict each interval's links; show precision and recall by edge class.

    The model learned stands beside the factor model sgd, and edgebank, which repeats
    the most recent pairs. The database keeps --top-links and the options after it,
    which are those of sgd.
    """
    from dyncent_sql.links.predict import links

    rows = links(session, **options)
    hide: tuple[str, ...] = ()
    if "chance" in rows.columns:
        has_chances = len(rows.filter("chance is not null"))
        hide = ("model", "interval_start", *(["score"] if has_chances else []))
    formats = GAIN_FORMATS | formatted(".2%", "precision", "recall")
    show(rows, style, hide=hide, formats=formats | formatted(".1%", "chance"))


@click.command()
@with_database()
@click.option("--measures", help="Names such as pagerank,in_degree. [default: core]")
@combined(*map(_list_option, PARAMETERS))
@click.option("--top-links", metavar="A,B,...", help=SETTINGS["top_links"].help)
@format_option
def sweep(session: "Session", style: str, **options: Any) -> None:
    """Try SGD's parameters one at a time, and show how each value does.

    Each parameter goes on from the best link precision so far. With no values given,
    it tries learning rates, negatives, regularization and numbers of links.
    """
    from dyncent_sql.links.sweep import sweep

    hide = ("trial", "sgd", "top_links")
    show(sweep(session, **options), style, hide=hide, formats=GAIN_FORMATS)
