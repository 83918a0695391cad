"""`links`: predicting each interval's pairs, and scoring the predictions."""

from contextlib import nullcontext
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError, NoRoom, unknown
from dyncent_sql.graph import slicing
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.schema.changing import changing
from dyncent_sql.store.session import Relation, Session

_SETTINGS_OF = {
    "learned": ("top_links",),
    "sgd": ("sgd", "top_links"),
    "edgebank": ("top_links",),
}


def links(
    session: Session,
    upcoming: int | None = None,
    model: str | None = None,
    top_links: int | str | None = None,
    node: str | None = None,
    new: bool = False,
    **parameters: Any,
) -> Relation:
    """Predict each interval's links, and return precision and recall by class.

    With `upcoming`, return that many of `model`'s pairs for the next interval instead:
    only those of `node`, or only `new` ones, if you ask. Notes give their record.
    `top_links` and SGD's parameters, such as `negatives=50`, become settings, unless
    the run fails. The model is `learned`, or `sgd` if one of its parameters is given.
    """
    from dyncent_sql.links.upcoming import answer, find_node

    if upcoming is None and (new or node is not None):
        upcoming = 10
    tunes_sgd = any(value is not None for value in parameters.values())
    if model is None and (tunes_sgd or upcoming):
        model = "sgd" if tunes_sgd else "learned"
    if model is not None and model not in _SETTINGS_OF:
        raise unknown("link model", model, _SETTINGS_OF)
    if upcoming is not None and upcoming < 1:
        raise DyncentError("--upcoming must be 1 or more.")
    slicing.require_events(session)
    asked = None if node is None else find_node(session, str(node))
    before = Parameters.stored(session).sgd
    changes: dict[str, Any] = {} if top_links is None else {"top_links": top_links}
    if (after := before.changed(parameters)) != before:
        changes["sgd"] = str(after)
    with changing(session, changes) if changes else nullcontext():
        compares = model != "learned" and not upcoming
        _replay(session, model or "learned", compares, tunes_sgd)
    if upcoming and model:
        return answer(session, model, upcoming, asked, new)
    if not session.value("select count(*) from internal.backtest_intervals"):
        session.note(
            "Too little history to score links: it takes events in three intervals."
        )
    return session.query("from link_leaderboard")


def _replay(session: Session, model: str, compares: bool, tunes_sgd: bool) -> None:
    """Score a model beside edgebank, and if it `compares`, beside sgd if that fits."""
    models = [model, "edgebank"]
    if tunes_sgd:
        models.append("sgd")
    elif compares and model != "sgd":
        try:
            ensure(session, "link_predictions/sgd")
            models.append("sgd")
        except NoRoom as reason:
            session.note(f"sgd is left out. {reason}")
    ensure(session, *(f"link_hits/{each}" for each in models))


def _predict(session: Session, work: Work) -> None:
    from dyncent_sql.links.backtest import predict_missing

    predict_missing(session, work)


_PAIRS = (
    "rank integer, source_id integer, target_id integer, "
    "score double, is_former boolean"
)

LINK_PREDICTIONS = Result(
    "link_predictions",
    per=("model",),
    reads=lambda model: ("events", "interval", "time_zone", *_SETTINGS_OF[model]),
    reach="past",
    over="internal.link_intervals",
    tables={
        "link_predictions": _PAIRS,
        "link_reserves": _PAIRS,  # those beyond the list that `--upcoming` may show
        "link_weights": "kind tinyint, weights float[]",
        "sgd_factors": "place integer, value float",
    },
    build=_predict,
    light=True,  # one pass through history, which a cluster cannot divide
    command="dyncent links DB --model {model}",
    subject="predicted_links",
)
