"""The main job, again and again, as its inputs grow."""

import time
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from typing import Any

from dyncent_sql.errors import DyncentError, Locked
from dyncent_sql.ingest.watcher import Watcher
from dyncent_sql.job import Job, Summary
from dyncent_sql.schema.changing import change_settings
from dyncent_sql.store.session import Reporter, Session


def watch(
    opener: Callable[[], AbstractContextManager[Session]],
    watcher: Watcher,
    job: Job,
    settings: dict[str, Any],
    every: float,
    reporter: Reporter,
) -> Generator[tuple[Session, Summary], None, None]:
    """Yield after each update, for ever. The database is open only until then."""
    with opener() as session:
        job.prepare(session)
        change_settings(session, settings)
    reporter.note("Looking for data...")
    is_behind, is_waiting = True, False
    while True:
        if watcher.look():
            try:
                with opener() as session:
                    is_waiting = False
                    is_behind = watcher.load(session) or is_behind
                    if is_behind and (summary := _analyse(job, session)):
                        is_behind = False
                        yield session, summary
                reporter.note("Watching. The database is free; Ctrl-C stops.")
            except Locked:
                if not is_waiting:
                    reporter.note("New data is waiting until the database is closed.")
                is_waiting = True
        time.sleep(every)


def _analyse(job: Job, session: Session) -> Summary | None:
    try:
        return job.analyse(session)
    except DyncentError as error:  # more data may mend it: no events so far, say
        session.note(str(error))
        return None
