"""Who is next, and how that forecast has done so far."""

from collections.abc import Iterator

from dyncent_sql.centrality.top import shown_measures
from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast import models as model_registry
from dyncent_sql.forecast.backtest import replay, shortfalls, standings
from dyncent_sql.forecast.models import BASELINE, sees_future
from dyncent_sql.forecast.results import top_k_of
from dyncent_sql.store.session import Relation, Session

_ADVICE = (
    (0.7, "You can mostly rely on this"),
    (0.4, "Rely on this only in part"),
    (0.2, "Take this as a rough guess"),
    (0.0, "Do not rely on this"),
)
"""By the share of the top list that past forecasts have named."""

_FIRM_RECORD = 8
"""A mean over fewer intervals can easily be off by a whole step of that advice."""


def forecast(
    session: Session,
    model: str | None = None,
    measure: Names = None,
    explain: bool = False,
) -> Relation:
    """Who is expected next, with each node's chance. Notes give the track record."""
    model = _one_model(session, model)
    if explain and model != "learned":
        raise DyncentError(
            f"{model} has no features to explain. Leave out --model or --explain."
        )
    measures = shown_measures(session, measure)
    replay(session, list(dict.fromkeys([BASELINE, model])), measures)
    for sentence in dict.fromkeys(_statements(session, model, measures)):
        session.note(sentence)
    if explain:
        upcoming_id = session.value("select upcoming_id from internal.outlook")
        return session.select(
            "forecast/explained", measures=measures, upcoming_id=upcoming_id
        )
    return session.select("forecast/upcoming", model=model, measures=measures)


def _one_model(session: Session, model: str | None) -> str:
    names = model_registry.chosen(model or model_registry.DEFAULT, session)
    if len(names) != 1:
        raise DyncentError("Name one model. `dyncent backtest` compares several.")
    if sees_future(names[0]):
        raise DyncentError(
            f"{names[0]} sees the future, so it cannot forecast.\n"
            f"`dyncent backtest DB --models {names[0]}` shows it as a yardstick."
        )
    return names[0]


def _statements(session: Session, model: str, measures: list[str]) -> Iterator[str]:
    [(start, end, is_under_way, has_past, _)] = session.run(
        "forecast/describe_outlook", model=model
    ).fetchall()
    if has_past:
        yield f"Forecast for {start} to {end}: " + (
            "the newest interval, as it has too little in it yet; its own events are "
            "not used."
            if is_under_way
            else "the interval after the newest event's."
        )
    yield from verdicts(session, model, measures)


def verdicts(session: Session, model: str, measures: list[str]) -> Iterator[str]:
    """For each measure, one plain sentence on whether to rely on the forecast."""
    [(*_, has_past, listed)] = session.run(
        "forecast/describe_outlook", model=model
    ).fetchall()
    if not has_past:
        yield (
            "Too little history to forecast: every event is in the first half of one "
            "interval. Load more data, or choose a shorter --interval."
        )
        return
    rows = standings(session, [model], measures, ["ndcg", "precision"]).fetchall()
    records = {row[:2]: row[3:8] for row in rows if row[2] == model}
    unjudged, top_k = shortfalls(session, measures), top_k_of(session)
    for measure in measures:
        if measure not in listed:
            yield (
                f"{model} has no forecast of {measure}: no node has a score in the "
                "intervals that it reads. A longer --interval bridges gaps."
            )
        if measure in unjudged:
            yield unjudged[measure]
            continue
        _, gain, low, high, scored = records[measure, "ndcg"]
        precision = records[measure, "precision"][0]
        yield (
            f"{advice(precision, scored)}: over {scored:,} past intervals of "
            f"{measure}, {model} named {precision * top_k:.1f} of the top {top_k} "
            "on average"
            f"{'' if model == BASELINE else _comparison(gain, low, high)}."
        )


def advice(precision: float, intervals: int) -> str:
    """How far to rely on a forecast with this record."""
    if intervals < _FIRM_RECORD:
        return "It is early to rely on this"
    return next(words for least, words in _ADVICE if precision >= least)


def _comparison(gain: float | None, low: float, high: float) -> str:
    if gain is None:
        return ""
    how = "better" if low > 0 else "worse" if high < 0 else "not clearly better"
    return (
        f", and its lists were {how} than repeating the last one "
        f"(NDCG {gain:+.0%}; 95% interval {low:+.0%} to {high:+.0%})"
    )
