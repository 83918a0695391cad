"""Edge lists whose format says more about them than their columns do."""

import math
import re
from dataclasses import dataclass, field

from dyncent_sql.ingest import time_shapes as shapes
from dyncent_sql.ingest.tables.table import Table

GEPHI_TYPE = re.compile("directed|undirected|mutual", re.IGNORECASE)

_CONTACT_STEP = 20  # seconds between two readings of a SocioPatterns badge
_CONTACT_HEADERS = [("t", "i", "j"), ("contact_time", "id1", "id2")]


@dataclass(frozen=True)
class Convention:
    """What a format lays down."""

    name: str = ""
    roles: dict[str, int] = field(default_factory=dict)
    undirected: bool = False
    bipartite: bool = False
    has_removals: bool = False
    """A negative weight takes a link away, and is no event."""
    time_format: str | None = None


def convention_of(table: Table) -> Convention:
    """The table's convention; an empty one for a plain edge list."""
    words = re.findall(r"[\w-]+", comment := table.first_comment.lower())
    if comment.startswith("%") and words[:1] in (["sym"], ["asym"], ["bip"]):
        return Convention(
            "KONECT",
            _in_order(table, "source target weight time"),
            undirected=words[0] == "sym",
            bipartite=words[0] == "bip",
            has_removals="dynamic" in words,
        )
    if comment.startswith("%%matrixmarket"):
        roles = _in_order(table, "source target weight")
        return Convention("MatrixMarket", roles, undirected="symmetric" in words)
    if roles := _contact_roles(table):
        return Convention("SocioPatterns", roles, True, time_format="seconds")
    return Convention(undirected=words[:2] == ["undirected", "graph"])  # SNAP


def _in_order(table: Table, roles: str) -> dict[str, int]:
    places = [] if table.is_named else range(len(table.columns))
    return dict(zip(roles.split(), places, strict=False))


def _contact_roles(table: Table) -> dict[str, int]:
    """The roles of `t i j`, with or without classes, if the times keep their step."""
    roles = _in_order(table, "time source target")
    for header in _CONTACT_HEADERS:
        if set(header) <= set(table.columns):
            places = map(table.columns.index, header)
            roles = dict(zip(("time", "source", "target"), places, strict=True))
    filled = sum(bool(table.cells(at)) for at in range(len(table.columns)))
    if len(roles) < 3 or not (table.is_named or filled in (3, 5)):
        return {}
    cells = table.cells(roles["time"])
    numbers = (each for each in map(shapes.number, cells) if each is not None)
    times = [int(number) for number in numbers if number.is_integer() and number < 1e10]
    step = math.gcd(*(time - times[0] for time in times))
    has_other_times = any(len(cell) >= 9 for cell in table.cells(roles["target"]))
    is_sure = len(set(times)) > 2 and 2 * len(times) > len(cells)
    return roles if step == _CONTACT_STEP and is_sure and not has_other_times else {}
