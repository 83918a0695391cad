"""`links`: predicting each interval's pairs, and scoring the predictions."""

from contextlib import nullcontext
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.graph import slicing
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.schema.changing import changing
from dyncent_sql.store.session import Relation, Session

_SETTINGS_OF = {"sgd": ("sgd", "top_links"), "edgebank": ("top_links",)}


def links(
    session: Session,
    upcoming: int | None = None,
    model: str = "sgd",
    top_links: int | str | None = None,
    **parameters: Any,
) -> Relation:
    """Predict each interval's links, and return precision and recall by class.

    With `upcoming`, return that many of `model`'s pairs for the next interval instead.
    `top_links` and SGD's parameters, such as `negatives=50`, become settings, unless
    the run fails.
    """
    if model not in _SETTINGS_OF:
        raise unknown("link model", model, _SETTINGS_OF)
    if upcoming is not None and upcoming < 1:
        raise DyncentError("--upcoming must be 1 or more.")
    slicing.require_events(session)
    before = Parameters.stored(session).sgd
    changes: dict[str, Any] = {} if top_links is None else {"top_links": top_links}
    if (after := before.changed(parameters)) != before:
        changes["sgd"] = str(after)
    with changing(session, changes) if changes else nullcontext():
        ensure(session, "link_hits")
    if upcoming:
        return session.select("links/upcoming", model=model, count=upcoming)
    if not session.value("select count(*) from internal.backtest_intervals"):
        session.note(
            "Too little history to score links: it takes events in three intervals."
        )
    return session.query("from link_leaderboard")


def _predict(session: Session, work: Work) -> None:
    from dyncent_sql.links.backtest import predict_missing

    predict_missing(session, work)


LINK_PREDICTIONS = Result(
    "link_predictions",
    per=("model",),
    reads=lambda model: ("events", "interval", "time_zone", *_SETTINGS_OF[model]),
    reach="past",
    over="internal.link_intervals",
    tables={
        "link_predictions": "rank integer, source_id integer, target_id integer, "
        "score double, is_former boolean",
        "sgd_factors": "place integer, value float",
    },
    build=_predict,
    light=True,  # one pass through history, which a cluster cannot divide
    command="dyncent links DB",
    subject="predicted_links",
)
