"""Turns the loads that come and go into changes of the stored data.

Each load's rows are on record, and `nodes`, `tweets` and `edges` follow from the
records by rules that know no order. A change works out what its part of them
should now be, and writes only the difference.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from dyncent_sql.ingest import edge_store
from dyncent_sql.ingest.options import Tally
from dyncent_sql.ingest.posts.memory import held_memory
from dyncent_sql.ingest.posts.store import settle_accounts, settle_posts
from dyncent_sql.ingest.records import History, Load, overall_span, write_loads
from dyncent_sql.store.by_hand import by_loads
from dyncent_sql.store.session import Session


@dataclass
class Arrivals:
    """The inputs in `pending_edges` and `pending_posts`."""

    lists: list[tuple[Load, Tally]] = field(default_factory=list)
    posts: list[tuple[Load, Tally]] = field(default_factory=list)
    rows: int = 0
    bipartite: bool = False
    is_export: bool = False
    are_checked: bool = True
    """Whether the names in the edge lists were checked row by row."""
    are_keyed: bool = False
    """Whether the edge lists' rows are in `changed_rows` already."""
    continues: Load | None = None
    """The load that the second input's rows continue, less those of the first."""
    references: int = 0
    """How many posts and handles they have that a later load may refer to."""

    @property
    def inputs(self) -> list[tuple[Load, Tally]]:
        return [*self.lists, *self.posts]

    @property
    def loads(self) -> list[Load]:
        return [load for load, _ in self.inputs]


def take_back(session: Session, loads: Sequence[Load]) -> None:
    """Leave what the other loads would have given."""
    session.run("ingest/loads/begin")
    store(session, Arrivals(), History([]), loads)


def store(
    session: Session, arrivals: Arrivals, history: History, leaving: Sequence[Load] = ()
) -> set[int]:
    """Store the arrivals and take back the leaving loads. Returns all that left."""
    with by_loads(session), _room_for_posts(session, arrivals):
        _take_lists(session, arrivals)
        _take_posts(session, arrivals)
        gone = _succeed(session, arrivals, history, leaving)
        if old := arrivals.continues:
            [new] = arrivals.loads
            new.first_time, new.last_time = overall_span([old, new])
            new.events, new.digest = old.events + new.events, None
        write_loads(session, arrivals.loads, gone)
        _settle(session, arrivals, gone)
        if gone or session.value("select exists (from new_rejects)"):
            session.run("ingest/loads/rejects")
        session.run("ingest/loads/clean_up")
    return gone


@contextmanager
def _room_for_posts(session: Session, arrivals: Arrivals) -> Iterator[None]:
    is_held = arrivals.posts and not arrivals.lists
    with held_memory(session) if is_held else nullcontext() as make_room:
        if make_room:
            make_room(session.run("ingest/posts/store/accounts").fetchall()[0][0])
        yield


def _take_lists(session: Session, arrivals: Arrivals) -> None:
    """Put `pending_edges` on keys: in `edges`, or else in `changed_rows`."""
    if not arrivals.lists or arrivals.are_keyed:
        return
    session.execute("alter table pending_edges rename to staged_edges")
    _subtract_head(session, arrivals, arrivals.lists, "subtract_rows")
    loads = [load for load, _ in arrivals.lists]
    _measure(session, loads, "ingest/store/spans")
    blank = edge_store.add_own_rows(
        session, loads, arrivals.bipartite, arrivals.are_checked
    )
    waiting = dict(
        session.rows("select load_id, count(*) from changed_rows group by 1")
    )
    holder = blank and session.value(
        "select min(load_id) from staged_edges where ? in (source, target)", [blank]
    )
    for load, tally in arrivals.lists:
        tally.already_there = waiting.get(load.load_id, 0)
        tally.stored = tally.events = load.events - tally.already_there
        if load.load_id == holder:
            tally.understood.append(f'"{blank}" is taken as a name, not as missing')
    session.execute("drop table staged_edges")


