"""The follower graph: loading it and listing it."""

from datetime import date
from os import PathLike
from pathlib import Path

from dyncent_sql.diffusion.lists import staged_list
from dyncent_sql.diffusion.needs import moment_of
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.inputs import Data, Input
from dyncent_sql.ingest.options import ReadOptions, Tally
from dyncent_sql.schema.changing import changing
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.store.shared import begin_adding

_FOLLOWERS = ("follower", "follower_id")
_FOLLOWEES = ("followee", "followee_id", "followed", "following", "friend", "friend_id")
_STORED = "select count(*) + (select count(*) from internal.standing_pairs) from edges"
_BASES = {
    "follows": "Who sees whose posts is taken from the follower graph.",
    "interactions": "There is no follower graph, so an account counts as following "
    "those it has interacted with earlier.",
    "both": "The posts show only the follows made while they were collected, so an "
    "account also counts as following those it has interacted with earlier.",
}


def load_follows(session: Session, data: Data, options: ReadOptions) -> None:
    """Add a list of follower, followee and perhaps time and kind: all or nothing."""
    begin_adding(session)
    if session.value("select count(side) from nodes"):
        raise DyncentError(
            "This database is bipartite, and follows join nodes of one sort.\n"
            "Load them into a database made without --bipartite."
        )
    with staged_list(session, data, options, _FOLLOWERS, _FOLLOWEES, True) as listed:
        _store(session, data, *listed)


def _store(session: Session, data: Data, name: str, staged: str) -> None:
    [(odd,)] = session.run("diffusion/follows/odd_kind", staged=staged).fetchall()
    if odd is not None:
        raise DyncentError(
            f'{name} has a row of kind "{odd}". A follow list has follows, and '
            "unfollows with their times. Nothing was loaded.\n"
            "Remove such rows, or pass --columns kind=none if they are all follows."
        )
    with changing(session, {}):
        [(strangers,)] = session.run(
            "diffusion/follows/add_followers", staged=staged
        ).fetchall()
        before = session.value(_STORED)
        load_id = _record(session, data, name, staged)
        [(rows, names)] = session.run(
            "diffusion/follows/store_follows", staged=staged, load_id=load_id
        ).fetchall()
        new = session.value(_STORED) - before
    session.note(
        f"{rows:,} rows: {new:,} stored, {rows - new:,} already there. "
        f"Of {names:,} names, {strangers:,} are new to the database."
    )


def _record(session: Session, data: Data, name: str, staged: str) -> int:
    """Make the list a load, store its timed follows, and return its number."""
    from dyncent_sql.ingest import records, storing

    earlier = records.read_loads(session)
    load_id = records.next_id(earlier)
    session.run("ingest/loads/begin")
    [(events, first, last, digest)] = session.run(
        "diffusion/follows/key_follows", staged=staged, load_id=load_id, file=name
    ).fetchall()
    is_file = isinstance(data, str | PathLike)
    path = records.path_of(Input(name, Path(name))) if is_file else None
    load = records.Load(load_id, name, path, "follows", digest, None, "follow list")
    load.is_export, load.events = True, events
    load.first_time, load.last_time = first, last
    # A list replaces only itself: another of its name may be a later snapshot.
    same = records.History([old for old in earlier if old.digest == digest])
    arrivals = storing.Arrivals([(load, Tally(name, load.format))], are_keyed=True)
    storing.store(session, arrivals, same)
    return load.load_id


def follows(session: Session, at: str | date | None) -> Relation:
    """Every spell of following, or those in force at a time."""
    if session.value("select basis from internal.tie_basis") == "interactions":
        raise DyncentError(
            "There are no follows yet. Add a list with `dyncent follows DB FILE`."
        )
    return session.select(
        "diffusion/follows/list_follows", moment=moment_of(session, at)
    )


def note_basis(session: Session) -> None:
    """Say what stands for "sees the posts of"."""
    session.note(_BASES[session.value("select basis from internal.tie_basis")])
