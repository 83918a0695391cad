"""Options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from dyncent_sql.settings import GRAPH_SETTINGS, SETTINGS

Command = Callable[..., Any]


def combined(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Several click decorators as one, in the order given."""

    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def setting_option(name: str, is_stored: bool = True) -> Callable[[Command], Command]:
    setting, option = SETTINGS[name], name.replace("_", "-")
    spelling = f"--{option}/--no-{option}" if setting.flag else f"--{option}"
    default = (
        f" [new database: {setting.default}]" if setting.default and is_stored else ""
    )
    return click.option(spelling, name, default=None, help=setting.help + default)


setting_options = combined(*map(setting_option, SETTINGS))

one_off_options = combined(*(setting_option(name, False) for name in GRAPH_SETTINGS))

resource_options = combined(
    click.option(
        "--memory-limit",
        metavar="SIZE",
        help="Memory to work in, such as 4GB. [default: 60% of the machine's]",
    ),
    click.option(
        "--threads", type=int, help="Cores to use. [default: all that memory allows]"
    ),
)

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

posts_option = click.option(
    "--posts", is_flag=True, help="Show the post behind each row."
)

post_texts_option = click.option(
    "--no-post-texts",
    "post_texts",
    is_flag=True,
    callback=lambda context, option, given: not given,  # click 8.3.0 drops a default
    help="Keep the texts of posts out of the report.",
)

format_option = click.option(
    "--format",
    "style",
    type=click.Choice(["table", "csv", "json"], case_sensitive=False),
    default="table",
    help="How rows are printed.",
)
