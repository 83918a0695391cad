"""Communities: one seeded Leiden partition of the whole study period's graph."""

from typing import Any

from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Session

_ROUNDS = 2
"""A second round of Leiden adds about 0.01 to modularity, and two more 0.002."""
_BYTES_PER_EDGE = 150
_BYTES_PER_NODE = 250


def _detect(session: Session, work: Work) -> None:
    import numpy as np
    from graspologic_native import leiden_csr

    with session.progress("Finding communities"):
        node_ids, graph = _graph(session)
        if not len(node_ids):
            return
        modularity, found = leiden_csr(
            graph.indptr.astype(np.int64),
            graph.indices.astype(np.int32, copy=False),
            graph.data,
            len(node_ids),
            iterations=_ROUNDS,
            seed=1,
        )
    parts = np.fromiter(map(found.get, range(len(node_ids))), np.int32)
    _, first, part, sizes = np.unique(parts, True, True, True)
    numbers = np.argsort(np.lexsort((first, -sizes))) + 1
    work.store(
        session, "communities", {"node_id": node_ids, "community": numbers[part]}
    )
    work.store(session, "community_fit", {"modularity": np.array([modularity])})


def _graph(session: Session) -> tuple[Any, Any]:
    """The nodes in the order of their names, and their edges without direction."""
    import numpy as np
    from scipy.sparse import csr_array

    with session.temporary("groups/list_pairs") as pairs:
        node_ids = session.fetch("groups/communities/list_nodes", pairs=pairs)[
            "node_id"
        ]
        _check_memory(session, len(node_ids), pairs)
        edges = session.fetch("groups/communities/list_edges", pairs=pairs)
    if not len(node_ids):
        return node_ids, None
    place = np.zeros(node_ids.max() + 1, np.int32)
    place[node_ids] = np.arange(len(node_ids))
    ends = place[edges.pop("source_id")], place[edges.pop("target_id")]
    graph = csr_array((edges.pop("weight"), ends), shape=(len(node_ids),) * 2)
    graph += graph.T
    graph.sort_indices()
    return node_ids, graph


def _check_memory(session: Session, nodes: int, pairs: str) -> None:
    edges = session.run("groups/communities/count_edges", pairs=pairs).fetchall()[0][0]
    needed = _BYTES_PER_EDGE * edges + _BYTES_PER_NODE * nodes
    if needed > session.resources.memory:
        raise DyncentError(
            f"Finding communities among {edges:,} edges takes --memory-limit "
            f"{needed / 1e9 + 0.1:.1f}GB.\nRaise it, or take fewer events with "
            "--since or --kinds."
        )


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
