"""Making the link predictions that are missing."""

from dataclasses import replace

import numpy as np

from dyncent_sql.backtest.loop import Columns, replay_missing
from dyncent_sql.cache.relations import storage
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.kernels.arrays import runs
from dyncent_sql.kernels.sgd import Factors
from dyncent_sql.links import learned
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.links.history import read_history
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.store.session import Session

_BANK_EVENTS = 500_000
"""About how many events edgebank holds at once."""


def predict_missing(session: Session, work: Work) -> None:
    parameters = Parameters.stored(session)
    parameters.check_size(session.value("select count(*) from internal.link_intervals"))
    models = {"learned": learned.predict, "sgd": _sgd, "edgebank": _edgebank}
    for variant, ids in work.missing.items():
        part = replace(work, missing={variant: ids})
        models[variant.key["model"]](session, part, parameters)


def _edgebank(session: Session, work: Work, parameters: Parameters) -> None:
    """It reads only as far back as it takes to find enough pairs."""
    top_links = parameters.top_links
    counts = session.arrays("from internal.event_counts where has_edges order by 1")
    active, ids = counts["interval_id"], np.array(work.interval_ids)
    before = np.searchsorted(active, ids)
    sizes = np.r_[0, np.cumsum(np.maximum(counts["events"], top_links))]
    for run in runs(sizes[before] // _BANK_EVENTS):
        some, first, back = ids[run].tolist(), before[run.start], 1
        while True:
            since = int(active[max(first - back, 0)]) if len(active) else None
            history = read_history(session, some[-1], 0, since)
            known = history.timeline.links.since < history.events_before(some[0])
            if back >= first or known.sum() >= top_links * history.directions:
                break
            back *= 4
        bank = EdgeBank(history.timeline, top_links * history.directions)
        _store(session, work, "edgebank", history.predict(bank, some, top_links))
        work.finish(session, work.part(some).missing)


def _sgd(session: Session, work: Work, parameters: Parameters) -> None:
    sgd, top_links = parameters
    newest = session.value("select max(interval_id) from internal.event_counts")
    history = read_history(session, work.interval_ids[-1], sgd.bytes_per_node)
    factors = FactorModel(history.timeline, sgd)
    saved_at = session.value("select interval_id from internal.sgd_factors limit 1")
    if not sgd.batch and saved_at is not None and saved_at <= work.interval_ids[0]:
        factors.resume(history.events_before(saved_at), _saved_state(session))

    def step(session: Session, part: Work) -> None:
        ids = part.interval_ids
        earlier = [each for each in ids if each < newest]
        for some in filter(None, (earlier, ids[len(earlier) :])):
            if not sgd.batch and some[0] == newest:
                # Later loads add to the newest interval, and go on from here.
                factors.learn(history.events_before(newest))
                _save_state(session, part, newest, factors.state())
            _store(session, part, "sgd", history.predict(factors, some, top_links))

    size = history.batch_size(work.interval_ids, top_links)
    try:
        replay_missing(session, work, step, batch_size=size, label="Training SGD")
    except Undefined as reason:
        raise DyncentError(
            f"{reason}.\nGive `dyncent links` a lower --learning-rate."
        ) from None


def _store(session: Session, work: Work, model: str, links: Columns) -> None:
    work.store(
        session, "link_predictions", "links/model_links", model=model, links=links
    )


def _saved_state(session: Session) -> Factors:
    saved = session.arrays("select place, value from internal.sgd_factors")
    state = np.empty_like(saved["value"])
    state[saved["place"]] = saved["value"]
    return state


def _save_state(session: Session, work: Work, newest: int, state: Factors) -> None:
    """It is stored with that interval's prediction, and so retired with it."""
    factors = {"place": np.arange(len(state), dtype=np.int32), "value": state}
    session.execute(f"delete from {storage('sgd_factors')}")
    work.store(
        session,
        "sgd_factors",
        "links/saved_factors",
        interval_id=newest,
        factors=factors,
    )
