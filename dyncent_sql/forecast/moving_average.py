"""The model `moving_average`: a node's mean share of the measure's total of late."""

from collections.abc import Iterator

from dyncent_sql.backtest.loop import Columns, joined, labelled
from dyncent_sql.forecast.history import History
from dyncent_sql.store.session import Session


def predict(
    session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    top_k = session.value("select top_k from internal.config")
    weights = session.fetch("forecast/average/weights", interval_ids=interval_ids)
    shares = session.fetch(
        "forecast/average/shares",
        measures=measures,
        first_id=int(weights["past_id"].min(initial=interval_ids[0])),
        last_id=interval_ids[-1] - 1,
    )
    histories = History.of_each(len(measures), weights, shares)
    yield joined(
        labelled(history.best("mean", top_k), measure=measure)
        for measure, history in zip(measures, histories, strict=True)
    )
