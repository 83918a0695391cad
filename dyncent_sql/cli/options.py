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
