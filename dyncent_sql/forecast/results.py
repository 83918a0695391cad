"""Forecasts as cached results: features, then lists, then their chances and metrics."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.forecast.models import MODELS, sees_future
from dyncent_sql.forecast.task import FEATURES, START
from dyncent_sql.store.session import Session

_INTERVALS = "internal.forecast_intervals"

_PLACES = "rank integer, node_id integer, score double"
_CALIBRATION = "chance double, expected double, low double, high double"


def top_k_of(session: Session) -> int:
    return session.value("select top_k from internal.config")


def _in_batches(
    label: str,
    step: Callable[[Session, Work], None],
    apart: tuple[str, ...],
    session: Session,
    work: Work,
) -> None:
    from dyncent_sql.forecast.batches import in_batches

    in_batches(session, work, step, apart, label)


def _find_features(session: Session, part: Work) -> None:
    from dyncent_sql.backtest.loop import labelled
    from dyncent_sql.forecast.features import features_of

    measures = [variant.key["measure"] for variant in part.missing]
    found = features_of(session, measures, part.interval_ids, START)
    for measure, each in zip(measures, found, strict=True):
        rows = {"interval_id": each.list_id, "node_id": each.node_id}
        rows |= dict(zip(each.names, each.features.T, strict=True))
        part.store(session, "forecast_features", labelled(rows, measure=measure))


def _predict(session: Session, part: Work) -> None:
    from dyncent_sql.forecast.predicting import predict

    def store_reasons(kind: str, rows: dict[str, Any]) -> None:
        part.store(session, f"list_{kind}", rows)

    store_lists = partial(part.store, session, "forecast_lists")
    predict(session, part.wanted, store_lists, store_reasons)


def _score(session: Session, work: Work) -> None:
    from dyncent_sql.forecast.calibration import calibrated

    wanted, top_k = work.wanted, top_k_of(session)
    store = partial(work.store, session)
    store("list_quality", "forecast/score_lists", wanted=wanted, top_k=top_k)
    store("forecast_chances", calibrated(session, wanted, top_k))


def _stand(session: Session, work: Work) -> None:
    from dyncent_sql.forecast.answers import question
    from dyncent_sql.forecast.replaying import replay_task

    asked = question(session)
    measures: dict[str, list[str]] = {}
    for variant in work.missing:
        measures.setdefault(variant.key["model"], []).append(variant.key["measure"])
    store = partial(work.store, session)
    replay_task(session, asked.task, asked.origin_id, measures, store)


def _read_by(model: str, measure: str) -> list[str]:
    reads = ("scores/{measure}", "top_k", *MODELS[model].reads)
    return [each.format(measure=measure) for each in reads]


def _columns(names: list[str], kind: str = "float") -> str:
    """Trying to compress these takes longer than working them out."""
    return ", ".join(f"{name} {kind} using compression uncompressed" for name in names)


RECENT_FEATURES = Result(
    "forecast_features",
    per=("measure",),
    reads=("scores/{measure}", "graph_stats", "top_k"),
    reach="past",
    over="internal.recent_intervals",
    tables={"forecast_features": f"node_id integer, {_columns(START.features)}"},
    build=partial(_in_batches, "Finding features", _find_features, ()),
)
LISTS = Result(
    "forecast_lists",
    per=("model", "measure"),
    reads=_read_by,
    reach=lambda model, measure: "history" if sees_future(model) else "past",
    over=_INTERVALS,
    lasting=True,
    tables={
        "forecast_lists": _PLACES,
        "list_weights": _columns(START.features, "double"),
        "list_terms": f"node_id integer, {_columns(START.features)}",
    },
    build=partial(_in_batches, "Backtesting", _predict, ("model",)),
)
BACKTESTS = Result(
    "backtests",
    per=("model", "measure"),
    reads=("forecast_lists/{model}/{measure}",),
    reach="history",
    over=_INTERVALS,
    lasting=True,
    tables={
        "forecast_chances": f"rank integer, {_CALIBRATION}",
        "list_quality": "metric varchar, value double",
    },
    build=partial(_in_batches, "Scoring forecasts", _score, ()),
    command="dyncent backtest DB --models {model} --measures {measure}",
    subject="{model} on {measure}",
)
STANDING = Result(
    "standing",
    per=("model", "measure"),
    reads=_read_by,
    reach="everything",
    over="internal.standing_interval",
    tables={
        "standing_lists": f"{_PLACES}, {_CALIBRATION}",
        "standing_records": "cutoff integer, metric varchar, value double, "
        "overlap bigint",
        "standing_weights": _columns(FEATURES, "double"),
        "standing_terms": f"node_id integer, {_columns(FEATURES, 'double')}",
    },
    build=partial(_in_batches, "Forecasting", _stand, ()),
)
