"""Bringing the kept link predictions up to date."""

from collections.abc import Iterator

import numpy as np

from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.kernels.sgd import Factors
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.links.history import History, read_history
from dyncent_sql.links.replay import Rows, check_size, joined, replay
from dyncent_sql.links.stored import READS, stored_parameters
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.store import ledger
from dyncent_sql.store.session import Session

_ROWS_AT_ONCE = 500_000


def keep_predictions(
    session: Session, models: list[str], interval_ids: list[int]
) -> None:
    """Make the predictions that are missing or out of date."""
    pending = session.run(
        "links/list_pending", models=models, interval_ids=interval_ids
    ).fetchall()
    if not pending:
        return
    sgd, top_links = stored_parameters(session)
    check_size(len(interval_ids), top_links)
    with session.transaction():
        session.run("links/drop_retired")
    history = read_history(session, max(ids[-1] for _, ids in pending), sgd)
    for model, ids in pending:
        if model == "sgd":
            predictions = _replay_sgd(session, history, ids, sgd, top_links)
        else:
            bank = EdgeBank(history.timeline, top_links)
            predictions = replay(history, bank, ids, top_links)
        _store(session, model, ids, predictions)


def _replay_sgd(
    session: Session, history: History, ids: list[int], sgd: Sgd, top_links: int
) -> Iterator[Rows]:
    """Start from the kept factors if they are early enough, and keep newer ones.

    They are those from before the newest interval, which a later load often adds to.
    """
    model = FactorModel(history.timeline, sgd)
    newest = session.value("select max(interval_id) from internal.event_counts")
    kept = session.value(
        "select interval_id from internal.fresh where result = 'sgd_state'"
    )
    if kept is not None and kept <= ids[0]:
        model.resume(history.events_before(kept), _read_state(session))
    for interval_id in ids:
        try:
            [rows] = replay(history, model, [interval_id], top_links)
        except Undefined as reason:
            raise DyncentError(
                f"{reason}.\nGive `dyncent links` a lower --learning-rate."
            ) from None
        if interval_id == newest != kept and not sgd.batch:
            _keep_state(session, newest, model.state())
        yield rows


def _read_state(session: Session) -> Factors:
    kept = session.arrays("from internal.sgd_state")
    state = np.empty_like(kept["value"])
    state[kept["place"]] = kept["value"]
    return state


def _keep_state(session: Session, interval_id: int, state: Factors) -> None:
    place = np.arange(len(state), dtype=np.int32)
    with session.transaction(), session.table("new_state", place=place, value=state):
        session.run("links/store_state")
        ledger.record(session, "sgd_state", [interval_id], "past", READS["sgd_state"])


def _store(
    session: Session, model: str, ids: list[int], predictions: Iterator[Rows]
) -> None:
    waiting: dict[int, Rows] = {}
    count = 0
    with session.progress(f"Predicting links with {model}", len(ids)) as advance:
        for interval_id, rows in zip(ids, predictions, strict=True):
            waiting[interval_id] = rows
            count += len(rows["rank"])
            if count >= _ROWS_AT_ONCE or interval_id == ids[-1]:
                with (
                    session.transaction(),
                    session.table("new_links", **joined(waiting.values())),
                ):
                    session.run("links/store_links", model=model)
                    result = f"links/{model}"
                    ledger.record(session, result, waiting, "past", READS[model])
                waiting, count = {}, 0
            advance(1)
