"""Surges in the whole stream (events) and at single nodes (bursts)."""

from dyncent_sql.choices import Names
from dyncent_sql.diffusion.choices import THRESHOLD
from dyncent_sql.diffusion.needs import hours_in, require
from dyncent_sql.errors import unknown
from dyncent_sql.graph.posts import beside, with_posts
from dyncent_sql.settings import listed
from dyncent_sql.store.session import Relation, Session

_WRITTEN = "posts/written_then"


def events(
    session: Session,
    step: str | None = None,
    threshold: float = THRESHOLD,
    posts: bool = False,
) -> Relation:
    """Surges of original posts, strongest first, with heartbeats marked."""
    require(session, "Finding events", "events", "retweets")
    if step is not None:
        hours_in(session, "--step", step)
    rows = session.collect("diffusion/events/list", step=step, threshold=threshold)
    return with_posts(session, rows, _WRITTEN, by_node=False) if posts else rows


def bursts(
    session: Session,
    kinds: Names = None,
    threshold: float = THRESHOLD,
    sent: bool = False,
    posts: bool = False,
) -> Relation:
    """The hours in which a node received, or `sent`, far more than usual.

    Where follows have times, each is paired with the bursts of follows and unfollows.
    """
    wanted = stored_kinds(session, kinds)
    if not session.value(
        "select max(time) - min(time) > interval 1 day from internal.study_edges"
    ):
        session.note(
            "A burst is measured against the same hour on earlier days, and this "
            "data covers a day at most."
        )
    rows = session.collect(
        "diffusion/bursts/list", kinds=wanted, threshold=threshold, sent=sent
    )
    if session.value(
        "select exists (from edges where internal.is_among(kind, 'follow,unfollow'))"
    ):
        rows = beside(session, rows, "diffusion/bursts/pair", threshold=threshold)
    if posts and sent:
        rows = with_posts(session, rows, _WRITTEN, by_node=True)
    elif posts:
        rows = with_posts(session, rows, "diffusion/bursts/posts", kinds=wanted)
    return rows.select("* exclude (node_id)")


def stored_kinds(session: Session, kinds: Names) -> str | None:
    """The kinds as the `bursts` macro takes them. Each must be a stored one."""
    require(session, "Finding bursts", "events")
    wanted = listed(kinds or "")
    if wanted in ([], ["all"]):
        return None
    stored = session.value("select list(distinct internal.kind_of(kind)) from edges")
    for kind in wanted:
        if session.value("select internal.kind_of(?)", [kind]) not in stored:
            raise unknown("timed event of kind", kind, sorted(stored))
    return ",".join(wanted)
