"""Several intervals' edges, numbered for the kernels."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from dyncent_sql.kernels.arrays import Floats, Ints, Places, bounds_of
from dyncent_sql.kernels.graph import Graph, graph_of
from dyncent_sql.kernels.grouping import number_members


@dataclass
class Graphs:
    """Nodes and edges, interval after interval. Edges' ends are rows of `node_id`."""

    interval_ids: Ints
    node_id: Ints
    node_bounds: Places
    source: Ints
    target: Ints
    weight: Floats
    events: Ints
    edge_bounds: Places

    @classmethod
    def of(cls, edges: dict[str, Any]) -> Self:
        """From arrays: interval_id, source_id, target_id, weight and maybe events."""
        ids = edges["interval_id"]
        if not len(ids):
            none = bounds_of(ids)
            return cls(ids, ids, none, ids, ids, edges["weight"], ids, none)
        if span := int(ids.max()) - int(ids.min()):
            # numpy sorts short integers by radix, in linear time.
            short = (ids - ids.min()).astype(np.min_scalar_type(span))
            order = np.argsort(short, kind="stable")
            edges = {name: column[order] for name, column in edges.items()}
        bounds = bounds_of(edges["interval_id"])
        members = number_members(edges["source_id"], edges["target_id"], bounds)
        events = edges["events"] if "events" in edges else np.ones_like(ids)
        ids = edges["interval_id"][bounds[:-1]]
        return cls(ids, *members, edges["weight"], events, bounds)

    def each(self) -> Iterator[tuple[slice, Graph]]:
        """Each interval's rows of `node_id`, and its graph."""
        for group in range(len(self.interval_ids)):
            first, end = self.node_bounds[group : group + 2].tolist()
            own = slice(*self.edge_bounds[group : group + 2].tolist())
            source, target = self.source[own] - first, self.target[own] - first
            yield (
                slice(first, end),
                graph_of(end - first, source, target, self.weight[own]),
            )
