"""Making the link predictions that are missing."""

import numpy as np

from dyncent_sql.backtest.loop import replay_missing
from dyncent_sql.cache.relations import storage
from dyncent_sql.cache.work import Work
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.kernels.sgd import Factors
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.links.history import Predictor, read_history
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
    saved_at = session.value("select interval_id from internal.sgd_factors limit 1")
    models: dict[str, Predictor] = {
        "sgd": factors,
        "edgebank": EdgeBank(history.timeline, top_links),
    }

    def step(session: Session, part: Work) -> None:
        [(variant, ids)] = part.missing.items()
        name = variant.key["model"]
        online = name == "sgd" and not sgd.batch
        if online and not factors.now and saved_at is not None and saved_at <= ids[0]:
            factors.resume(history.events_before(saved_at), _saved_state(session))
        earlier = [each for each in ids if each <= newest]
        for some in filter(None, (earlier, ids[len(earlier) :])):
            if online and some[0] > newest != saved_at:
                # Later loads add to the newest interval, and go on from here.
                factors.learn(history.events_before(newest))
                _save_state(session, part, newest, factors.state())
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
