"""Who is next, and how that forecast has done so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from dyncent_sql import settings
from dyncent_sql.centrality.top import headline, shown_measures
from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast import models as model_registry
from dyncent_sql.forecast.answers import Answer, Question, answered, question
from dyncent_sql.forecast.backtest import (
    FEWEST_INTERVALS,
    shortfalls,
    standings,
    too_little_history,
)
from dyncent_sql.forecast.models import BASELINE, SO_FAR, sees_future
from dyncent_sql.forecast.results import top_k_of
from dyncent_sql.graph.choosing import free_settings
from dyncent_sql.schema.one_off import as_of
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.text import roughly

_ADVICE = (
    (0.7, "You can mostly rely on this"),
    (0.4, "Rely on this only in part"),
    (0.2, "Take this as a rough guess"),
    (0.0, "Do not rely on this"),
)
"""By the share of the top list that past forecasts have named."""

_FIRM_RECORD = 8
"""A mean over fewer intervals can easily be off by a whole step of that advice."""

_BASELINES = {BASELINE: "repeating the last whole one", SO_FAR: "the standings so far"}
_DEGREES = {"in_degree": "links from", "out_degree": "links to"}


@dataclass
class Told:
    """A forecast for people: its rows, the `record` of the same task, and sentences."""

    rows: Relation
    record: Relation
    heading: str
    leaders: list[str]
    verdicts: list[str]


def forecast(
    session: Session,
    model: str | None = None,
    measure: Names = None,
    explain: bool = False,
    at: str | date | None = None,
    ahead: int | None = None,
) -> Relation:
    """Who is expected next, with each node's chance, expected score and 80% range.

    It uses the events before `at`, by default all, and they choose any measure or
    interval that you have not. `ahead` counts intervals from the one that holds that
    moment; by default it is 0 or, in an interval's second half, 1.
    Notes give the track record of the same task.
    """
    asked = question(session, at, ahead)
    is_chosen = not measure or free_settings(session)
    if at is not None and is_chosen and _has_future(session, asked):
        stored = settings.read(session)
        with as_of(session, asked.micros) as then:
            measure = measure or [headline(then)]
            if settings.read(then) != stored:
                session.note(
                    f"The events before {asked.moment} chose this forecast's interval "
                    "and study period. `dyncent set` fixes them for every moment."
                )
                asked = replace(question(then, at, ahead), data_ends=None)
                return _forecast(then, asked, model, measure, explain)
    return _forecast(session, asked, model, measure, explain)


def _has_future(session: Session, asked: Question) -> bool:
    later = "select exists (from edges where time >= make_timestamptz(?))"
    return session.value(later, [asked.micros])


def _forecast(
    session: Session, asked: Question, model: str | None, measure: Names, explain: bool
) -> Relation:
    model = _one_model(session, model, asked)
    if explain and model != "learned":
        raise DyncentError(
            f"{model} has no features to explain. Leave out --model or --explain."
        )
    measures = shown_measures(session, measure)
    with answered(session, asked, model, measures) as answer:
        told = tell(session, asked, answer, [model], measures, explain)
    for sentence in dict.fromkeys([told.heading, *told.leaders, *told.verdicts]):
        session.note(sentence)
    return told.rows


def _one_model(session: Session, model: str | None, asked: Question) -> str:
    if str(model).lower() == SO_FAR:
        if asked.task.passed:
            return SO_FAR
        raise DyncentError(
            "so_far has nothing to go by at an interval's start. Give --at a time "
            "within one, or leave out --model."
        )
    names = model_registry.chosen(model or model_registry.DEFAULT, session)
    if len(names) != 1:
        raise DyncentError("Name one model. `dyncent backtest` compares several.")
    if sees_future(names[0]):
        raise DyncentError(
            f"{names[0]} sees the future, so it cannot forecast.\n"
            f"`dyncent backtest DB --models {names[0]}` shows it as a yardstick."
        )
    return names[0]


def tell(
    session: Session,
    asked: Question,
    answer: Answer,
    models: list[str],
    measures: list[str],
    explain: bool = False,
) -> Told:
    """The first model's forecast, and the record of them all."""
    model, baseline, metrics = models[0], asked.task.baseline, ["ndcg", "precision"]
    rows = session.collect(
        "forecast/explained" if explain else "forecast/upcoming",
        model=model,
        measures=measures,
        interval_id=asked.interval_id,
        **vars(answer),
    )
    record = standings(
        session, [*models, BASELINE], measures, metrics, answer.records, baseline
    ).materialize()
    [(start, end, unit)] = session.run(
        "forecast/describe_interval", interval_id=asked.interval_id
    ).fetchall()
    firsts = rows.filter("rank = 1").select(
        "measure, coalesce(label, node), expected, low, high"
    )
    leaders = {measure: rest for measure, *rest in firsts.fetchall()}
    figures = {row[:3]: row[3:8] for row in record.fetchall()}
    verdicts = [
        f"{model} has no forecast of {measure}: no node has a score in the intervals "
        "that it reads. A longer --interval bridges gaps."
        for measure in measures
        if measure not in leaders
    ]
    verdicts += _verdicts(session, asked, model, measures, figures)
    return Told(
        rows,
        record.filter("metric = 'ndcg'"),
        f"Forecast for {start} to {end}, {_vantage(asked)}",
        [
            _leader(name, unit, *row)
            for name, row in leaders.items()
            if row[1] is not None
        ],
        verdicts,
    )


