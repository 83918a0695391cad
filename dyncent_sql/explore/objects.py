"""One interval's graph as an object of another library."""

from collections.abc import Hashable
from typing import Any

import numpy as np

from dyncent_sql.centrality.keys import keys_of
from dyncent_sql.errors import DyncentError
from dyncent_sql.explore.network import Network

_TYPES: dict[str, Any] = {
    "boolean": lambda text: text == "true",
    "long": int,
    "double": float,
    "string": str,
}


def to_networkx(network: Network) -> Any:
    try:
        import networkx
    except ImportError:
        raise DyncentError(
            "This needs NetworkX: pip install 'dyncent-sql[networkx]'"
        ) from None

    nodes = list(network.nodes())
    ids = np.array([node.id for node in nodes], np.int32)
    keys = dict(zip(ids.tolist(), keys_of(network.session, ids), strict=True))
    graph: Any = networkx.DiGraph() if network.is_directed else networkx.Graph()
    for start, end in network.spans.values():
        graph.graph.update(interval_start=start, interval_end=end)
    for node in nodes:
        facts: dict[str, Any] = {"side": node.side, "label": node.label}
        facts = {name: value for name, value in facts.items() if value}
        facts |= {each.title: _TYPES[each.kind](v) for each, v in node.facts.items()}
        facts |= {measure: score for _, measure, score in node.scores}
        graph.add_nodes_from([(keys[node.id], facts)])
    graph.add_weighted_edges_from(
        (keys[edge.source], keys[edge.target], *edge.weights.values())
        for edge in network.edges()
    )
    return graph


def to_scipy(network: Network) -> tuple[Any, list[Hashable]]:
    from scipy.sparse import csr_array

    listed = f"select node_id from {network.tables['nodes']} order by 1"
    ids = network.session.arrays(listed)["node_id"]
    keys = list(keys_of(network.session, ids))
    edges = network.session.fetch("explore/export_edges", **network.tables)
    rows = np.searchsorted(ids, edges["source_id"])
    columns = np.searchsorted(ids, edges["target_id"])
    weights = np.asarray(edges["weight"], np.float64)
    matrix = csr_array((weights, (rows, columns)), shape=(len(ids), len(ids)))
    return matrix if network.is_directed else matrix + matrix.T, keys
