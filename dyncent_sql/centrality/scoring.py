"""Running measures on any relation of pairs: real, predicted or inferred."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from threading import Event
from typing import Any

import numpy as np

from dyncent_sql.centrality.graphs import Graphs
from dyncent_sql.centrality.keys import keys_of
from dyncent_sql.centrality.measures import SAMPLED, Family, families_of
from dyncent_sql.centrality.parameters import read_parameters
from dyncent_sql.centrality.running import Runner
from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Floats, Ints, bounds_of
from dyncent_sql.kernels.graph import Graph
from dyncent_sql.kernels.grouping import contenders, count_received
from dyncent_sql.settings import own
from dyncent_sql.store.session import Session

Shortlist = dict[str, Any]


@dataclass
class Scores:
    """One row per interval and node, in that order. NaN stands for undefined."""

    interval_id: Ints
    node_id: Ints
    columns: dict[str, Any]
    notes: dict[tuple[str, int], str] = field(default_factory=dict)
    """What there is to say about a measure in an interval."""
    errors: dict[str, Floats] = field(default_factory=dict)
    """The standard errors of measures that were sampled; NaN where they were not."""

    def count_pairs_once(self) -> None:
        """An undirected graph holds each edge both ways, and so each path too."""
        for found in self.columns, self.errors:
            if "betweenness" in found:
                found["betweenness"] /= 2

    def alike_together(self) -> Any:
        """An order of each interval's rows in which equal scores form runs: most nodes
        have few edges, and their scores follow from how many."""
        ins, outs = (np.minimum(self.columns[n], 15) for n in ("senders", "out_degree"))
        group = self.interval_id - self.interval_id[:1]
        keys = (ins * 16 + outs).astype(np.uint8), group.astype(np.uint16)
        return np.lexsort(keys)

    def shortlist(self, measure: str, depth: int) -> Shortlist:
        """The few rows that SQL needs to see to make the top lists."""
        scores = self.columns[measure]
        rows = contenders(scores, bounds_of(self.interval_id), depth)
        return {
            "interval_id": self.interval_id[rows],
            "node_id": self.node_id[rows],
            "score": scores[rows],
            "events": self.columns["events"][rows],
            "senders": self.columns["senders"][rows],
        }


def score_pairs(session: Session, pairs: str, measures: Iterable[str]) -> Scores:
    """Score every node in the table named `pairs`.

    It has (interval_id, source_id, target_id, weight), each pair once an interval.
    """
    edges = session.run("centrality/list_pairs", pairs=pairs).fetchnumpy()
    return score_edges(session, edges, measures, Event())


def score_edges(
    session: Session, edges: dict[str, Any], measures: Iterable[str], stop: Event
) -> Scores:
    """Like `score_pairs`, for its columns as arrays.

    Setting `stop` cancels long searches.
    """
    graphs = Graphs.of(edges)
    size = len(graphs.node_id)
    interval_id = np.repeat(graphs.interval_ids, np.diff(graphs.node_bounds))
    scores = Scores(interval_id, graphs.node_id, {})
    scores.columns["events"], scores.columns["senders"] = count_received(
        graphs.target, graphs.events, size
    )
    families = families_of(measures)
    for family in families:
        if family.macro:
            scores.columns |= _in_sql(session, family, graphs)
        elif family.is_own:
            scores.columns[family.names[0]] = _own(session, family.names[0], graphs)
        else:
            scores.columns |= {name: np.full(size, np.nan) for name in family.names}
    if families := [each for each in families if each.kernel]:
        runner = Runner(session, read_parameters(session, families), stop)
        for rows, graph in graphs.each():
            for family in families:
                _apply(runner, family, graph, scores, rows)
    return scores


def _in_sql(session: Session, family: Family, graphs: Graphs) -> dict[str, Floats]:
    """A node has one key in each graph. Its rows add up, and with none it scores 0."""
    links = {"source": graphs.source, "target": graphs.target, "weight": graphs.weight}
    with session.showing("dyncent_links", links):
        parts = session.arrays(f"from {family.macro}('dyncent_links')")
    size, nodes = len(graphs.node_id), parts["node"].astype(np.intp)
    return {
        name: np.bincount(nodes, parts[name], size).astype(float, copy=False)
        for name in family.names
    }


def _own(session: Session, name: str, graphs: Graphs) -> Floats:
    """The researcher's function on each graph. Its rows are in order of names, so
    that the order of loading makes no difference to it."""
    import pandas as pd

    nodes, member = np.unique(graphs.node_id, return_inverse=True)
    keys, scores = keys_of(session, nodes), np.zeros(len(member))
    keys, by_name = keys[member], keys.map(str).argsort().argsort()[member]
    ends = {"source": graphs.source, "target": graphs.target}
    for group, (first, end) in enumerate(pairwise(graphs.edge_bounds)):
        order = first + np.lexsort(
            (by_name[graphs.target[first:end]], by_name[graphs.source[first:end]])
        )
        edges = {column: keys[rows[order]] for column, rows in ends.items()}
        frame = pd.DataFrame(edges | {"weight": graphs.weight[order]})
        rows = slice(*graphs.node_bounds[group : group + 2])
        scores[rows] = own.call(session, "measure", name, frame, keys[rows])
    return scores


def _apply(
    runner: Runner, family: Family, graph: Graph, scores: Scores, rows: slice
) -> None:
    interval_id = int(scores.interval_id[rows.start])
    try:
        outcomes = runner.run(family, graph, scores.node_id[rows])
    except Undefined as reason:
        scores.notes |= {(name, interval_id): str(reason) for name in family.names}
        return
    for name, (result, error) in zip(family.names, outcomes, strict=True):
        scores.columns[name][rows] = result
        if error is not None:
            if name not in scores.errors:
                scores.errors[name] = np.full(len(scores.node_id), np.nan)
            scores.errors[name][rows] = error
            scores.notes[name, interval_id] = SAMPLED


def joined(lists: list[tuple[str, Shortlist]]) -> dict[str, Any]:
    """Measures' shortlists as the parameters of centrality/rank_shortlists.sql."""
    names = list(dict.fromkeys(name for name, _ in lists))
    columns = {
        key: np.concatenate([rows[key] for _, rows in lists]) for key in lists[0][1]
    }
    columns["measure_number"] = np.repeat(
        [names.index(name) + 1 for name, _ in lists],
        [len(rows["score"]) for _, rows in lists],
    )
    return {"shortlists": columns, "measures": names}


def rank_edges(
    session: Session, edges: dict[str, Any], measures: list[str], depth: int
) -> dict[str, Any]:
    """The top lists of `edges`, as (measure, interval_id, rank, node_id, score)."""
    scores = score_edges(session, edges, measures, Event())
    lists = [(name, scores.shortlist(name, depth)) for name in measures]
    return session.fetch("centrality/rank_shortlists", depth=depth, **joined(lists))