def _vantage(asked: Question) -> str:
    passed, ahead = asked.task.passed, asked.task.ahead
    words = f"as of {asked.moment}"
    if passed:
        which = {0: "it", 1: "the interval before"}.get(ahead, "that moment's interval")
        words += f", with {min(asked.passed, 0.99):.0%} of {which} over"
    if asked.data_ends:
        words += (
            f". The data ends at {asked.data_ends}, and the time since counts as "
            "silence. If it was not, leave out --at"
        )
    return f"{words}."


def _leader(measure: str, unit: str | None, name: str, *scores: float) -> str:
    expected, low, high = map(roughly, scores)
    amount = f"{measure} about {expected}"
    if unit and measure in _DEGREES:
        unit = unit.removesuffix("s") if expected == "1" else unit
        amount = f"{_DEGREES[measure]} about {expected} {unit}"
    return f"{name} heads it, with {amount} (80% range {low} to {high})."


def _verdicts(
    session: Session, asked: Question, model: str, measures: list[str], figures: Any
) -> Iterator[str]:
    """For each measure, one plain sentence on whether to rely on the forecast."""
    top_k, task = top_k_of(session), asked.task
    for measure in measures:
        mean, gain, low, high, scored = figures.get((measure, "ndcg", model), [0] * 5)
        if scored < FEWEST_INTERVALS:
            reason = task.is_start and shortfalls(session, [measure]).get(measure)
            nearer = " Or lower --ahead." * (task.ahead > 1)
            yield reason or too_little_history(scored) + nearer
            continue
        precision = figures[measure, "precision", model][0]
        alike = ", asked as far in" * bool(task.passed)
        if task.ahead:
            alike += " and as far ahead" if alike else ", asked as far ahead"
        words = (
            f"{advice(precision, scored)}: over {scored:,} past intervals of {measure}"
            f"{alike}, {model} named {precision * top_k:.1f} of the top {top_k} on "
            "average"
        )
        if model != task.baseline and gain is not None:
            how = "better" if low > 0 else "worse" if high < 0 else "not clearly better"
            words += (
                f", and its lists were {how} than {_BASELINES[task.baseline]} "
                f"(NDCG {gain:+.0%}; 95% interval {low:+.0%} to {high:+.0%})"
            )
            # Early in an interval, the standings so far are too easy to beat.
            last, lead, *_ = figures[measure, "ndcg", BASELINE]
            if model != BASELINE and lead > 0:
                words += f". Over {_BASELINES[BASELINE]} "
                words += f"the gain is {mean / last - 1:+.0%}"
        yield f"{words}."


def advice(precision: float, intervals: int) -> str:
    """How far to rely on a forecast with this record."""
    if intervals < _FIRM_RECORD:
        return "It is early to rely on this"
    return next(words for least, words in _ADVICE if precision >= least)
