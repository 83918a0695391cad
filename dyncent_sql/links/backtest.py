"""Making the link predictions that are missing."""

import numpy as np

from dyncent_sql.backtest.loop import replay_missing
from dyncent_sql.cache.relations import storage
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.links.history import History, Predictor, read_history
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.store.session import Session


def predict_missing(session: Session, work: Work) -> None:
    sgd, top_links = parameters = Parameters.stored(session)
    intervals, newest = session.rows(
        "select count(*), max(interval_id) - 1 from internal.link_intervals"
    )[0]
    parameters.check_size(intervals)
    history = read_history(session, work.interval_ids[-1], sgd.bytes_per_node)
    factors = FactorModel(history.timeline, sgd)
    models: dict[str, Predictor] = {
        "sgd": factors,
        "edgebank": EdgeBank(history.timeline, top_links),
    }

    def step(session: Session, part: Work) -> None:
        [(variant, ids)] = part.missing.items()
        name = variant.key["model"]
        online = name == "sgd" and not sgd.batch
        if online and not factors.now:
            _resume(session, history, factors, ids[0])
        earlier = [each for each in ids if each <= newest]
        for some in filter(None, (earlier, ids[len(earlier) :])):
            if online and some[0] > newest:
                _save(session, part, history, factors, newest)
            links = history.predict(models[name], some, top_links)
            part.store(
                session,
                "link_predictions",
                "links/model_links",
                model=name,
                links=links,
            )

    size = history.batch_size(work.interval_ids, top_links)
    try:
        replay_missing(session, work, step, batch_size=size, label="Predicting links")
    except Undefined as reason:
        raise DyncentError(
            f"{reason}.\nGive `dyncent links` a lower --learning-rate."
        ) from None


def _resume(session: Session, history: History, model: FactorModel, first: int) -> None:
    """Go on from the saved factors, if they are from no later than `first`."""
    saved_at = session.value("select interval_id from internal.sgd_factors limit 1")
    if saved_at is not None and saved_at <= first:
        saved = session.arrays("select place, value from internal.sgd_factors")
        state = np.empty_like(saved["value"])
        state[saved["place"]] = saved["value"]
        model.resume(history.events_before(saved_at), state)


def _save(
    session: Session, work: Work, history: History, model: FactorModel, newest: int
) -> None:
    """Save the factors from before the newest interval, which later loads add to."""
    if session.value("from internal.sgd_factors select interval_id limit 1") == newest:
        return
    model.learn(history.events_before(newest))
    state = model.state()
    factors = {"place": np.arange(len(state), dtype=np.int32), "value": state}
    session.execute(f"delete from {storage('sgd_factors')}")
    work.store(
        session,
        "sgd_factors",
        "links/saved_factors",
        interval_id=newest,
        factors=factors,
    )
