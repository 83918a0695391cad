"""What a worker does for any task: open a scratch database, work, and publish.

A task's folder is named after all that its result depends on, appears whole or not
at all, and never changes. So a task can run twice, or be killed at any point.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from dyncent_sql import settings
from dyncent_sql.cluster import catalog, parquet, results
from dyncent_sql.errors import DyncentError
from dyncent_sql.schema.opening import open_session
from dyncent_sql.settings import show_local_times
from dyncent_sql.store import sources
from dyncent_sql.store.session import Reporter, Session, explain

DRAFT = "draft-"


@dataclass(frozen=True)
class Step:
    """One kind of task. `work(session, folder, *arguments)` returns plain data.

    The scratch database has the analyst's settings. If `informed`, it is a copy of
    the analyst's, with the same views of shared files. Whatever it adds to the cache
    is then saved.
    """

    name: str
    label: str
    work: Callable[..., Any]
    informed: bool = True


@dataclass(frozen=True)
class Briefing:
    """The analyst's database as tasks get it: its small tables, saved in a folder."""

    folder: Path
    tables: list[str]
    file_name: str
    release: str


@dataclass(frozen=True)
class Done:
    folder: Path
    result: Any
    notes: list[str]
    settings: dict[str, str | None]


def release() -> str:
    return (
        f"{version('dyncent-sql')} (SQL {sources.digest()}, "
        f"DuckDB {duckdb.__version__})"
    )


def brief(session: Session, step: Step, folder: Path) -> Briefing:
    tables = []
    if step.informed:
        own = [name for (name,) in session.run("cluster/list_tables").fetchall()]
        tables = [
            name for name in own if session.value(f"from {name} select 1 limit 1")
        ]
    for table in ["settings", *tables]:
        parquet.save(session, table, folder)
    name = session.path.name if session.path else "memory.duckdb"
    return Briefing(folder, tables, name, release())


def perform(
    step: Step,
    briefing: Briefing,
    folder: Path,
    arguments: tuple[Any, ...],
    scratch: str,
    **limits: Any,
) -> Done:
    """Do a task, unless its folder is there already."""
    if briefing.release != release():
        raise DyncentError(
            f"A worker has dyncent {release()}, and this machine {briefing.release}.\n"
            "Install the same release on every machine."
        )
    if not briefing.folder.exists():
        raise DyncentError(
            f"A worker cannot see {briefing.folder.parents[2]}.\nPut the database, or "
            "--shared, on storage that every machine mounts at the same path."
        )
    if not folder.exists():
        notes = _Notes()
        with (
            TemporaryDirectory(dir=scratch) as private,
            closing(
                open_session(
                    Path(private) / briefing.file_name,
                    create=True,
                    reporter=notes,
                    **limits,
                )
            ) as session,
            _publishing(folder) as draft,
        ):
            result = _work(session, step, briefing, draft, arguments)
            outcome = [result, notes.texts, settings.read(session)]
            (draft / "done.json").write_text(json.dumps(outcome))
    return done_in(folder)


def done_in(folder: Path) -> Done:
    return Done(folder, *json.loads((folder / "done.json").read_text()))


def _work(
    session: Session, step: Step, briefing: Briefing, draft: Path, arguments: tuple
) -> Any:
    try:
        with session.transaction():
            session.run("cluster/begin_task")
            for table in ["settings", *briefing.tables]:
                parquet.add(session, table, [briefing.folder])
            for table in catalog.shared_tables(session):
                parquet.show(session, table, catalog.folders_of(session, table))
            if step.informed:
                results.show(session)
        show_local_times(session)
        with results.saving(session, draft) if step.informed else nullcontext():
            result = step.work(session, draft, *arguments)
    except duckdb.Error as error:
        raise explain(error) or error from None
    return result


@contextmanager
def _publishing(folder: Path) -> Iterator[Path]:
    """A draft that becomes the folder. Of two runs of a task, the first wins."""
    with TemporaryDirectory(dir=folder.parent, prefix=DRAFT) as private:
        draft = Path(private) / folder.name
        draft.mkdir()
        yield draft
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():
                raise


class _Notes(Reporter):
    def __init__(self) -> None:
        self.texts: list[str] = []

    def note(self, text: str) -> None:
        self.texts.append(text)
