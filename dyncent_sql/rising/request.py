"""From the options of `rising` to its answer, for the command and the method alike.

Options are checked before the cache is asked, so a refusal loses no earlier result.
"""

import shlex
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.choices import choose
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.rising.listing import temporary_list
from dyncent_sql.rising.plan import Plan
from dyncent_sql.rising.predictors import MODELS
from dyncent_sql.rising.windows import Cutoffs, History, count_of
from dyncent_sql.settings import listed
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.text import counted

Options = dict[str, Any]

_SWEEPS = ("future", "both")
_SWEEP_STEPS = 6
_TUNING = ("pbp_lambda", "tbp_gamma", "damping")
_PROTOCOL = ("models", "n", "cutoffs", "seed", "at", "risers")
_OPTIONS = {
    "the list": ("past", "future", "at", "models", "top", "risers"),
    "--backtest": ("past", "future", *_PROTOCOL),
    "--sweep": ("past", "windows", *_PROTOCOL),
}


@contextmanager
def answer(
    session: Session, backtest: bool = False, sweep: str | None = None, **options: Any
) -> Iterator[Relation]:
    """The list, the leaderboard or a sweep. An option that is None is not given."""
    given = {name: value for name, value in options.items() if value is not None}
    if not given.get("risers"):
        given.pop("risers", None)
    if "model" in given:
        given["models"] = given.pop("model")
    _refuse_others(
        given, "--sweep" if sweep else "--backtest" if backtest else "the list"
    )
    ensure(session, "event_counts")
    data = History.before(session)
    for name in "past", "future":
        if name in given:
            given[name] = data.window(given[name], f"--{name}")
    if sweep:
        _score(data, f"rising_sweep_{sweep}", _swept(data, sweep, given), given)
        yield session.query("from rising_sweep where sweep = ?", [sweep])
    elif backtest:
        _score(data, "rising_backtest", [_windows(given, data)], given)
        yield session.query("from rising_leaderboard")
    else:
        with ExitStack() as stack:
            yield _list(data, given, stack)


def _list(data: History, given: Options, stack: ExitStack) -> Relation:
    """A writable database stores the list for the newest event."""
    session = data.session
    model, *others = _models(given, ["learned"])
    if others:
        raise DyncentError("A list has one model. To compare several, add --backtest.")
    [(top_k, depth)] = session.rows("select top_k, list_depth from internal.config")
    top = count_of(given["top"], "--top") if "top" in given else top_k
    seen = History.before(session, given["at"]) if "at" in given else data
    past, future = _windows(given, seen)
    data.require_recent(seen.end, past)
    cutoffs, tuning = Cutoffs(seen.end, seen.end), _tuning(session, given)
    lengths, risers = [max(top, depth)], "risers" in given
    plan = Plan([model], [(past, future)], cutoffs, lengths, risers, **tuning)
    if "at" in given or session.read_only:
        rows = stack.enter_context(temporary_list(session, plan))
    else:
        ensure(session, _variant("rising_list", plan, given))
        rows = "internal.rising_list"
    aim = "more than double their share of events" if risers else "receive most"
    session.note(
        f"Expected by {model} to {aim} in the {future} after "
        f"{data.clock(seen.end)}. Recent is the {past} before; a newcomer is not in "
        f"the top {top} by total.\n{_track_record(session, plan)}"
    )
    shown = session.select("rising/show_list", list=rows, top=top)
    if risers and len(shown) < top:
        session.note("No other node is expected to double its share.")
    return shown


