"""What a report covers: a stretch of time, and as many top lists as fit."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.centrality.top import shown_measures
from dyncent_sql.errors import DyncentError
from dyncent_sql.groups.answers import COMMUNITY
from dyncent_sql.store.session import Session
from dyncent_sql.text import quoted

MOST_STEPS = 240
"""The most bars in a chart over time."""
MOST_POINTS = 80
"""The most points on a line, beyond which several lines are only a scribble."""
MOST_PLACES = 25
"""How deep a list goes in the report, whatever --top-k is."""
MOST_ROWS = 100_000
"""The most rows of top lists."""
MOST_SCORES = 60_000
"""The most pairs of a node and an interval in the nodes' histories."""
MOST_POSTS = 3_000
"""The most posts beside the lists, and the most under their authors."""
MOST_NETWORKS = 240
CHEAP_COMMUNITIES = 100_000
"""Up to this many events, the report finds the communities itself."""


class Condition(str):
    """A parameter that is SQL of the report's own."""


def literal(value: Any) -> str:
    """A parameter as SQL."""
    if isinstance(value, datetime):
        return f"timestamptz '{value.isoformat(' ')}'"
    if isinstance(value, str) and not isinstance(value, Condition):
        return quoted(value)
    return "null" if value is None else str(value)


@dataclass(frozen=True)
class Scope:
    """The row of sql/report/scope.sql, and the choices that follow from it. Templates
    know it as `frame`.

    `asked` names the results that have been asked for, so that a section can spare
    its queries. `room` is the share of the usual limits that the page may use, and
    `wanted` a node that it must hold.
    """

    first_id: int
    last_id: int
    since: datetime
    until: datetime
    events: int
    passed: float
    now_id: int
    now_start: datetime
    now_events: int
    peak_id: int
    reads_peak: bool
    read_id: int
    posts: int
    has_texts: bool
    has_attributes: bool
    asked: list[str]
    measures: list[str]
    measure: str
    settings: dict[str, Any]
    groupings: tuple[str, ...] = ()
    allows_texts: bool = True
    room: float = 1.0
    wanted: str | None = None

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
        fitting = max(3, int(1000 * self.room))  # only when all else has been cut
        return min(int(self.settings["top_k"]), MOST_PLACES, fitting)

    @property
    def is_tiny(self) -> bool:
        """Whether to try to hold every node, and not only listed ones."""
        return self.events <= 50_000

    @property
    def is_large(self) -> bool:
        """Whether what is worked out afresh from every event would take long."""
        return self.events > 1_000_000 or self.posts > 100_000

    @property
    def senders_id(self) -> int:
        """The oldest interval whose events count towards a node's senders."""
        return self.first_id if self.events <= 1_000_000 else self.read_id

    @property
    def shows_texts(self) -> bool:
        return self.has_texts and self.allows_texts

    @property
    def listed_id(self) -> int:
        """The oldest interval whose top lists are in the page."""
        fitting = int(MOST_ROWS * self.room) // (self.depth * len(self.measures))
        return max(self.first_id, min(self.now_id, self.last_id - fitting + 1))

    def smaller(self) -> "Scope":
        """For a page that came out too big: its names must be very long."""
        return replace(self, room=self.room / 3)

    def parameters(self) -> dict[str, Any]:
        """What a query can name as `$x`, and a chart as a parameter."""
        names = (
            *("first_id", "last_id", "since", "until", "step", "now_id"),
            *("measure", "depth", "line_step", "peak_id", "senders_id"),
            *("is_tiny", "wanted", "shows_texts"),
        )
        oldest_drawn = self.now_id - int(MOST_NETWORKS * self.room)
        drawn_id = max(self.read_id, self.listed_id, oldest_drawn)
        groupings = ", ".join(map(literal, self.groupings))
        return {name: getattr(self, name) for name in names} | {
            "undirected": self.settings["undirected"] == "true",
            "most_scores": int(MOST_SCORES * self.room),
            "most_posts": int(MOST_POSTS * self.room),
            "grouped_by": next(iter(self.groupings), None),
            "any_grouping": Condition(f"grouped_by in [{groupings}]"),
            "any_measure": Condition("true"),
            "listed": self._since(self.listed_id, True),
            "read": self._since(self.read_id, True) if self.reads_peak else False,
            "drawn": self._since(drawn_id, self.reads_peak),
        }

    def _since(self, oldest_id: int, with_peak: bool) -> Condition:
        recent = f"interval_id >= {oldest_id}"
        if with_peak and self.peak_id < oldest_id:
            return Condition(f"({recent} or interval_id = {self.peak_id})")
        return Condition(recent)


def scope_of(session: Session, measure: str | None = None, **choices: Any) -> Scope:
    """The scope of a report about `measure`, whose scores it brings up to date."""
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
    scope = Scope(**found, measure=headline, settings=settings.read(session), **choices)
    if not (scope.is_large or session.read_only):
        ensure(session, "period_list")
        if MEASURES[headline].has_ranges:
            ensure(session, f"place_ranges/{headline}")
    return replace(scope, groupings=tuple(_groupings(session, scope)))


def _groupings(session: Session, scope: Scope) -> Iterator[str]:
    """On large data, groups wait until `dyncent groups` has found communities."""
    if scope.events <= CHEAP_COMMUNITIES and not session.read_only:
        with suppress(DyncentError):  # they do not fit in --memory-limit
            ensure(session, "communities")
    has_communities = session.value("select exists (from internal.communities)")
    if has_communities:
        yield COMMUNITY
    if scope.has_attributes and (has_communities or not scope.is_large):
        yield from (name for (name,) in session.run("report/groupings").fetchall())
