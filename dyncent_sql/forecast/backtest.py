"""Replaying history: each model's lists, their chances and their metrics."""

from dyncent_sql.centrality import measures as measure_registry
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.choices import Names, choose
from dyncent_sql.errors import ReadOnly
from dyncent_sql.forecast import models as model_registry
from dyncent_sql.forecast.models import BASELINE, MODELS, sees_future
from dyncent_sql.store import ledger
from dyncent_sql.store.session import Relation, Session

Pending = list[tuple[str, list[str], list[int]]]
"""Work to do: a model, some measures, and the intervals that they all lack."""

METRICS = (
    *("ndcg", "precision", "recall", "cg", "dcg", "dcg_exp", "ndcg_exp"),
    *("rbp", "nrbp", "err", "kendall_tau"),
)
FEWEST_INTERVALS = 3
"""With fewer scored intervals, `leaderboard` gives a gain no bounds."""

_BATCH = 500
"""Intervals in a batch, for lists of ten; longer lists go in smaller batches."""


def backtest(
    session: Session,
    models: Names = None,
    measures: Names = None,
    metrics: Names = None,
) -> Relation:
    """Bring these models up to date, and return their leaderboard rows.

    `previous` always comes along, and so do the models in `predictions`.
    """
    models = list(dict.fromkeys([BASELINE, *model_registry.chosen(models)]))
    measures = measure_registry.chosen(measures)
    metrics = choose("metric", metrics, METRICS, ["ndcg"])
    replay(session, models, measures)
    for sentence in dict.fromkeys(shortfalls(session, measures).values()):
        session.note(sentence)
    for model in filter(sees_future, models):
        session.note(f"{model} sees the future: it is a yardstick, not a forecast.")
    return standings(session, models, measures, metrics)


def standings(
    session: Session, models: list[str], measures: list[str], metrics: list[str]
) -> Relation:
    left_out = [model for model in MODELS if model not in models]
    return session.select(
        "forecast/standings", left_out=left_out, measures=measures, metrics=metrics
    )


def shortfalls(session: Session, measures: list[str]) -> dict[str, str]:
    """For each measure whose forecasts cannot be judged, a statement of why."""
    counts = session.run("forecast/count_truths", measures=measures).fetchall()
    return {
        measure: _too_little_history(due)
        if due < FEWEST_INTERVALS
        else f"Forecasts of {measure} cannot be judged: it has scores in {scored} of "
        f"the {due:,} intervals, and it takes {FEWEST_INTERVALS}. Self-loops give no "
        "score, and `status` says where a measure is undefined."
        for measure, due, scored in counts
        if scored < FEWEST_INTERVALS
    }


def _too_little_history(scored: int) -> str:
    return (
        f"Too little history to judge a forecast: {scored or 'no'} "
        f"interval{'' if scored == 1 else 's'} can be scored, and it takes "
        f"{FEWEST_INTERVALS}. Load more data, or choose a shorter --interval."
    )


def replay(session: Session, models: list[str], measures: list[str]) -> None:
    """Make and judge the lists that are missing or out of date."""
    compute(session, measures)
    session.run("forecast/begin_replay")
    unlisted = _pending(session, "listed", models, measures)
    if unlisted and session.read_only:
        raise ReadOnly
    if unlisted:
        total = sum(len(interval_ids) for *_, interval_ids in unlisted)
        most = batch_size(session)
        with session.progress("Backtesting", total) as advance:
            for model, some, interval_ids in unlisted:
                size = most if MODELS[model].batched else len(interval_ids)
                for start in range(0, len(interval_ids), size):
                    batch = interval_ids[start : start + size]
                    _make_lists(session, model, some, batch)
                    advance(len(batch))
    if unjudged := _pending(session, "judged", models, measures):
        _judge(session, unjudged)


def batch_size(session: Session) -> int:
    """The most intervals that a batched model is asked for at once."""
    return max(_BATCH * 10 // max(top_k_of(session), 10), 10)


def _pending(
    session: Session, stage: str, models: list[str], measures: list[str]
) -> Pending:
    return session.run(
        "forecast/list_pending", stage=stage, models=models, measures=measures
    ).fetchall()


def _make_lists(
    session: Session, model: str, measures: list[str], interval_ids: list[int]
) -> None:
    with session.transaction():
        session.run(
            "forecast/begin_lists", measures=measures, interval_ids=interval_ids
        )
    MODELS[model].predict(session, measures, interval_ids)
    with session.transaction():
        session.run("forecast/keep_lists", model=model, top_k=top_k_of(session))
        _record(session, "listed", [(model, measures, interval_ids)])


def _judge(session: Session, pending: Pending) -> None:
    from dyncent_sql.forecast.chances import keep_chances

    models = [model for model, *_ in pending]
    measures = [measure for _, some, _ in pending for measure in some]
    top_k = top_k_of(session)
    with session.transaction(), session.progress("Measuring forecasts"):
        session.run("forecast/begin_judging", models=models, measures=measures)
        session.run("forecast/keep_quality", top_k=top_k)
        keep_chances(session, top_k)
        _record(session, "judged", pending)


def _record(session: Session, stage: str, done: Pending) -> None:
    entries = [
        ledger.Entry(
            f"{stage}/{model}/{measure}",
            interval_ids,
            "past" if stage == "listed" and not sees_future(model) else "history",
            (*MEASURES[measure].reads, *MODELS[model].reads, "top_k"),
        )
        for model, measures, interval_ids in done
        for measure in measures
    ]
    ledger.record_all(session, entries)


def top_k_of(session: Session) -> int:
    return session.value("select top_k from internal.config")
