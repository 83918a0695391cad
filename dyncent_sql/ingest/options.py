"""What a reader is told, and what it tells back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any


@dataclass(frozen=True)
class ReadOptions:
    """The reader options of `run` and `load`."""

    columns: str | None = None
    bipartite: bool = False
    time_format: str | None = None
    encoding: str | None = None
    skip_bad_rows: bool = False
    replace: bool = False
    """A file takes the place of the earlier ones of its name."""
    add: bool = False
    """A file leaves the earlier ones of its name in place."""
    has_events: bool = True
    """False for a table of nodes, whose header only their names can tell."""


def take_read_options(given: dict[str, Any]) -> ReadOptions:
    """Remove the reader options from a verb's keywords, leaving the others."""
    names = [each.name for each in fields(ReadOptions) if each.name in given]
    taken = {name: given.pop(name) for name in names}
    taken["columns"] = columns_text(taken.get("columns"))
    return ReadOptions(**taken)


def columns_text(columns: str | Mapping[str, str | int] | None) -> str | None:
    if isinstance(columns, Mapping):
        return ",".join(f"{role}={column}" for role, column in columns.items())
    return columns


@dataclass
class Tally:
    """What one input was understood to be, and where each of its rows went."""

    name: str
    format: str
    understood: list[str] = field(default_factory=list)
    stored: int = 0
    already_there: int = 0
    not_an_interaction: int = 0
    rejected: int = 0
    events: int = 0
    """Rows added to `edges`; a post can add several."""
    undirected: bool = False
    """The input says that its events have no direction."""
    load_id: int | None = None

    def credit(self, rows: int, events: int) -> None:
        """Count rows as stored that were taken to be there already."""
        self.stored += rows
        self.already_there -= rows
        self.events += events

    @property
    def rows(self) -> int:
        return (
            self.stored + self.already_there + self.not_an_interaction + self.rejected
        )
