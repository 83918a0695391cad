"""`backtest`: how each model's forecasts would have done."""

from dyncent_sql.centrality import measures as measure_registry
from dyncent_sql.choices import Names, choose
from dyncent_sql.forecast import models as model_registry
from dyncent_sql.forecast.answers import Answer, question, stand
from dyncent_sql.forecast.models import BASELINE, MODELS, sees_future
from dyncent_sql.settings import own
from dyncent_sql.store.session import Relation, Session

METRICS = (
    *("ndcg", "precision", "recall", "cg", "dcg", "dcg_exp", "ndcg_exp"),
    *("rbp", "nrbp", "err", "kendall_tau"),
)
FEWEST_INTERVALS = 3
"""With fewer scored intervals, `leaderboard` gives a gain no bounds."""


def backtest(
    session: Session,
    models: Names = None,
    measures: Names = None,
    metrics: Names = None,
) -> Relation:
    """Replay history, and return the leaderboard; by default for NDCG.

    `previous` always comes along, and so do the models in `predictions`.
    """
    models = list(dict.fromkeys([BASELINE, *model_registry.chosen(models, session)]))
    measures = measure_registry.chosen(measures, session)
    metrics = choose("metric", metrics, METRICS, ["ndcg"])
    replay(session, models, measures)
    for sentence in dict.fromkeys(shortfalls(session, measures).values()):
        session.note(sentence)
    for model in filter(sees_future, models):
        session.note(f"{model} sees the future: it is a yardstick, not a forecast.")
    return standings(session, models, measures, metrics)


def standings(
    session: Session,
    models: list[str],
    measures: list[str],
    metrics: list[str],
    records: str = Answer.records,
    baseline: str = BASELINE,
) -> Relation:
    left_out = list({*MODELS, *own.names(session, "model")[0]} - {*models})
    return session.select(
        "forecast/standings",
        left_out=left_out,
        measures=measures,
        metrics=metrics,
        records=records,
        baseline=baseline,
    )


def shortfalls(session: Session, measures: list[str]) -> dict[str, str]:
    """For each measure whose forecasts cannot be judged, a statement of why."""
    counts = session.run("forecast/count_truths", measures=measures).fetchall()
    return {
        measure: too_little_history(due)
        if due < FEWEST_INTERVALS
        else f"Forecasts of {measure} cannot be judged: it has scores in {scored} of "
        f"the {due:,} intervals, and it takes {FEWEST_INTERVALS}. Self-loops give no "
        "score, and `status` says where a measure is undefined."
        for measure, due, scored in counts
        if scored < FEWEST_INTERVALS
    }


def too_little_history(scored: int) -> str:
    return (
        f"Too little history to judge a forecast: {scored or 'no'} "
        f"interval{'' if scored == 1 else 's'} can be scored, and it takes "
        f"{FEWEST_INTERVALS}. Load more data, or choose a shorter --interval."
    )


def replay(session: Session, models: list[str], measures: list[str]) -> None:
    """Make and score the lists that are missing or out of date."""
    stand(session, question(session), models, measures)
