"""What a report covers: a stretch of time, and as many top lists as fit."""

import math
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.centrality.top import shown_measures
from dyncent_sql.store.session import Session

MOST_STEPS = 240
"""The most bars in a chart over time."""
MOST_POINTS = 80
"""The most points on a line, beyond which several lines are only a scribble."""
MOST_PLACES = 25
"""How deep a list goes in the report, whatever --top-k is."""
MOST_ROWS = 100_000
"""The most rows of top lists."""


@dataclass(frozen=True)
class Scope:
    """The row of sql/report/scope.sql, and the choices that follow from it.

    `asked` names the results that have been asked for, so that a section can spare
    its queries. `room` is the share of the usual limits that the page may use.
    """

    first_id: int
    last_id: int
    since: datetime
    until: datetime
    passed: float
    now_id: int
    now_start: datetime
    now_events: int
    networks: int
    asked: list[str]
    measures: list[str]
    measure: str
    settings: dict[str, Any]
    room: float = 1.0

    @property
    def intervals(self) -> int:
        return self.last_id - self.first_id + 1

    @property
    def step(self) -> int:
        """How many intervals one bar stands for."""
        return math.ceil(self.intervals / MOST_STEPS)

    @property
    def line_step(self) -> int:
        """How many intervals one point of a line stands for."""
        return math.ceil(self.intervals / MOST_POINTS)

    @property
    def depth(self) -> int:
        return min(int(self.settings["top_k"]), MOST_PLACES)

    @property
    def histories(self) -> int:
        """How many nodes' scores are in the page for every interval."""
        return int(MOST_ROWS * self.room) // 2 // min(self.intervals, MOST_STEPS)

    @property
    def listed_id(self) -> int:
        """The oldest interval whose top lists are in the page."""
        fitting = int(MOST_ROWS * self.room) // (self.depth * len(self.measures))
        return max(self.first_id, min(self.now_id, self.last_id - fitting + 1))

    def smaller(self) -> "Scope":
        """For a page that came out too big: its names must be very long."""
        return replace(self, room=self.room / 3, networks=self.networks // 3 or 1)

    def parameters(self) -> dict[str, Any]:
        """What a query can name as `$x`, and a chart as a parameter."""
        names = (
            *("first_id", "last_id", "since", "until", "step", "now_id", "now_start"),
            *("measure", "depth", "listed_id", "networks", "histories", "line_step"),
        )
        return {name: getattr(self, name) for name in names}


def scope_of(session: Session, measure: str | None = None) -> Scope:
    """The frame of a report about `measure`, whose scores it brings up to date."""
    headline = shown_measures(session, measure)[0]
    compute(session, measure)
    if not session.read_only:  # otherwise the view works them out, more slowly
        ensure(session, "class_counts")
    result = session.run("report/scope")
    columns = [column[0] for column in result.description]
    found = dict(zip(columns, result.fetchall()[0], strict=True))
    scored = found["measures"]
    found["measures"] = [name for name in MEASURES if name in scored]
    found["measures"] += sorted(set(scored) - MEASURES.keys())
    return Scope(**found, measure=headline, settings=settings.read(session))
