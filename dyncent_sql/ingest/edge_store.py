"""Storing a staged edge list: naming its nodes and skipping what is there."""

from dyncent_sql.cache.ledger import bulk_insert
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.options import Tally
from dyncent_sql.store.session import Session

_BYTES_A_ROW = 200
"""With no more rows at a time than this allows, their names stay in memory."""


def store_edge_list(session: Session, tally: Tally, bipartite: bool) -> None:
    """Add the temp table `staged_edges` to `nodes` and `edges`."""
    sides = session.value("select side is not null from nodes limit 1")
    if bipartite and sides is False:
        raise DyncentError(
            "This database was loaded without --bipartite, so its sources and targets "
            "are the same nodes.\nLoad into a new database, or leave out --bipartite."
        )
    [(staged, since, until)] = session.run("ingest/store/span").fetchall()
    [(first, is_scattered)] = session.run("ingest/store/layout").fetchall()
    if _overlaps(session, since, until):
        script, size = "add_missing", staged  # equal rows must be counted together
    else:
        script = "add_sorted" if is_scattered else "add_all"
        size = session.resources.memory // _BYTES_A_ROW
    added = 0
    for start in range(first, first + max(staged, 1), max(size, 1)):
        see_names(session, bipartite or bool(sides), range(start, start + size))
        session.run("ingest/store/name_nodes")
        if session.value("select count(account) from seen_names"):
            session.run("ingest/store/name_handles")
        session.run("ingest/store/keyed")
        added += _insert(session, script, since, until)
    session.run("ingest/store/clean_up")
    tally.stored += added
    tally.events += added
    tally.already_there += staged - added


def add_keyed(session: Session, since: int, until: int) -> int:
    """Add the events of `keyed_edges` that are not there yet, and count them."""
    script = "add_missing" if _overlaps(session, since, until) else "add_all"
    return _insert(session, script, since, until)


def _overlaps(session: Session, since: int, until: int) -> bool:
    return session.value(
        "select count(*) > 0 from edges where time between "
        "make_timestamptz(?::bigint) and make_timestamptz(?::bigint)",
        [since, until],
    )


def _insert(session: Session, script: str, since: int, until: int) -> int:
    with bulk_insert(session):
        added = session.run(f"ingest/store/{script}", since=since, until=until)
        return added.fetchall()[0][0]


def see_names(session: Session, bipartite: bool, rows: range = range(2**62)) -> None:
    """Fill `seen_names` from these row ids, cleaning rows if a name needs it."""
    session.run("ingest/store/choose_part", start=rows.start, stop=rows.stop)
    if session.run("ingest/store/see_names", bipartite=bipartite).fetchall()[0][0]:
        session.run("ingest/store/clean_names")
        session.run("ingest/store/see_names", bipartite=bipartite)
