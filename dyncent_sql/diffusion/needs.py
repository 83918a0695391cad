"""Checking that the data and the options are what a method needs."""

from datetime import date

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.store.session import Session

_LACKS = {
    "events": "events, and there are none yet.\nAdd some with `dyncent load`.",
    "text": "the text of posts, and this data has no text.\n"
    "Load the posts themselves rather than an edge list.",
    "hashtags": "posts with hashtags, and no stored post has one.",
    "retweets": "retweets, and no stored event is of kind retweet.\n"
    "`dyncent bursts` finds surges in events of any kind.",
    "retweet_posts": "the posts of retweets, which say what each repeats, and this "
    "data has none.\nLoad the posts themselves, or give a file of "
    "cascade,node,time to `dyncent infer --cascades`.",
}


def require(session: Session, method: str, *needs: str) -> None:
    """Raise, saying what is missing, unless the data has each of `needs`."""
    held = session.arrays("from internal.diffusion_inputs")
    for need in needs:
        if not held[need][0]:
            raise DyncentError(f"{method} needs {_LACKS[need]}")


def stored_node(session: Session, node: object) -> str:
    if session.value("select internal.node_named(?)", [str(node)]) is None:
        raise DyncentError(f'There is no node "{node}". `nodes` lists them all.')
    return str(node)


def one_of(what: str, name: str, known: tuple[str, ...]) -> str:
    spelled = name.strip().lower().replace("-", "_")
    if spelled not in known:
        raise unknown(what, name, known)
    return spelled


def hours_in(session: Session, option: str, length: str) -> float:
    """A length such as 3h in hours; a month counts as 30 days."""
    hours = session.value("select epoch(internal.length_of(?)) / 3600", [str(length)])
    if hours is None:
        raise DyncentError(
            f'{option} cannot be "{length}": give a length such as 15min, 6h or 1d.'
        )
    return hours


def moment_of(session: Session, at: str | date | None) -> str | None:
    """A user's time as text that SQL can cast."""
    return session.value(
        "select internal.moment_of(?::varchar, grid['zone'])::varchar "
        "from internal.grid",
        [None if at is None else str(at)],
    )
