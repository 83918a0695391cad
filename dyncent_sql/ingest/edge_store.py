"""Storing edge lists: naming their nodes, and telling copies from parts."""

from bisect import bisect_left, insort
from collections import Counter

from dyncent_sql.cache.ledger import bulk_insert
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.records import Load, Span, overall_span
from dyncent_sql.ingest.rejects import ReadAgain
from dyncent_sql.store.session import Session

_BYTES_A_ROW = 200
"""With no more rows at a time than this allows, their names stay in memory."""


class SuspectName(ReadAgain):
    """A name in one of the quickly read edge lists may be a fault."""


def add_own_rows(
    session: Session, loads: list[Load], bipartite: bool, are_checked: bool
) -> str | None:
    """Name `staged_edges`, and store the rows that have their time to themselves.

    The others go to `changed_rows`. Returns a name that looks like a missing value.
    """
    sides = session.value("select side is not null from nodes limit 1")
    if bipartite and sides is False:
        raise DyncentError(
            "This database was loaded without --bipartite, so its sources and targets "
            "are the same nodes.\nLoad into a new database, or leave out --bipartite."
        )
    is_export = any(load.is_export for load in loads)
    is_alone = _claim_spans(session, loads)
    [(first, is_scattered)] = session.run("ingest/store/layout").fetchall()
    staged = sum(load.events for load in loads)
    size = max(session.resources.memory // _BYTES_A_ROW, 1)
    blank = None
    for start in range(first, first + staged, size):
        part = range(start, start + size)
        see_names(session, bipartite or bool(sides), part, is_export)
        with bulk_insert(session, "nodes"):
            session.run("ingest/store/name_nodes")
        # Checking each new name costs far less than checking each row.
        [(has_fault, odd)] = session.run("ingest/new_names").fetchall()
        if has_fault and not are_checked:
            raise SuspectName
        blank = blank or odd
        script = "add_sorted" if is_scattered else "add_all"
        if has_handles := session.value("select count(account) from seen_names"):
            session.run("ingest/store/list_names", is_export=is_export)
            if not is_export:
                session.run("ingest/store/see_handles")
        session.run("ingest/store/keyed")
        with bulk_insert(session):
            is_plain = is_alone and not has_handles
            session.run(f"ingest/store/{script if is_plain else 'add_own'}")
    return blank


def _claim_spans(session: Session, loads: list[Load]) -> bool:
    """Give each load its longest free span. True if all their time is their own."""
    wanted = {load.load_id: span for load in loads if (span := load.span)}
    since, until = overall_span(loads)
    taken = session.run("ingest/store/taken_spans", since=since, until=until).fetchall()
    claims = {}
    for load_id, span in wanted.items():
        if free := _longest_free(span, taken):
            insort(taken, free)
            claims[load_id] = free
    [(is_listed,)] = session.run(
        "ingest/store/claim",
        loads=list(claims),
        since=[since for since, _ in claims.values()],
        until=[until for _, until in claims.values()],
    ).fetchall()
    return claims == wanted and not is_listed


def _longest_free(span: Span, taken: list[Span]) -> Span | None:
    start, end = span
    gaps = []
    for at in range(bisect_left(taken, start, key=lambda each: each[1]), len(taken)):
        since, until = taken[at]
        if since > end:
            break
        gaps.append((start, since - 1))
        start = until + 1
    start, end = max([*gaps, (start, end)], key=lambda gap: gap[1] - gap[0])
    return (start, end) if start <= end else None


def settle_lists(session: Session, changed: list[int]) -> tuple[Counter[int], int]:
    """Bring `edges` in line with `changed_rows`, the names and the posts.

    Returns the events that each load adds, and how many come back that were deleted.
    """
    if session.value("select exists (from leaving_loads)"):
        session.run("ingest/store/forget_names")
    session.run("ingest/store/mean_names")
    [(since, until)] = session.run("ingest/store/touch", changed=changed).fetchall()
    gains: tuple[Counter[int], int] = Counter(), 0
    if since is not None:
        session.run("ingest/store/hold", since=since, until=until)
        find_overlaps(session, changed)
        for script in ("give", "show_names", "present"):
            session.run(f"ingest/store/{script}")
        with bulk_insert(session):
            session.run("ingest/loads/settle")
        gains = _gains(session)
        session.run("ingest/store/keep_rows")
    session.execute(
        "delete from internal.own_spans "
        "where load_id in (select load_id from leaving_loads where not is_back)"
    )
    return gains


def _gains(session: Session) -> tuple[Counter[int], int]:
    gained = "select coalesce(sum(gain), 0) from edge_changes where gain > 0"
    brought = "select load_id, sum(n) from changed_rows where n > 0 group by load_id"
    total, gains = session.value(gained), Counter(dict(session.rows(brought)))
    if gains.total() != total:  # not simply every row
        gains = Counter(dict(session.run("ingest/store/gains").fetchall()))
    return gains, total - gains.total()


def find_overlaps(session: Session, changed: list[int]) -> None:
    """Decide from `held_rows` which edge lists the changed ones overlap."""
    [(since, until)] = session.run("ingest/store/pair", changed=changed).fetchall()
    if since is not None:
        session.run("ingest/store/count_instants", since=since, until=until)
        session.run("ingest/store/overlap", changed=changed)


def see_names(
    session: Session,
    bipartite: bool,
    rows: range = range(2**62),
    is_export: bool = False,
) -> None:
    """Fill `seen_names` from these row ids, cleaning rows if a name needs it."""
    session.run("ingest/store/choose_part", start=rows.start, stop=rows.stop)
    style = {"bipartite": bipartite, "is_export": is_export}
    if session.run("ingest/store/see_names", **style).fetchall()[0][0]:
        session.run("ingest/store/clean_names")
        session.run("ingest/store/see_names", **style)
