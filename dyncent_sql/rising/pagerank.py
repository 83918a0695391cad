"""The PageRank predictor: the kernel, on all pairs before each cutoff."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.store.session import Session

if TYPE_CHECKING:
    from dyncent_sql.kernels.graph import Adjacency, Graph


class GrowingGraph(NamedTuple):
    graph: "Graph"
    """In place of its weight, an edge has its position in the arrays below."""
    since: Any
    weight: Any


def start_graph(session: Session, until: int) -> Future[GrowingGraph]:
    """It is built on a thread, so that SQL can go on while numba is imported."""
    pairs = session.fetch("rising/list_pairs", until=until)
    pool = ThreadPoolExecutor(1)
    graph = pool.submit(_graph, **pairs)
    pool.shutdown(wait=False)
    return graph


def _graph(source_id: Any, target_id: Any, since: Any, weight: Any) -> GrowingGraph:
    from dyncent_sql.kernels.graph import graph_of

    size = int(max(source_id.max(), target_id.max())) + 1
    positions = np.arange(len(since), dtype=np.float64)
    return GrowingGraph(graph_of(size, source_id, target_id, positions), since, weight)


def scores_at(growing: GrowingGraph, cutoff: int, damping: float) -> Any:
    """The scores by node key, from the graph that `start_graph` gave."""
    from dyncent_sql.kernels.pagerank import pagerank

    whole = growing.graph
    out = _before(growing, whole.successors, cutoff)
    into = _before(growing, whole.predecessors, cutoff)
    receives, sends = np.diff(into.start) > 0, np.diff(out.start) > 0
    # No jump lands on a node that is yet to come, so it changes nothing.
    present = (receives | sends).astype(np.float64)
    try:
        [scores] = pagerank(
            whole._replace(successors=out, predecessors=into), damping, present
        )
    except Undefined as reason:
        raise DyncentError(f"PageRank has no scores: {reason}.") from None
    return scores


def _before(growing: GrowingGraph, edges: "Adjacency", cutoff: int) -> "Adjacency":
    positions = edges.weight.astype(np.intp)
    earlier = growing.since[positions] < cutoff
    start = np.cumsum(np.r_[False, earlier], dtype=np.int32)[edges.start]
    return edges._replace(
        start=start, node=edges.node[earlier], weight=growing.weight[positions[earlier]]
    )
