"""Handing tasks to Dask, which schedules them and repeats those of a lost worker."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from dyncent_sql import settings
from dyncent_sql.cluster import catalog, results, tasks
from dyncent_sql.cluster.tasks import Done, Step
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.resources import LEAST_MEMORY
from dyncent_sql.store.session import Session

if TYPE_CHECKING:
    from distributed import Client

_MEMORY_SHARE = 0.6
"""Of a worker's limit. Dask pauses a worker at 80% and kills it at 95%."""


@dataclass
class Cluster:
    """The workers, the analyst's database, and its folder on shared storage."""

    client: "Client"
    session: Session
    root: Path
    is_local: bool
    repeats: int = 0
    """How many rows the last partitioning met in more than one file."""
    waiting: int = 0
    """How many posts it found whose parents are not loaded."""
    _visited: set[Path] = field(default_factory=set)

    @property
    def slots(self) -> int:
        """How many tasks can run at once."""
        return max(1, sum(self.client.nthreads().values()))

    def map(self, step: Step, basis: Any, arguments: Sequence[tuple]) -> list[Done]:
        """One task for each of the arguments. `basis` is all else that they read."""
        folder = self.folder_of(step, basis, arguments)
        self._visited.add(folder)
        places = [folder / f"{number:05}" for number in range(len(arguments))]
        done = self.run(step, dict(zip(places, arguments, strict=True)))
        if step.informed:
            self._take_in(done)
        return done

    def _take_in(self, done: list[Done]) -> None:
        """What tasks have done to their copies of the database."""
        for note in dict.fromkeys(note for each in done for note in each.notes):
            self.session.note(note)
        for name, value in done[0].settings.items():
            settings.suggest(self.session, name, value)
        results.adopt(self.session, [each.folder for each in done])

    def folder_of(self, step: Step, *basis: Any) -> Path:
        digest = hashlib.sha256(repr(basis).encode()).hexdigest()
        return self.root / f"{step.name}-{digest[:16]}"

    def run(self, step: Step, wanted: dict[Path, tuple]) -> list[Done]:
        """Have each folder made from its arguments."""
        from distributed import as_completed

        for folder in wanted:
            folder.parent.mkdir(parents=True, exist_ok=True)
        limits = self._local_limits(len(wanted)) if self.is_local else None
        with (
            self.drafting() as private,
            self.session.progress(step.label, len(wanted)) as advance,
        ):
            told = private / "briefing"
            told.mkdir()
            briefing = tasks.brief(self.session, step, told)
            futures = [
                self.client.submit(
                    _perform,
                    _Order((step, briefing, *task), limits, len(wanted) == 1),
                    key=f"{step.name}-{uuid4().hex}",
                )
                for task in wanted.items()
            ]
            try:
                for future in as_completed(futures, loop=self.client.loop):
                    _outcome(future, step)
                    advance(1)
                return [_outcome(future, step) for future in futures]
            finally:
                for future in futures:
                    future.release()

    @contextmanager
    def drafting(self) -> Iterator[Path]:
        """A temporary folder that workers can read, though they be other users."""
        self.root.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self.root, prefix=tasks.DRAFT) as private:
            Path(private).chmod(self.root.stat().st_mode)
            yield Path(private)

    def tidy(self, used_before: set[Path]) -> None:
        """Delete what this database has made or used, and no longer points to."""
        results.show(self.session)
        in_use = catalog.steps_in_use(self.session)
        drafts = [
            draft
            for folder in (self.root, *in_use)
            for draft in folder.glob(f"{tasks.DRAFT}*")
        ]
        for folder in [*(self._visited | used_before) - in_use, *drafts]:
            shutil.rmtree(folder, ignore_errors=True)

    def _local_limits(self, count: int) -> dict[str, Any]:
        """A task's part of this command's --memory-limit and --threads."""
        resources, sharing = self.session.resources, min(count, self.slots)
        return {
            "memory_limit": _amount(resources.memory / sharing),
            "threads": max(1, resources.threads // sharing),
        }


@dataclass(frozen=True)
class _Order:
    """A task in one object, so that Dask looks for no keys or futures inside it."""

    task: tuple[Any, ...]
    limits: dict[str, Any] | None
    is_alone: bool


def _perform(order: _Order) -> Done | DyncentError:
    """Runs on a worker. A message is returned, since Dask logs what is raised."""
    from distributed import get_worker

    worker = get_worker()
    memory, threads = worker.memory_manager.memory_limit, worker.state.nthreads
    sharing = 1 if order.is_alone else threads
    limits = order.limits or {
        "memory_limit": memory and _amount(_MEMORY_SHARE * memory / sharing),
        "threads": threads // sharing,
    }
    step, briefing, folder, arguments = order.task
    try:
        return tasks.perform(
            step, briefing, folder, arguments, worker.local_directory, **limits
        )
    except DyncentError as error:
        return DyncentError(str(error))


def _amount(memory: float) -> str:
    return f"{max(memory, LEAST_MEMORY) / 1e6:.0f}MB"


def _outcome(future: Any, step: Step) -> Done:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    again = "Finished tasks are kept: run the command again to go on"
    try:
        outcome = future.result()
    except KilledWorker:
        raise DyncentError(
            f"{step.label}: every worker that tried one task died, most likely for "
            f"lack of memory.\n{again}, with larger workers or a shorter --interval."
        ) from None
    except CancelledError:
        raise DyncentError(f"The scheduler has gone away.\n{again}.") from None
    if isinstance(outcome, DyncentError):
        raise outcome
    return outcome
