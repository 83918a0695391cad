"""Notes and progress, on stderr."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from dyncent_sql.store.session import Advance, Reporter
from dyncent_sql.text import printable, printable_lines

if TYPE_CHECKING:
    from rich.progress import Progress


class Terminal(Reporter):
    """Live bars with an estimate on a terminal; one line a step in a log."""

    def __init__(self, quiet: bool = False) -> None:
        self._quiet = quiet
        self._bars: Progress | None = None

    def note(self, text: str) -> None:
        if self._quiet and not text.startswith("Warning"):
            return
        text = printable_lines(text)
        if self._bars:
            self._bars.console.out(text, highlight=False)
        else:
            click.echo(text, err=True)

    @contextmanager
    def progress(self, label: str, total: float | None) -> Iterator[Advance]:
        if self._quiet or not sys.stderr.isatty():
            self.note(f"{label}...")
            yield lambda amount: None
            return
        with self._showing_bars() as bars:
            task = bars.add_task(printable(label), total=total)
            try:
                yield lambda amount: bars.advance(task, amount)
            finally:
                bars.remove_task(task)

    @contextmanager
    def _showing_bars(self) -> Iterator["Progress"]:
        from rich import progress
        from rich.console import Console

        if self._bars:
            yield self._bars
            return
        with progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        ) as self._bars:
            try:
                yield self._bars
            finally:
                self._bars = None
