"""The entry point: finds the commands, and turns errors into one message."""

import atexit
import gc
import pkgutil
import sys
from importlib import import_module
from io import TextIOWrapper

import click

from dyncent_sql.cli import commands
from dyncent_sql.errors import DyncentError
from dyncent_sql.text import printable_lines

_SECTIONS = {
    "The whole job": "run report generate",
    "Data and settings": "load unload label set status",
    "Who is central": "compute top node groups",
    "Who is next": "forecast backtest rising links sweep",
    "How things spread": (
        "cascades influence infer bursts events hashtags follows ego likely-followers"
    ),
    "Taking results elsewhere": "export sql shell",
}


class _Sectioned(click.Group):
    def format_commands(self, _: click.Context, page: click.HelpFormatter) -> None:
        left = dict(sorted(self.commands.items()))
        width = max(map(len, left))
        for title, names in [*_SECTIONS.items(), ("More", " ".join(left))]:
            if rows := [
                (name.ljust(width), left.pop(name).get_short_help_str(limit=200))
                for name in names.split()
                if name in left
            ]:
                with page.section(title):
                    page.write_dl(rows)


@click.group(cls=_Sectioned, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dyncent-sql", prog_name="dyncent")
def dyncent() -> None:
    """Who is central in a changing network, who is next, and how far to trust that.

    Start with: dyncent run FILE
    """


for _module in pkgutil.iter_modules(commands.__path__):
    for _item in vars(import_module(f"{commands.__name__}.{_module.name}")).values():
        if isinstance(_item, click.Command):
            dyncent.add_command(_item)


def main() -> None:
    # Searching numba's objects for cycles, as they load and again on the way out,
    # takes a quarter of a short command's time.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, TextIOWrapper):
        # A file or a pipe gets UTF-8, which holds every name, whatever the locale.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        dyncent()
    except Exception as error:
        message = _message(error)
        if message is None:
            raise
        click.echo(printable_lines(message), err=True)
        sys.exit(1)


def _message(error: Exception) -> str | None:
    import duckdb

    from dyncent_sql.store.session import explain

    if isinstance(error, DyncentError):
        return str(error)
    if isinstance(error, duckdb.Error):
        return str(explain(error) or error)
    if isinstance(error, OSError):
        return ": ".join(str(part) for part in (error.filename, error.strerror) if part)
    if isinstance(error, MemoryError):
        return (
            "There is too little memory. Try a shorter --interval or fewer --threads."
        )
    if isinstance(error.__cause__, KeyboardInterrupt):  # how DuckDB passes on Ctrl-C
        return "Aborted!"
    return None
