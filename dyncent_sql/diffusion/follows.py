"""The follower graph: loading it and listing it."""

from datetime import date

from dyncent_sql.diffusion.lists import staged_list
from dyncent_sql.diffusion.needs import moment_of
from dyncent_sql.errors import DyncentError
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.schema.changing import changing
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.store.shared import begin_adding

_FOLLOWERS = ("follower", "follower_id")
_FOLLOWEES = ("followee", "followee_id", "followed", "following", "friend", "friend_id")


def load_follows(session: Session, data: Data, options: ReadOptions) -> None:
    """Add a list of follower, followee and perhaps time and kind: all or nothing."""
    begin_adding(session)
    if session.value("select count(side) from nodes"):
        raise DyncentError(
            "This database is bipartite, and follows join nodes of one sort.\n"
            "Load them into a database made without --bipartite."
        )
    with staged_list(session, data, options, _FOLLOWERS, _FOLLOWEES, True) as listed:
        _store(session, *listed)


def _store(session: Session, name: str, staged: str) -> None:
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
        with session.temporary("diffusion/follows/new_follows", staged=staged) as table:
            [(rows, new, names)] = session.run(
                "diffusion/follows/store_follows", staged=staged, new=table
            ).fetchall()
    session.note(
        f"{rows:,} rows: {new:,} stored, {rows - new:,} already there. "
        f"Of {names:,} names, {strangers:,} are new to the database."
    )


def follows(session: Session, at: str | date | None) -> Relation:
    """Every spell of following, or those in force at a time."""
    if session.value("select basis from internal.tie_basis") != "follows":
        raise DyncentError(
            "There are no follows yet. Add a list with `dyncent follows DB FILE`."
        )
    return session.select(
        "diffusion/follows/list_follows", moment=moment_of(session, at)
    )


def note_basis(session: Session) -> None:
    """Say what stands for "sees the posts of"."""
    if session.value("select basis from internal.tie_basis") == "follows":
        session.note("Who sees whose posts is taken from the follower graph.")
    else:
        session.note(
            "There is no follower graph, so an account counts as following those "
            "it has interacted with earlier."
        )
