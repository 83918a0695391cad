"""Printing rows to stdout as a table, CSV or JSON."""

import csv
import json
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from itertools import chain, islice
from shutil import get_terminal_size
from typing import TYPE_CHECKING, Any

import click

from dyncent_sql.text import ACTIVE, counted, inert, printable, printable_lines, roughly

if TYPE_CHECKING:
    from dyncent_sql.store.session import Relation

_MOST_TABLE_ROWS = 10_000

Formats = dict[str, Callable[[float], str]]
"""How a table spells the fractional numbers of some columns."""


def formatted(pattern: str, *columns: str) -> Formats:
    return dict.fromkeys(columns, lambda value: format(value, pattern))


GAIN_FORMATS = formatted("+z.1%", "gain", "gain_low", "gain_high")
_AMOUNTS = ("expected", "low", "high")
FORECAST_FORMATS = formatted(".0%", "chance") | dict.fromkeys(_AMOUNTS, roughly)
_OPTIONAL = (
    *("label", "side", "standard_error", "range", "chance", *_AMOUNTS),
    *("inside", "homophily", "top_share", "leaders", "hashtags"),
)
"""The columns that a table leaves out if they are empty."""
_POST = ("post_id", "post_author", "post_senders", "post_retweets", "post")


def show(
    relation: "Relation",
    style: str = "table",
    title: str | None = None,
    hide: tuple[str, ...] = (),
    formats: Formats | None = None,
) -> None:
    """Print rows. A table leaves out the `hide` columns."""
    columns = relation.columns
    rows = relation.iter_rows()
    if style == "csv":
        _show_csv(chain([columns], rows))
    elif style == "json":
        _show_json(dict(zip(columns, map(_finite, row), strict=True)) for row in rows)
    else:
        _show_table(
            columns, list(islice(rows, _MOST_TABLE_ROWS)), title, hide, formats or {}
        )
        if next(rows, None):
            click.echo(
                f"Only the first {_MOST_TABLE_ROWS:,} rows; --format csv prints all.",
                err=True,
            )


def show_list(
    relation: "Relation",
    title: str,
    most: int | None = None,
    interval: str | None = None,
    hide: tuple[str, ...] = (),
) -> None:
    """Print one top list for people, with its measure and interval in the title."""
    if not (first := relation.limit(1).fetchall()):
        return
    facts = dict(zip(relation.columns, first[0], strict=True))
    if interval:
        title += f", {interval} from {_cell('', facts['interval_start'], {})}"
    rows = for_people(relation.limit(most) if most else relation)
    hide = (*hide, "measure", "interval_start")
    if len(relation.select("side").distinct()) == 1:
        hide += ("side",)
    show(rows, "table", f"\n{title}, by {facts['measure']}", hide, FORECAST_FORMATS)


def for_people(relation: "Relation") -> "Relation":
    """A top list with the places that ties share, marked by "=", and their ranges."""
    if "place" not in relation.columns:
        return relation
    shown = {name: f'"{name}"' for name in relation.columns}
    shown["rank"] = (
        "if(count(*) over (partition by measure, place) > 1, '=', '') || place as place"
    )
    if shown.pop("rank_high", None):
        shown["rank_low"] = (
            "concat_ws('-', rank_low, nullif(rank_high, rank_low)).nullif('') as range"
        )
    del shown["place"]
    numbered = relation.select("*, row_number() over () as line")
    rows = numbered.select(", ".join([*shown.values(), "line"])).order("line")
    return rows.select("* exclude (line)")


def _show_csv(rows: Iterable[Sequence[Any]]) -> None:
    spelled = printable if sys.stdout.isatty() else str
    plain = csv.writer(sys.stdout, lineterminator="\n")
    # `csv` quotes a carriage return only if lines end with one.
    quoted = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [
            spelled(inert(cell)) if isinstance(cell, str) else cell for cell in row
        ]
        has_return = any("\r" in cell for cell in cells if isinstance(cell, str))
        (quoted if has_return else plain).writerow(cells)


def _show_json(records: Iterable[dict[str, Any]]) -> None:
    sys.stdout.write("[")
    for number, record in enumerate(records):
        text = json.dumps(record, default=_for_json, ensure_ascii=False)
        # JSON's own escapes, which read back as the same text.
        text = ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
        sys.stdout.write(("," if number else "") + "\n" + text)
    sys.stdout.write("\n]\n")


def _finite(value: Any) -> Any:
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _for_json(value: Any) -> Any:
    if isinstance(value, Decimal):
        return float(value)
    return value.isoformat() if isinstance(value, datetime) else str(value)


def _show_table(
    columns: list[str],
    rows: list[tuple[Any, ...]],
    title: str | None,
    hide: tuple[str, ...],
    formats: Formats,
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    shown = []
    if has_posts := {"post", "post_author"} <= set(columns):
        hide += _POST
    for place, name in enumerate(columns):
        first = next((row[place] for row in rows if row[place] is not None), None)
        if name in hide or (name in _OPTIONAL and rows and first is None):
            continue
        shown.append(place)
        number = isinstance(first, int | float | Decimal) or name in ("place", "range")
        table.add_column(
            printable(name), justify="right" if number else "left", overflow="fold"
        )
    for row in rows:
        cells = (_cell(columns[place], row[place], formats) for place in shown)
        table.add_row(*cells, end_section=has_posts)
    width = None if sys.stdout.isatty() else 10_000
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    if title:
        console.print(printable_lines(title), style="bold")
    if not (has_posts and rows):
        console.print(table)
        return
    # Each post takes the empty line that ends its row.
    posts = (_post_line(dict(zip(columns, row, strict=True))) for row in rows)
    with console.capture() as drawn:
        console.print(table)
    for line in [*drawn.get().splitlines(), ""]:
        if shown_line := line if line.strip() else next(posts, ""):
            click.echo(shown_line)


def _post_line(row: dict[str, Any]) -> str:
    if row["post"] is None:
        return ""
    author = row["post_author"]
    for column, unit in ("post_senders", "account"), ("post_retweets", "retweet"):
        if isinstance(row.get(column), int):
            author = f"{author}, {counted(row[column], unit)}"
    return one_line(f"{author}: {row['post']}", "      ")


def one_line(text: str, indent: str = "") -> str:
    """Users' text on one line, cut at the terminal's width; in a pipe, at 160."""
    from rich.text import Text

    line = Text(indent + printable(" ".join(text.split())))
    line.truncate(get_terminal_size((160, 0)).columns, overflow="ellipsis")
    return line.plain


def _cell(column: str, value: Any, formats: Formats) -> str:
    if column == "rank_change":
        return "entered" if value is None else f"{value:+}" if value else "0"
    if value is None:
        return ""
    if isinstance(value, float) and column in formats:
        return formats[column](value)
    if isinstance(value, float):
        return f"{value:.0f}" if 1e4 <= abs(value) < 1e15 else f"{value:.4g}"
    if isinstance(value, datetime):
        exact = value.second or value.microsecond
        return value.isoformat(" ", "auto" if exact else "minutes")
    return printable(str(value))
