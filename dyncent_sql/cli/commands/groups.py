"""`dyncent groups`."""

import shutil
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.cli import output
from dyncent_sql.cli.opening import with_database
from dyncent_sql.cli.options import format_option, one_off_options

if TYPE_CHECKING:
    from dyncent_sql.groups.answers import Grouping
    from dyncent_sql.store.session import Session

_SHARES = ("inside", "expected", "share", "top_share")
_FORMATS = output.formatted(".0%", *_SHARES) | output.formatted("z.2f", "homophily")
_BRIEF_ROWS = 8
_WIDE = 120


@click.command()
@with_database()
@click.option("--by", metavar="ATTRIBUTE", help="Such as party. [default: community]")
@click.option(
    "--show",
    type=click.Choice(["groups", "flows", "bridges", "intervals"], False),
    help="One table, in full. [default: the groups, with the main flows and bridges]",
)
@click.option("--measure", help="Whose top lists. [default: the headline]")
@click.option(
    "--top", default=20, metavar="N", help="Name N groups or bridges. [default: 20]"
)
@one_off_options
@format_option
def groups(session: "Session", show: str | None, style: str, **options: Any) -> None:
    """Show the communities, or an attribute's groups, and who bridges them.

    Settings, such as --kinds or --exclude, hold for this answer alone.
    """
    from dyncent_sql.groups.answers import grouping

    with grouping(session, **options) as found:
        if show or style != "table":
            output.show(found.rows(show or "groups"), style, formats=_FORMATS)
        else:
            _overview(found)


def _overview(found: "Grouping") -> None:
    rows = found.rows("groups")
    has_inside = len(rows.filter("inside is not null"))
    hide: tuple[str, ...] = ("sent", "received") if has_inside else ()
    if shutil.get_terminal_size((_WIDE, 0)).columns < _WIDE:
        words = ("leaders", "hashtags")
        members = rows.select("group_name", *words)
        output.show(members, title="\nWho they are", hide=hide)
        hide += words
    output.show(rows, title="\nThe whole period", hide=hide, formats=_FORMATS)
    between = (
        "source_group <> target_group and '(other)' not in (source_group, target_group)"
    )
    if found.session.value("select undirected from internal.config"):
        between += " and source_group < target_group"
    for title, rows in (
        ("The largest flows between groups", found.rows("flows").filter(between)),
        ("Bridges, by their edges to other groups", found.rows("bridges")),
    ):
        if rows.limit(1).fetchall():
            output.show(rows.limit(_BRIEF_ROWS), title=f"\n{title}", formats=_FORMATS)
    found.session.note(
        "\ninside: the part of a group's edges that stay in it; expected: that part "
        f"by chance.\ntop_share: its part of the top lists by {found.measure}. "
        "`--show intervals` gives each interval's."
    )
