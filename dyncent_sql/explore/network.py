"""The graphs of some intervals, as streams of nodes and edges."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

from dyncent_sql.cache.ensure import ensure, is_stored
from dyncent_sql.centrality.compute import compute, focus_on
from dyncent_sql.centrality.measures import chosen
from dyncent_sql.choices import Names
from dyncent_sql.explore.attributes import Attribute, attributes_of
from dyncent_sql.graph.slicing import require_events
from dyncent_sql.schema.one_off import one_off
from dyncent_sql.store.session import Session

Time = str | date | None


@dataclass(frozen=True)
class Node:
    """`scores` holds (interval_id, measure, score), oldest first."""

    id: int
    name: str
    side: str | None
    label: str | None
    facts: dict[Attribute, str]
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
        self, session: Session, measures: list[str], graphs: str, nodes: str
    ) -> None:
        self.session, self.measures = session, measures
        self.tables = {"graphs": graphs, "nodes": nodes}
        own = ("id", "name", "label", "side", "spells", "start", "end", *measures)
        self.attributes = attributes_of(session, own)
        self.is_directed = session.value("select not undirected from internal.config")
        self.size = session.value(f"select count(*) from {nodes}")
        self.spans: dict[int, tuple[datetime, datetime]] = {
            interval_id: (start, end)
            for interval_id, start, end, _ in session.rows(f"from {graphs}")
        }

    @property
    def direction(self) -> str:
        return "directed" if self.is_directed else "undirected"

    def nodes(self) -> Iterator[Node]:
        # Sorting the union itself would hold a buffer for each branch, and not spill.
        with self.session.temporary(
            "explore/export_scores", measures=self.measures, **self.tables
        ) as table:
            rows = self.session.execute(
                f"from {table} order by node_id, interval_id nulls first, measure"
            )
            for key, own in groupby(_stream(rows), itemgetter(0)):
                names, *scored = own
                name, side, label = names[4]
                facts = {self.attributes[each]: value for each, value in names[5] or ()}
                scores = [row[1:4] for row in scored]
                intervals = list(dict.fromkeys(map(itemgetter(0), scores)))
                scores = [each for each in scores if each[1] in self.measures]
                yield Node(key, name, side, label, facts, intervals, scores)

    def edges(self) -> Iterator[Edge]:
        rows = self.session.run("explore/export_edges", **self.tables)
        for (source, target), own in groupby(_stream(rows), itemgetter(0, 1)):
            yield Edge(source, target, dict(row[2:] for row in own))


@contextmanager
def exporting(session: Session, settings: dict[str, Any]) -> Iterator[Session]:
    """Like `one_off`, with communities if the database itself has them."""
    has_communities = is_stored(session, "communities")
    with one_off(session, settings) as own:
        if has_communities and own is not session:
            require_events(own)
            ensure(own, "communities")
        yield own


@contextmanager
def network_of(
    session: Session,
    measures: Names = None,
    at: Time = None,
    top: int | None = None,
    every_interval: bool = False,
) -> Iterator[Network]:
    names = chosen(measures, session)
    interval_id = None if every_interval else focus_on(session, at, earlier=0)
    compute(session, names)
    with (
        session.temporary("explore/export_graphs", interval_id=interval_id) as graphs,
        session.temporary(
            "explore/export_nodes", graphs=graphs, measures=names, top=top
        ) as nodes,
    ):
        yield Network(session, names, graphs, nodes)


def _stream(result: Any) -> Iterator[tuple[Any, ...]]:
    while rows := result.fetchmany(10_000):
        yield from rows
