"""Retweet cascades and their trees."""

from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work, evaluate
from dyncent_sql.diffusion.choices import RULES
from dyncent_sql.diffusion.follows import note_basis
from dyncent_sql.diffusion.needs import one_of, require
from dyncent_sql.errors import DyncentError
from dyncent_sql.graph.posts import with_posts
from dyncent_sql.store.session import Relation, Session


def cascades(
    session: Session,
    tree: str | None = None,
    rule: str = RULES[0],
    posts: bool = False,
) -> Relation:
    """Every cascade, largest first; or the `tree` of the post with that id."""
    rule = one_of("rule", rule, RULES)
    require(session, "Tracing cascades", "retweet_posts")
    note_basis(session)
    if tree is None:
        rows = session.query("from cascades order by size desc, started, cascade_id")
        return with_posts(session, rows, "diffusion/cascades/posts") if posts else rows
    if posts:
        raise DyncentError("A tree is about one post. Leave out --posts or --tree.")
    tree = str(tree)
    retweets = "select count(*) from internal.retweet_origins where original_id = ?"
    if not session.value(retweets, [tree]):
        raise DyncentError(
            f'No retweet in the study period repeats the post "{tree}".\n'
            "`dyncent cascades DB` lists the ids."
        )
    return session.select("diffusion/cascades/list_tree", tree=tree, rule=rule)


def _build_trees(session: Session, work: Work) -> None:
    if session.value("select exists (from edges)"):
        require(session, "Building retweet trees", "retweet_posts")
        note_basis(session)
    with session.progress("Building retweet trees"):
        evaluate(session, work)


INFLUENCE_EDGES = Result(
    "influence_edges",
    reads=("study", "kinds", "hashtags", "tweets", "standing_follows"),
    reach="everything",
    over="internal.wanted_trees",
    tables={
        "influence_edges": "source_id integer, target_id integer, "
        "time timestamptz, kind varchar, weight double"
    },
    build=_build_trees,
    command="dyncent compute DB",
    subject="retweet trees",
    standing=True,
    large=("influence_edges",),
)
