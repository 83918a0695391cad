"""The PageRank predictor: the kernel, on all pairs before each cutoff."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import numpy as np

from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.store.session import Session

if TYPE_CHECKING:
    from dyncent_sql.kernels.graph import Adjacency, Graph


def start_graph(session: Session, until: int) -> "Future[Graph]":
    """The pairs before `until`, each with its first time in place of a weight.

    It is built on a thread, so that SQL can go on while numba is imported.
    """
    pairs = session.fetch("rising/list_pairs", until=until)
    pool = ThreadPoolExecutor(1)
    graph = pool.submit(_graph, **pairs)
    pool.shutdown(wait=False)
    return graph


def _graph(source_id: Any, target_id: Any, since: Any) -> "Graph":
    from dyncent_sql.kernels.graph import graph_of

    size = int(max(source_id.max(), target_id.max())) + 1
    return graph_of(size, source_id, target_id, since)


def scores_at(whole: "Graph", cutoff: int, damping: float) -> Any:
    """The scores by node key, from the graph that `start_graph` gave."""
    from dyncent_sql.kernels.pagerank import pagerank

    out, into = _before(whole.successors, cutoff), _before(whole.predecessors, cutoff)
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


def _before(edges: "Adjacency", cutoff: int) -> "Adjacency":
    earlier = edges.weight < cutoff
    start = np.cumsum(np.r_[False, earlier], dtype=np.int32)[edges.start]
    return edges._replace(
        start=start, node=edges.node[earlier], weight=np.ones(start[-1])
    )
