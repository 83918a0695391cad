"""Communities: one seeded Leiden partition of the whole study period's graph."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.resources import LEAST_MEMORY
from dyncent_sql.store.session import Session

_ROUNDS = 2
"""A second round of Leiden adds about 0.01 to modularity, and two more 0.002."""
_BYTES_PER_EDGE = 150
_BYTES_PER_NODE = 300
_LEAST_FOR_SQL = 100 * 10**6


def _detect(session: Session, work: Work) -> None:
    import numpy as np
    from graspologic_native import leiden_csr

    with session.progress("Finding communities"), ExitStack() as stack:
        with session.temporary("groups/list_pairs") as pairs:
            ids = session.fetch("groups/communities/list_nodes", pairs=pairs)["node_id"]
            if not len(ids):
                return
            stack.enter_context(_room_for(session, len(ids), pairs))
            graph = _matrix(
                ids, session.fetch("groups/communities/list_edges", pairs=pairs)
            )
        modularity, found = leiden_csr(
            graph.indptr.astype(np.int64),
            graph.indices.astype(np.int32, copy=False),
            graph.data,
            len(ids),
            iterations=_ROUNDS,
            seed=1,
        )
    parts = np.fromiter(map(found.get, range(len(ids))), np.int32)
    _, first, part, sizes = np.unique(parts, True, True, True)
    by_size = np.argsort(np.lexsort((first, -sizes))) + 1
    work.store(session, "communities", {"node_id": ids, "community": by_size[part]})
    work.store(session, "community_fit", {"modularity": np.array([modularity])})


def _matrix(node_ids: Any, edges: dict[str, Any]) -> Any:
    """The edges without direction, with a row for each of the nodes in turn."""
    import numpy as np
    from scipy.sparse import csr_array

    row = np.zeros(node_ids.max() + 1, np.int32)
    row[node_ids] = np.arange(len(node_ids))
    ends = row[edges.pop("source_id")], row[edges.pop("target_id")]
    graph = csr_array((edges.pop("weight"), ends), shape=(len(node_ids),) * 2)
    graph += graph.T
    graph.sort_indices()
    return graph


@contextmanager
def _room_for(session: Session, nodes: int, pairs: str) -> Iterator[None]:
    """Lend the search DuckDB's part of the memory, or refuse if that is too little."""
    [(edges,)] = session.run("groups/communities/count_edges", pairs=pairs).fetchall()
    needed = _BYTES_PER_EDGE * edges + _BYTES_PER_NODE * nodes
    spare = session.resources.memory - needed
    if spare < min(needed, LEAST_MEMORY + _LEAST_FOR_SQL):
        raise DyncentError(
            f"Finding communities among {edges:,} edges takes --memory-limit "
            f"{needed / 1e9 + 0.4:.1f}GB.\nRaise it, or take fewer events with "
            "--since or --kinds."
        )
    usual = session.resources.memory - session.resources.for_arrays
    left = min(usual, max(spare - LEAST_MEMORY, _LEAST_FOR_SQL))
    try:
        if session.path:
            session.execute("set memory_limit = ?", [f"{left}B"])
        yield
    finally:
        session.execute("set memory_limit = ?", [f"{usual}B"])


COMMUNITIES = Result(
    "communities",
    reads=("events", "weighted"),
    reach="everything",
    over=ONCE,
    tables={
        "communities": "node_id integer, community integer",
        "community_fit": "modularity double",
    },
    build=_detect,
    light=True,
    command="dyncent groups DB",
    subject="communities",
)
