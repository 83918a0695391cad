"""Which forecast is asked for, and where its lists, record and reasons are."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast.models import BASELINE, MODELS, SO_FAR, sees_future
from dyncent_sql.forecast.task import Task
from dyncent_sql.graph.slicing import require_events
from dyncent_sql.store.session import Session

_FURTHEST = 1000


@dataclass(frozen=True)
class Question:
    """`task` is done in the interval `origin_id`."""

    task: Task
    origin_id: int
    passed: float
    micros: int
    moment: str
    data_ends: str | None
    """When, if that is well before the moment."""
    is_standing: bool
    """It is the forecast that is stored, and that `run` and the report give."""

    @property
    def interval_id(self) -> int:
        return self.origin_id + self.task.ahead


@dataclass(frozen=True)
class Answer:
    """The names of its relations."""

    lists: str = "internal.calibrated_lists"
    records: str = "internal.complete_records"
    terms: str = "internal.list_terms"
    weights: str = "internal.list_weights"


_STANDING = Answer(*(f"internal.standing_{name}" for name in vars(Answer())))


def question(
    session: Session, at: str | date | None = None, ahead: int | None = None
) -> Question:
    """By default as of the newest event, for its interval or, late in it, the next."""
    if ahead is not None and ahead not in range(_FURTHEST + 1):
        raise DyncentError(
            f"--ahead cannot be {ahead!r}: it is a number of intervals, from 0 for "
            f"the one under way to {_FURTHEST:,}."
        )
    require_events(session)
    [row] = session.run(
        "forecast/locate", at=None if at is None else str(at)
    ).fetchall()
    origin_id, passed, cut, micros, usual, is_whole, has_past, moment, data_ends = row
    if not has_past:
        raise DyncentError(
            f"No event precedes {moment}, so there is nothing to forecast from. Give "
            "a later --at; `dyncent status` shows the period."
        )
    if at is not None:
        usual, is_whole = int(passed > 0.5), False
    steps = usual if ahead is None else int(ahead)
    task = Task(cut, steps)
    if is_whole and steps >= usual:
        task, origin_id = Task(0, steps - usual), origin_id + usual
    is_standing = at is None and steps == usual
    return Question(task, origin_id, passed, micros, moment, data_ends, is_standing)


def stand(
    session: Session, asked: Question, models: list[str], measures: list[str]
) -> Answer:
    """Bring the backtests up to date, and the standing forecast, which is `asked`."""
    names = [
        f"backtests/{m}/{each}" for m in models if m != SO_FAR for each in measures
    ]
    if not asked.task.is_start:
        models = [m for m in (*models, asked.task.baseline) if not sees_future(m)]
        names += [f"standing/{m}/{each}" for m in models for each in measures]
    ensure(session, "graph_stats", *names)
    return Answer() if asked.task.is_start else _STANDING


@contextmanager
def answered(
    session: Session, asked: Question, model: str, measures: list[str]
) -> Iterator[Answer]:
    """Any forecast but the standing one is stored nowhere."""
    from dyncent_sql.forecast.replaying import replay_task

    models = list(dict.fromkeys([BASELINE, asked.task.baseline, model]))
    if asked.is_standing:
        yield stand(session, asked, models, measures)
        return
    reads = (
        "scores/{measure}",
        *(() if MODELS[model].takes_task else MODELS[model].reads),
    )
    names = (name.format(measure=each) for name in reads for each in measures)
    ensure(session, "graph_stats", *(name for name in names if "/" in name))
    with ExitStack() as stack:
        tables = {
            name: stack.enter_context(session.temporary("forecast/no_rows", like=like))
            for name, like in vars(_STANDING).items()
        }

        def store(table: str, rows: Any, /, **params: Any) -> None:
            session.insert(tables[table.removeprefix("standing_")], rows, **params)

        wanted = dict.fromkeys(models, measures)
        replay_task(session, asked.task, asked.origin_id, wanted, store)
        yield Answer(**tables)
