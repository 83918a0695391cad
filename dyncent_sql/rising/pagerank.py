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
    pairs = session.run("rising/steps/list_pairs", until=until).fetchnumpy()
    pool = ThreadPoolExecutor(1)
    graph = pool.submit(_graph, **pairs)
    pool.shutdown(wait=False)
    return graph


def score(session: Session, whole: "Graph", cutoffs: list[int], damping: float) -> None:
    """Fill `rising_scores` from the graph that `start_graph` gave."""
    nodes, scores = zip(*(_rank(whole, each, damping) for each in cutoffs), strict=True)
    with session.table(
        "pagerank_rows",
        frame_id=np.arange(len(nodes), dtype=np.int32).repeat(list(map(len, nodes))),
        node_id=np.concatenate(nodes),
        score=np.concatenate(scores),
    ):
        session.run("rising/steps/score_pagerank")


def _graph(source_id: Any, target_id: Any, since: Any) -> "Graph":
    from dyncent_sql.kernels.graph import graph_of

    size = int(max(source_id.max(), target_id.max())) + 1
    return graph_of(size, source_id, target_id, since)


def _rank(whole: "Graph", cutoff: int, damping: float) -> tuple[Any, Any]:
    """The nodes that have an in-edge by the cutoff, and their scores."""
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
    return np.flatnonzero(receives).astype(np.int32), scores[receives]


def _before(edges: "Adjacency", cutoff: int) -> "Adjacency":
    kept = edges.weight < cutoff
    start = np.cumsum(np.r_[False, kept], dtype=np.int32)[edges.start]
    return edges._replace(start=start, node=edges.node[kept], weight=np.ones(start[-1]))