def _take_posts(session: Session, arrivals: Arrivals) -> None:
    """Count `pending_posts`, give each an id, and note the accounts in them."""
    if not arrivals.posts:
        return
    by_id = {load.load_id: tally for load, tally in arrivals.posts}
    counts = session.run("ingest/posts/store/count").fetchall()
    for load_id, posts, notices, unaddressed, references in counts:
        tally = by_id[load_id]
        tally.already_there += posts
        tally.not_an_interaction += notices
        arrivals.references += references
        if unaddressed:
            tally.understood.append(f"{unaddressed:,} of the posts address nobody")
    continued = arrivals.continues and arrivals.continues.load_id
    session.run("ingest/attributes/see_profiles", continued=continued)
    session.run("ingest/posts/store/keep_local_ids", continued=continued)
    session.run("ingest/posts/store/make_ids")
    session.run("ingest/posts/store/keep_counts", continued=continued)
    if any(notices for _, _, notices, *_ in counts):
        session.run("ingest/posts/store/drop_notices")
    _subtract_head(session, arrivals, arrivals.posts, "subtract_posts")
    session.run("ingest/posts/identity/see")
    loads = [load for load, _ in arrivals.posts]
    _measure(session, loads, "ingest/posts/store/describe")


def _measure(session: Session, loads: list[Load], query: str) -> None:
    """Give each load the number of events, and the span, that the query finds."""
    by_id = {load.load_id: load for load in loads}
    for load_id, *facts in session.run(query).fetchall():
        load = by_id[load_id]
        load.events, load.first_time, load.last_time = facts


def _subtract_head(
    session: Session, arrivals: Arrivals, inputs: list[tuple[Load, Tally]], script: str
) -> None:
    if arrivals.continues:
        (head, _), (both, _) = inputs.pop(0), inputs[0]
        ids = {"head": head.load_id, "both": both.load_id}
        both.load_id = arrivals.continues.load_id
        session.run(f"ingest/loads/{script}", load_id=both.load_id, **ids)


def _succeed(
    session: Session, arrivals: Arrivals, history: History, leaving: Sequence[Load]
) -> set[int]:
    """Decide which loads leave, and cancel what stays the same in them."""
    change = history.meet([] if arrivals.continues else arrivals.inputs)
    change.gone |= {load.load_id: load for load in leaving}
    earlier = change.gone | {old.load_id: old for old, _ in change.versions}
    if not earlier:
        return set()
    since, until = overall_span(list(earlier.values()))
    later = {old.load_id: new.load_id for old, new in change.versions}
    pairs = {"earlier": list(earlier), "later": list(map(later.get, earlier))}
    session.run("ingest/loads/earlier_rows", since=since, until=until, **pairs)
    if change.versions:
        lacking = session.run("ingest/loads/lacking", **pairs).fetchall()
        history.judge(change, dict(lacking))
    session.run(
        "ingest/loads/succeed",
        gone=list(change.gone),
        earlier=list(change.successors),
        later=[new.load_id for new in change.successors.values()],
    )
    change.renumber()
    return set(change.gone)


def _settle(session: Session, arrivals: Arrivals, gone: set[int]) -> None:
    """Change the stored data, and tell each input what it has added."""
    tallies = {load.load_id: tally for load, tally in arrivals.inputs}
    for load_id, tally in tallies.items():
        tally.load_id = load_id
    [(has_accounts, has_lists)] = session.run("ingest/loads/what_changes").fetchall()
    if gone:
        session.run("ingest/loads/drop_follows")
    if has_accounts:
        settle_accounts(session)
        for load_id, new, fuller, events in settle_posts(session):
            tallies[load_id].credit(new, events)
            if fuller:
                tallies[load_id].understood.append(f"{fuller:,} replace a stored copy")
    if has_lists or gone:
        gains, restored = edge_store.settle_lists(session, [*tallies, *gone])
        for load, tally in arrivals.lists:
            more = gains[load.load_id]
            if load.load_id in gone:  # it has come again, with rows deleted by hand
                back = min(restored, tally.already_there - more)
                more, restored = more + back, restored - back
            tally.credit(more, more)
    if session.value("select exists (from loose_nodes)"):
        session.run("ingest/loads/drop_nodes")
    if session.value("select exists (from internal.waiting_labels)"):
        session.run("ingest/attributes/give_labels")
    if gone:  # a follow may name an account by an id or a handle that is forgotten
        session.run(
            "diffusion/follows/add_followers", staged="internal.standing_follows"
        )
