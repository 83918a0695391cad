"""The graphs of some intervals, as streams of nodes and edges."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.measures import chosen
from dyncent_sql.centrality.top import interval_at
from dyncent_sql.store.session import Session

Time = str | date | None
Measures = str | Iterable[str] | None


@dataclass(frozen=True)
class Node:
    """`scores` holds (interval_id, measure, score), oldest first."""

    id: int
    name: str
    side: str | None
    account: str | None
    label: str | None
    intervals: list[int]
    scores: list[tuple[int, str, float]]


@dataclass(frozen=True)
class Edge:
    """`weights` maps each interval that has the edge to its weight there."""

    source: int
    target: int
    weights: dict[int, float]


class Network:
    """Read `nodes()` to its end before `edges()`: they share one connection."""

    def __init__(
        self,
        session: Session,
        measures: Measures = None,
        at: Time = None,
        top: int | None = None,
        every_interval: bool = False,
    ) -> None:
        self.session = session
        self.measures = chosen(measures)
        compute(session, self.measures)
        self.is_directed = session.value("select not undirected from internal.config")
        [(self.size,)] = session.run(
            "explore/choose_export",
            interval_id=None if every_interval else interval_at(session, at),
            measures=self.measures,
            top=top,
        ).fetchall()
        spans = session.run("explore/export_intervals").fetchall()
        self.spans: dict[int, tuple[datetime, datetime]] = {
            interval_id: (start, end) for interval_id, start, end in spans
        }

    @property
    def direction(self) -> str:
        return "directed" if self.is_directed else "undirected"

    def nodes(self) -> Iterator[Node]:
        rows = self._stream("explore/export_nodes", measures=self.measures)
        for key, own in groupby(rows, itemgetter(0)):
            names, *scored = own
            name, side, account, label = names[4]
            scores = [row[1:4] for row in scored]
            intervals = list(dict.fromkeys(map(itemgetter(0), scores)))
            scores = [each for each in scores if each[1] in self.measures]
            yield Node(key, name, side, account, label, intervals, scores)
        self.session.execute("drop table exported_scores")

    def edges(self) -> Iterator[Edge]:
        rows = self._stream("explore/export_edges")
        for (source, target), own in groupby(rows, itemgetter(0, 1)):
            yield Edge(source, target, dict(row[2:] for row in own))

    def _stream(self, script: str, **params: Any) -> Iterator[tuple[Any, ...]]:
        result = self.session.run(script, **params)
        while rows := result.fetchmany(10_000):
            yield from rows
