"""Calling one family's kernel on one graph."""

from dataclasses import dataclass, field
from threading import Event
from typing import Any

import numpy as np

from dyncent_sql.centrality.measures import Family
from dyncent_sql.centrality.parameters import Preference
from dyncent_sql.centrality.spreading import Spreader
from dyncent_sql.kernels.arrays import Floats, Ints
from dyncent_sql.kernels.graph import Graph
from dyncent_sql.store.session import Session

Outcome = tuple[Floats, Floats | None]
"""A measure's scores and, if they are sampled, their standard errors."""


@dataclass
class Runner:
    """`values` holds the families' parameters. `run` may raise Undefined."""

    session: Session
    values: dict[str, Any]
    stop: Event = field(default_factory=Event)

    def run(self, family: Family, graph: Graph, nodes: Ints) -> list[Outcome]:
        if family.sampler:
            return self._search(family, graph, nodes)
        arguments = [
            value.among(nodes) if isinstance(value, Preference) else value
            for value in (self.values[name] for name in family.settings)
        ]
        if family.is_temporal:
            results = _in_one_instant(family, graph, arguments)
        else:
            results = family.function()(graph, *arguments)
        return [(scores, None) for scores in results]

    def _search(self, family: Family, graph: Graph, nodes: Ints) -> list[Outcome]:
        sample = self.values["sample"]
        label = f"{', '.join(family.names)} on {graph.size:,} nodes"
        spread = Spreader(self.session, label, self.stop, offer_sampling=not sample)
        if not sample or sample >= graph.size:
            return [(scores, None) for scores in family.function()(graph, spread)]
        shuffled = self.session.fetch(
            "centrality/shuffle_nodes", nodes={"node_id": nodes}
        )
        estimate = family.function(sampled=True)
        return [
            (each.score, None if each.is_exact else each.score * each.error)
            for each in estimate(graph, int(sample), shuffled["place"], spread)
        ]


def _in_one_instant(family: Family, graph: Graph, arguments: list[Any]) -> list[Floats]:
    """A predicted or inferred graph has no times, so its edges happen at once."""
    from dyncent_sql.kernels.stream import Events

    nodes, out = np.arange(graph.size, dtype=np.int32), graph.successors
    source = np.repeat(nodes, np.diff(out.start))
    kernel = family.function()(graph.size, *arguments)
    kernel.feed(Events(source, out.node, np.zeros(len(source), np.int64)))
    return [kernel.scores(nodes)]
