"""Who is rising now, or was at some time."""

from dyncent_sql.errors import DyncentError
from dyncent_sql.rising import predictors
from dyncent_sql.rising.predictors import Predictors, Tuning
from dyncent_sql.rising.windows import History, Length, Time, both_windows, count_of
from dyncent_sql.store import ledger
from dyncent_sql.store.session import Relation, Session


def rising(
    session: Session,
    past: Length | None = None,
    future: Length | None = None,
    at: Time | None = None,
    model: str | None = None,
    top: int | None = None,
    tuning: Tuning | None = None,
) -> Relation:
    """The `top` nodes expected to gain most after `at`, or after the newest event.

    A writable database keeps the list for the newest event in `rising_nodes`.
    """
    tuning = tuning or Tuning()
    model, *others = predictors.chosen(model, ["learned"])
    if others:
        raise DyncentError("A list has one model. To compare several, add --backtest.")
    [(top_k, depth)] = session.rows("select top_k, list_depth from internal.config")
    top = top_k if top is None else count_of(top, "--top")
    data = History.before(session)
    seen = data if at is None else History.before(session, at)
    past, future = both_windows(data, past, future, seen.usual_window)
    data.require_recent(seen.end, past)

    predictor = Predictors(data, [model], tuning, seen.end)
    predictor.open_frames(session, [seen.end], past, future)
    for _ in predictor.score_in_turn(session, [seen.end]):
        session.run(
            "rising/steps/make_list",
            past=past,
            future=future,
            depth=max(top, depth),
        )
    if at is None and not session.read_only:
        _keep(session, model)
    session.note(
        f"Expected by {model} to receive most in the {future} after "
        f"{data.clock(seen.end)}. Recent is the {past} before; a newcomer is not in "
        f"the top {top} by total.\n{_track_record(session, model, past, future)}"
    )
    return session.select("rising/steps/show_list", top=top)


def _keep(session: Session, model: str) -> None:
    with session.transaction():
        session.run("rising/steps/keep_list")
        if model == "learned":
            session.execute(
                "insert into internal.kept_rising_weights from fitted_weights"
            )
        reads = (*predictors.READS, "list_depth")
        ledger.record(session, "rising_list", [None], "everything", reads)


def _track_record(session: Session, model: str, past: str, future: str) -> str:
    for n, mean, cutoffs in session.run(
        "rising/steps/track_record", model=model, past=past, future=future
    ).fetchall():
        return f"At {cutoffs} past cutoffs it named {mean:.0%} of the true top {n}."
    return "--backtest shows how far to trust that."
