"""The options of `rising`, sorted out for the command and the method alike."""

from collections.abc import Iterable
from typing import Any

from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.rising import backtest as backtests
from dyncent_sql.rising.predictors import Tuning
from dyncent_sql.rising.rising import rising
from dyncent_sql.store.session import Relation, Session

_TUNING = ("pbp_lambda", "tbp_gamma", "damping")
_PROTOCOL = ("models", "n", "cutoffs", "seed", "at")
_OPTIONS = {
    "the list": ("past", "future", "at", "models", "top"),
    "--backtest": ("past", "future", *_PROTOCOL),
    "--sweep": ("past", "windows", *_PROTOCOL),
}


def answer(
    session: Session, backtest: bool = False, sweep: str | None = None, **options: Any
) -> Relation:
    """The list, the leaderboard or a sweep. An option that is None is not given."""
    given = {name: value for name, value in options.items() if value is not None}
    if "model" in given:
        given["models"] = given.pop("model")
    tuning = Tuning(**_take(given, _TUNING))
    _refuse_others(
        given, "--sweep" if sweep else "--backtest" if backtest else "the list"
    )
    if not (sweep or backtest):
        return rising(session, model=given.pop("models", None), tuning=tuning, **given)
    protocol = backtests.Protocol(tuning=tuning, **_take(given, _PROTOCOL))
    past = given.get("past")
    if sweep:
        return backtests.sweep(session, sweep, past, given.get("windows"), protocol)
    return backtests.backtest(session, past, given.get("future"), protocol)


def _take(given: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: given.pop(name) for name in names if name in given}


def _refuse_others(given: Iterable[str], job: str) -> None:
    for name in given:
        if name in _OPTIONS[job]:
            continue
        if jobs := [each for each, names in _OPTIONS.items() if name in names]:
            raise DyncentError(f"--{name} is for {' and '.join(jobs)}, not for {job}.")
        raise unknown("option", name, (*_OPTIONS[job], *_TUNING))
