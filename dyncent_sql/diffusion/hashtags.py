"""Hashtags that go with a text or a tag."""

from dyncent_sql.diffusion.choices import NEAREST, STRATEGIES
from dyncent_sql.diffusion.needs import one_of, require
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Relation, Session

_SUGGESTED = 5


def hashtags(
    session: Session, text: str, strategy: str = STRATEGIES[0], nearest: int = NEAREST
) -> Relation:
    """The hashtags of the posts most like a text or a #tag, best first."""
    strategy = one_of("strategy", strategy, STRATEGIES)
    if nearest < 1:
        raise DyncentError("--nearest must be 1 or more.")
    require(session, "Finding hashtags", "text", "hashtags")
    ranked = session.collect(
        "diffusion/hashtags/find", text=text, strategy=strategy, nearest=nearest
    )
    best = [tag for (tag,) in ranked.select("hashtag").limit(_SUGGESTED).fetchall()]
    [(own, found)] = session.run(
        "diffusion/hashtags/suggest", text=text, found=best
    ).fetchall()
    if found:
        session.note(
            "To keep the graph to posts with the best of these: "
            f"dyncent set DB --hashtags {','.join([*own, *found])}"
        )
    else:
        session.note("No post with another hashtag has any of these words.")
    return ranked