def _score(
    data: History, result: str, windows: list[tuple[str, str]], given: Options
) -> None:
    """The cutoffs are the same for all windows, so a sweep changes one thing only."""
    session, futures = data.session, [future for _, future in windows]
    models = _models(given, MODELS)
    n = given.get("n", "50,100,200")
    asked = listed(str(n) if isinstance(n, str | int) else map(str, n))
    lengths = sorted({count_of(each, "--n") for each in asked or [""]})
    if "at" in given:
        cutoff = History.before(session, given["at"]).end
        for future in futures:
            data.require_observed(cutoff, future)
        cutoffs = Cutoffs(cutoff, cutoff)
    else:
        count = count_of(given.get("cutoffs", 10), "--cutoffs")
        cutoffs = data.cutoffs(futures, count, given.get("seed"))
    tuning = _tuning(session, given)
    plan = Plan(models, windows, cutoffs, lengths, "risers" in given, **tuning)
    ensure(session, _variant(result, plan, given))
    times = cutoffs.times()
    session.note(
        f"Means over {counted(len(times), 'cutoff')}, from "
        f"{data.clock(times[0])} to {data.clock(times[-1])}."
        + " Past window: {}; future: {}.".format(*windows[0])
        * (len(windows) == 1)
    )


def _windows(given: Options, data: History) -> tuple[str, str]:
    """One window stands in for the other; with neither, both are the usual one."""
    past = given.get("past") or given.get("future") or data.usual_window
    return past, given.get("future") or past


def _swept(data: History, over: str, given: Options) -> list[tuple[str, str]]:
    """The past window is fixed, or in a sweep of both equal to each future one."""
    if over not in _SWEEPS:
        raise unknown("sweep", over, _SWEEPS)
    if over == "both" and "past" in given:
        raise DyncentError("--sweep both sets the past window too: leave out --past.")
    asked = given.get("windows", ())
    asked = listed(asked) if isinstance(asked, str) else asked
    names = [data.window(each, "--windows") for each in asked]
    futures = dict.fromkeys(names or data.round_windows[-_SWEEP_STEPS:])
    fixed, _ = _windows(given, data)
    return [(each if over == "both" else fixed, each) for each in futures]


def _models(given: Options, default: Iterable[str]) -> list[str]:
    models = choose("rising-node model", given.get("models"), MODELS, default)
    if "risers" in given:
        models = [each for each in models if each not in ("in_degree", "pagerank")]
        if not models:
            raise DyncentError(
                "in_degree and pagerank know nothing of time, so they name no risers.\n"
                "Choose another model, or leave out --risers."
            )
    return models


def _tuning(session: Session, given: Options) -> Options:
    tuning = {name: given.get(name, getattr(Plan, name)) for name in _TUNING}
    if not 0 < tuning["damping"] < 1:
        raise DyncentError("damping must be a number between 0 and 1.")
    session.value(
        "select internal.check_predictors(?, ?)",
        [tuning["pbp_lambda"], tuning["tbp_gamma"]],
    )
    return tuning


def _variant(result: str, plan: Plan, given: Options) -> str:
    """Its name ends with the options that were given, for `status` to repeat."""
    futures = [future for _, future in plan.windows]
    lists: Options = {"models": plan.models, "n": plan.lengths, "windows": futures}
    options = ""
    for name, value in sorted(given.items()):
        text = shlex.quote(",".join(map(str, lists.get(name, [value]))))
        options += f" --{name.replace('_', '-')}" + f" {text}" * (name != "risers")
    return f"{result}/{plan.text()}/{options}"


def _track_record(session: Session, plan: Plan) -> str:
    [model], [(past, future)] = plan.models, plan.windows
    for n, mean, cutoffs in session.run(
        "rising/track_record", model=model, past=past, future=future, **vars(plan)
    ).fetchall():
        truth = f"the true top {n}" + " risers" * plan.risers
        return f"At {cutoffs} past cutoffs it named {mean:.0%} of {truth}."
    return "--risers " * plan.risers + "--backtest shows how far to trust that."


def _refuse_others(given: Iterable[str], job: str) -> None:
    for name in given:
        if name in (*_OPTIONS[job], *_TUNING):
            continue
        if jobs := [each for each, names in _OPTIONS.items() if name in names]:
            raise DyncentError(f"--{name} is for {' and '.join(jobs)}, not for {job}.")
        raise unknown("option", name, (*_OPTIONS[job], *_TUNING))
