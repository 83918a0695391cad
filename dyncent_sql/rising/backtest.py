"""Scoring the predictors at past cutoffs: once, or over a range of windows."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from math import ceil

from dyncent_sql.errors import DyncentError, ReadOnly, unknown
from dyncent_sql.rising import predictors
from dyncent_sql.rising.predictors import Predictors, Tuning
from dyncent_sql.rising.windows import History, Length, Time, both_windows, count_of
from dyncent_sql.settings import listed
from dyncent_sql.store import ledger
from dyncent_sql.store.session import Relation, Session

SWEEPS = ("future", "both")

_SWEEP_STEPS = 6
_BYTES_A_CANDIDATE = 2000
"""The working memory that one candidate takes at one cutoff, over all models."""


@dataclass(frozen=True)
class Protocol:
    """What to score, and where. `at` is one cutoff; `seed` draws them at random."""

    models: str | Iterable[str] = "all"
    n: str | int | Iterable[int] = (50, 100, 200)
    cutoffs: int = 10
    seed: int | None = None
    at: Time | None = None
    tuning: Tuning = field(default_factory=Tuning)


def backtest(
    session: Session, past: Length | None, future: Length | None, protocol: Protocol
) -> Relation:
    """Score the predictors at one pair of windows, and give `rising_leaderboard`."""
    data = History.before(session)
    windows = both_windows(data, past, future, data.usual_window)
    _run(data, "rising_backtest", [windows], protocol)
    return session.query("from rising_leaderboard")


def sweep(
    session: Session,
    over: str,
    past: Length | None,
    windows: str | Iterable[Length] | None,
    protocol: Protocol,
) -> Relation:
    """Score them at several future windows, and give those rows of `rising_sweep`.

    The past window is fixed, or with `over="both"` equal to each future one.
    """
    if over not in SWEEPS:
        raise unknown("sweep", over, SWEEPS)
    if over == "both" and past is not None:
        raise DyncentError("--sweep both sets the past window too: leave out --past.")
    data = History.before(session)
    given = listed(windows) if isinstance(windows, str) else list(windows or ())
    names = [data.window(each, "--windows") for each in given]
    futures = dict.fromkeys(names or data.round_windows[-_SWEEP_STEPS:])
    fixed, _ = both_windows(data, past, None, data.usual_window)
    pairs = [(each if over == "both" else fixed, each) for each in futures]
    _run(data, f"rising_sweep_{over}", pairs, protocol)
    return session.query("from rising_sweep where sweep = ?", [over])


def _run(
    data: History, result: str, windows: list[tuple[str, str]], protocol: Protocol
) -> None:
    session, tuning = data.session, protocol.tuning
    if session.read_only:
        raise ReadOnly
    models = predictors.chosen(protocol.models)
    n = protocol.n
    given = listed(str(n) if isinstance(n, str | int) else map(str, n))
    lengths = sorted({count_of(each, "--n") for each in given or [""]})
    cutoffs = _cutoffs(data, [future for _, future in windows], protocol)
    scorer = Predictors(data, models, tuning, cutoffs[-1])
    arrays = ",".join(_judge(session, scorer, windows, cutoffs, lengths))
    with session.transaction():
        session.run(
            "rising/steps/keep_results",
            result=result,
            arrays=f"[{arrays}]",
            **vars(tuning),
        )
        ledger.record(session, result, [None], "everything", predictors.READS)
    session.note(
        f"Means over {len(cutoffs)} cutoff{'s' * (len(cutoffs) > 1)}, from "
        f"{data.clock(cutoffs[0])} to {data.clock(cutoffs[-1])}."
    )


def _judge(
    session: Session,
    scorer: Predictors,
    windows: list[tuple[str, str]],
    cutoffs: list[int],
    lengths: list[int],
) -> list[str]:
    """The metrics, as JSON arrays. Each thread takes a batch of cutoffs at a time."""
    nodes = session.value("select count(*) from nodes")
    at_once = max(1, session.resources.memory // (nodes * _BYTES_A_CANDIDATE))
    threads = min(session.resources.threads, at_once, len(cutoffs))
    size = min(at_once // threads, ceil(len(cutoffs) / threads))
    count = ceil(len(cutoffs) / size)
    # Later cutoffs have more history, so they are dealt out like cards.
    jobs = [(*each, cutoffs[at::count]) for each in windows for at in range(count)]

    def judge(job: tuple[str, str, list[int]]) -> list[str]:
        past, future, batch = job
        asked = {"past": past, "future": future, "lengths": lengths}
        arrays: list[str] = []
        with session.cursor() as own:
            scorer.open_frames(own, batch, past, future)
            own.run("rising/steps/open_truths", depth=lengths[-1])
            for scored in scorer.score_in_turn(own, batch):
                arrays += own.run("rising/steps/judge", **asked).fetchall()[0]
                advance(scored * len(batch))
        return arrays

    steps = len(windows) * len(cutoffs) * len(scorer.models)
    with (
        session.progress("Backtesting", steps) as advance,
        ThreadPoolExecutor(threads) as pool,
    ):
        return [array for arrays in pool.map(judge, jobs) for array in arrays]


def _cutoffs(data: History, futures: list[str], protocol: Protocol) -> list[int]:
    """The same for every window, so that a sweep changes one thing only."""
    if protocol.at is None:
        count = count_of(protocol.cutoffs, "--cutoffs")
        return data.cutoffs(futures, count, protocol.seed)
    cutoff = History.before(data.session, protocol.at).end
    for future in futures:
        data.require_observed(cutoff, future)
    return [cutoff]
