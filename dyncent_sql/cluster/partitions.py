"""From pieces to partitions: runs of whole intervals, of about equal size."""

import math
from pathlib import Path

from dyncent_sql import settings
from dyncent_sql.cache.ledger import retire_all
from dyncent_sql.cluster import catalog
from dyncent_sql.cluster.catalog import PIECES
from dyncent_sql.cluster.pieces import FACTS, LINK, MERGE, NAME, SIGHTINGS, open_pieces
from dyncent_sql.cluster.tasks import done_in
from dyncent_sql.cluster.workers import Cluster
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.records import read_loads

TASK_EVENTS = 4_000_000
"""A task gets no more events than this, unless one interval has more."""
_MOST_SHARES = 32
"""Each task of naming reads all names to find its own, so more would gain little."""


def task_count(cluster: Cluster, events: int) -> int:
    """Into how many tasks to cut these events, so that every worker has as many."""
    slots = cluster.slots
    return slots * max(1, math.ceil(events / TASK_EVENTS / slots))


def partition(cluster: Cluster) -> None:
    """Make `nodes`, `edges` and `tweets` show the pieces, unless they do already."""
    session = cluster.session
    pieces = catalog.folders_of(session, PIECES)
    _check(pieces)
    loads = read_loads(session)
    chosen = settings.read(session)
    grid = (chosen["interval"], chosen["time_zone"])
    label = cluster.folder_of(MERGE, loads, grid).name
    is_damaged = catalog.clear_damaged(session)
    if label == catalog.label_of(session, "edges") and not is_damaged:
        return
    parts = range(min(cluster.slots, _MOST_SHARES))
    named = cluster.map(NAME, None, [(loads, each, len(parts)) for each in parts])
    shares = [each.folder for each in named]
    [links] = cluster.map(LINK, [each.result for each in named], [(loads, shares)])
    mark, cluster.waiting = links.result
    if is_damaged or mark != catalog.label_of(session, "nodes"):
        catalog.forget(session, catalog.shared_tables(session))
        retire_all(session)
        catalog.register(session, "nodes", mark, [*shares, links.folder])
        for table in (SIGHTINGS, *FACTS):
            catalog.register(session, table, mark, shares)
    merged = cluster.map(
        MERGE, mark, [(span, loads, shares, links.folder) for span in plan(cluster)]
    )
    catalog.forget(session, ("edges", "tweets"))
    for table in ("edges", "tweets"):
        catalog.register(session, table, label, [each.folder for each in merged])
    cluster.repeats = sum(each.result for each in merged)


def plan(cluster: Cluster) -> list[tuple[int, int]]:
    """Spans of whole intervals, in microseconds, with about equally many events."""
    session = cluster.session
    open_pieces(session, read_loads(session), ("piece_minutes",))
    events = session.value("select sum(events) from piece_minutes")
    if not events:
        raise DyncentError("These files hold no events. Nothing was loaded.")
    count = task_count(cluster, events)
    return session.run("cluster/plan_partitions", partitions=count).fetchall()


def _check(pieces: list[Path]) -> None:
    if lost := [piece for piece in pieces if not piece.exists()]:
        raise DyncentError(
            f"{lost[0]} is missing, and held a file that was loaded before.\nMount "
            "its folder, name every file again, or start anew with another --db."
        )
    if {True, False} <= {done_in(piece).result["has_sides"] for piece in pieces}:
        raise DyncentError(
            "Some of these files have two sorts of node, such as users and films, and "
            "others one. Nothing was loaded.\nGive --bipartite if all have two, with "
            "a new --db if some are loaded already."
        )
