"""One interval's graph as an object of another library."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from dyncent_sql.errors import DyncentError
from dyncent_sql.explore.network import Network, Node


def to_networkx(network: Network) -> Any:
    try:
        import networkx
    except ImportError:
        raise DyncentError(
            "This needs NetworkX: pip install 'dyncent-sql[networkx]'"
        ) from None

    nodes = list(network.nodes())
    keys = _keys(nodes)
    graph: Any = networkx.DiGraph() if network.is_directed else networkx.Graph()
    for start, end in network.spans.values():
        graph.graph.update(interval_start=start, interval_end=end)
    for node in nodes:
        facts: dict[str, Any] = {"side": node.side, "label": node.label}
        facts = {name: value for name, value in facts.items() if value}
        facts |= {measure: score for _, measure, score in node.scores}
        graph.add_node(keys[node.id], **facts)
    graph.add_weighted_edges_from(
        (keys[edge.source], keys[edge.target], *edge.weights.values())
        for edge in network.edges()
    )
    return graph


def to_scipy(network: Network) -> tuple[Any, list[Hashable]]:
    import numpy as np
    from scipy.sparse import csr_array

    keys = _keys(list(network.nodes()))
    edges = network.session.fetch("explore/export_edges", **network.tables)
    ids = np.fromiter(keys, np.int64)
    rows = np.searchsorted(ids, edges["source_id"])
    columns = np.searchsorted(ids, edges["target_id"])
    weights = np.asarray(edges["weight"], np.float64)
    matrix = csr_array((weights, (rows, columns)), shape=(len(ids), len(ids)))
    return matrix if network.is_directed else matrix + matrix.T, list(keys.values())


def _keys(nodes: list[Node]) -> dict[int, Hashable]:
    """A node's name; (side, name) in bipartite data; and never one key for two."""
    plain: dict[int, Hashable] = {
        node.id: (node.side, node.name) if node.side else node.name for node in nodes
    }
    uses = Counter(plain.values())
    return {
        node.id: plain[node.id]
        if uses[plain[node.id]] == 1
        else (node.account or node.id, node.name)
        for node in nodes
    }
