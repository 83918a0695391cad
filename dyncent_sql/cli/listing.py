"""Commands whose result is a long list with the best rows first."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli.options import Command, combined, format_option
from dyncent_sql.cli.output import GAIN_FORMATS, show

if TYPE_CHECKING:
    from dyncent_sql.store.session import Relation, Session

_TABLE_ROWS = 20

_limit_option = click.option(
    "--limit",
    type=click.IntRange(min=0),
    help=f"Rows to print. [default: {_TABLE_ROWS} in a table, otherwise all]",
)


def listing(command: Callable[..., "Relation | None"]) -> Command:
    """Take --format and --limit, and print the rows that the command returns."""

    @wraps(command)
    def call(session: "Session", style: str, limit: int | None, **options: Any) -> None:
        rows = command(session, **options)
        if rows is None:
            return
        if limit is None and style == "table":
            limit = _TABLE_ROWS
        rows = rows if limit is None else rows.limit(limit)
        show(rows, style, formats=GAIN_FORMATS)

    return combined(_limit_option, format_option)(call)
