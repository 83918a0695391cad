"""`sweep`: trying SGD's parameters one at a time, as in Béres 2015, 7.3.2 and 7.4."""

from collections.abc import Iterable, Mapping
from typing import Any

from dyncent_sql import settings
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.measures import MEASURES, chosen
from dyncent_sql.errors import DyncentError
from dyncent_sql.links.history import read_history
from dyncent_sql.links.replay import check_size
from dyncent_sql.links.stored import stored_parameters, top_links_of
from dyncent_sql.links.trials import Trial, Trials
from dyncent_sql.settings.sgd import PARAMETERS, Sgd
from dyncent_sql.store import ledger
from dyncent_sql.store.session import Relation, Session

Plan = dict[str, list[Any]]

THESIS_PLAN: Plan = {
    "learning_rate": [0.05, 0.08, 0.1, 0.2],
    "negatives": [10, 50, 100, 200],
    "regularization": [0.0, 0.01, 0.02],
    "top_links": [5000, 10_000, 20_000],
}


def sweep(
    session: Session, measures: str | Iterable[str] | None = None, **values: Any
) -> Relation:
    """Try each parameter's values in turn, going on from the best link precision.

    With no values, the thesis's are tried. No setting is changed.
    """
    plan = _plan(session, values) or THESIS_PLAN
    names = chosen(measures)
    compute(session, names)
    ids = [each for (each,) in session.rows("from internal.backtest_intervals")]
    if not ids:
        raise DyncentError(
            "Too little history for a sweep: it takes events in three intervals.\n"
            "Load more data, or choose a shorter --interval."
        )
    if not session.run("links/has_pairs", interval_ids=ids).fetchall()[0][0]:
        raise DyncentError(
            "There are no links to score: between the first interval and the newest, "
            "every event is a self-loop."
        )
    start = Trial(*stored_parameters(session))
    check_size(len(ids), max([start.top_links, *plan.get("top_links", [])]))
    request = repr((plan, names, start))
    done = session.value("select note from internal.fresh where result = 'sweep'")
    if request != done:
        with session.transaction():
            widest = max(plan.get("dimension", [start.sgd.dimension]))
            history = read_history(session, max(ids), Sgd(dimension=widest))
            _follow(plan, start, Trials(session, history, sorted(ids), names))
            reads = {"top_k"}.union(*(MEASURES[name].reads for name in names))
            ledger.record(
                session, "sweep", [None], "everything", sorted(reads), [request]
            )
    return session.query("from sweep_results")


def _plan(session: Session, values: Mapping[str, Any]) -> Plan:
    """The checked values of each parameter, in the order they are tried."""
    plan: Plan = {}
    for name, given in values.items():
        if given is None:
            continue
        texts = settings.listed(given if isinstance(given, Iterable) else [given])
        if not texts:
            raise DyncentError(f"Give {name} at least one value to try.")
        if name == "top_links":
            checked = [top_links_of(session, text) for text in texts]
        else:
            checked = [getattr(Sgd().changed({name: text}), name) for text in texts]
        plan[name] = list(dict.fromkeys(checked))
    return {name: plan[name] for name in (*PARAMETERS, "top_links") if name in plan}


def _follow(plan: Plan, best: Trial, trials: Trials) -> None:
    session = trials.session
    for parameter, values in plan.items():
        trials.make(parameter, [best.with_value(parameter, each) for each in values])
        [(text,)] = session.run("links/best_trial", parameter=parameter).fetchall()
        best = Trial(Sgd.parse(text), best.top_links)
