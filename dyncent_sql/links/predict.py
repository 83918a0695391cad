"""`links`: predicting each interval's pairs, and scoring the predictions."""

from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from dyncent_sql import settings
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.graph import slicing
from dyncent_sql.links.kept import keep_predictions
from dyncent_sql.links.stored import READS, stored_parameters
from dyncent_sql.store import ledger
from dyncent_sql.store.session import Relation, Session

MODELS = ["sgd", "edgebank"]


def links(
    session: Session,
    upcoming: int | None = None,
    model: str = "sgd",
    top_links: int | str | None = None,
    **parameters: Any,
) -> Relation:
    """Bring the link predictions up to date, and return their track record.

    With `upcoming`, return that many of `model`'s pairs for the next interval instead.
    Parameters that are given are kept as settings, unless the run fails.
    """
    if model not in MODELS:
        raise unknown("link model", model, MODELS)
    if upcoming is not None and upcoming < 1:
        raise DyncentError("--upcoming must be 1 or more.")
    slicing.require_events(session)
    changes = _changes(session, top_links, parameters)
    with session.transaction() if changes else nullcontext():
        settings.store(session, changes)
        _update(session)
    if upcoming:
        return session.select("links/upcoming", model=model, count=upcoming)
    if not session.value("select count(*) from internal.backtest_intervals"):
        session.note(
            "Too little history to score links: it takes events in three intervals."
        )
    return session.query("from link_leaderboard")


def _changes(
    session: Session, top_links: Any, parameters: Mapping[str, Any]
) -> dict[str, Any]:
    before, _ = stored_parameters(session)
    after = before.changed(parameters)
    changes = {"sgd": None if after == before else str(after), "top_links": top_links}
    return {name: value for name, value in changes.items() if value is not None}


def _update(session: Session) -> None:
    wanted = session.rows("select interval_id from internal.link_intervals")
    keep_predictions(session, MODELS, [each for (each,) in wanted])
    if ids := [each for (each,) in session.rows("from internal.links_to_score")]:
        with session.transaction(), session.progress("Scoring links"):
            session.run("links/keep_link_hits", models=MODELS, interval_ids=ids)
            ledger.record(session, "link_hits", ids, "history", READS["sgd"])
