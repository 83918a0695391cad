"""`sweep`: trying SGD's parameters one at a time, as in Béres 2015, 7.3.2 and 7.4."""

from collections.abc import Iterable, Mapping
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.measures import chosen
from dyncent_sql.choices import Names
from dyncent_sql.errors import DyncentError
from dyncent_sql.graph import slicing
from dyncent_sql.links.parameters import Parameters
from dyncent_sql.settings import listed
from dyncent_sql.settings.sgd import PARAMETERS, Sgd
from dyncent_sql.store.session import Relation, Session

Plan = dict[str, list[str]]

THESIS_PLAN = {
    "learning_rate": "0.05,0.08,0.1,0.2",
    "negatives": "10,50,100,200",
    "regularization": "0,0.01,0.02",
    "top_links": "5000,10000,20000",
}


def sweep(session: Session, measures: Names = None, **values: Any) -> Relation:
    """Try each parameter's values in turn, going on from the best link precision.

    Give them as in `negatives=[10, 100]`; with none, the thesis's are tried. No
    setting is changed.
    """
    start = Parameters.stored(session)
    plan = _plan(session, start, values) or _plan(session, start, THESIS_PLAN)
    names = chosen(measures)
    slicing.require_events(session)
    intervals = session.value("select count(*) from internal.backtest_intervals")
    if not intervals:
        raise DyncentError(
            "Too little history for a sweep: it takes events in three intervals.\n"
            "Load more data, or choose a shorter --interval."
        )
    start.check_size(intervals)
    for count in plan.get("top_links", []):
        start.changed(session, "top_links", count).check_size(intervals)
    arguments = " ".join(
        f"--{name.replace('_', '-')} {','.join(texts)}"
        for name, texts in ({"measures": names} | plan).items()
    )
    ensure(session, f"sweep/{start.sgd} {start.top_links}/{arguments}")
    return session.query("from sweep_results")


def _plan(session: Session, start: Parameters, values: Mapping[str, Any]) -> Plan:
    """The checked values of each parameter, in the order they are tried."""
    plan: Plan = {}
    for name, given in values.items():
        if given is None:
            continue
        texts = listed(given if isinstance(given, Iterable) else [given])
        if not texts:
            raise DyncentError(f"Give {name} at least one value to try.")
        checked = (start.changed(session, name, text).value(name) for text in texts)
        plan[name] = list(dict.fromkeys(checked))
    return {name: plan[name] for name in (*PARAMETERS, "top_links") if name in plan}


def _options(arguments: str) -> Plan:
    pairs = (each.split() for each in arguments.split("--")[1:])
    return {name.replace("-", "_"): texts.split(",") for name, texts in pairs}


def _try_in_turn(session: Session, work: Work) -> None:
    from dyncent_sql.links.trials import Trials

    [key] = [variant.key for variant in work.missing]
    sgd, top_links = key["start"].split()
    best, plan = Parameters(Sgd.parse(sgd), int(top_links)), _options(key["arguments"])
    widest = max([best.sgd.dimension, *map(int, plan.get("dimension", []))])
    trials = Trials(session, work, plan.pop("measures"), Sgd(dimension=widest))
    rows: list[dict[str, Any]] = []
    for name, values in plan.items():
        tried = {value: best.changed(session, name, value) for value in values}
        trials.run([*tried.values()], f"Trying {name}")
        for value, trial in tried.items():
            if diverged := trial in trials.diverged:
                session.note(f"SGD diverged at {name} {value}.")
            names = {"trial": len(rows) + 1, "parameter": name, "setting": value}
            rows.append(names | trial.as_settings() | {"diverged": diverged})
        finished = (each for each in tried.values() if each not in trials.diverged)
        best = max(finished, key=trials.precision, default=best)
    work.store(session, "sweep_trials", "links/list_trials", trials=rows, **key)


SWEEP = Result(
    "sweep",
    per=("start", "arguments"),
    reads=lambda start, arguments: [
        "top_k",
        *(f"scores/{name}" for name in _options(arguments)["measures"]),
    ],
    reach="everything",
    over=ONCE,
    tables={
        "sweep_trials": "trial integer, parameter varchar, setting varchar, "
        "sgd varchar, top_links varchar, diverged boolean",
        "sweep_scores": "sgd varchar, top_links varchar, measure varchar, "
        "metric varchar, cutoff integer, value double, baseline double",
    },
    build=_try_in_turn,
    latest_only=True,
    command="dyncent sweep DB {arguments}",
    subject="sgd",
)
"""The parameters it starts from are part of the request, so that adopting a trial
leaves the sweep to be seen."""
