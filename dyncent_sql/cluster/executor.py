"""The cache's work as tasks: each builds a run of intervals of one result."""

import shutil
from pathlib import Path
from typing import Any
from uuid import uuid4

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.relations import watched_tables
from dyncent_sql.cache.work import Work
from dyncent_sql.cluster import catalog, counting
from dyncent_sql.cluster.partitions import task_count
from dyncent_sql.cluster.tasks import Step, release
from dyncent_sql.cluster.workers import Cluster
from dyncent_sql.report.render import write_report
from dyncent_sql.store.session import Session
from dyncent_sql.store.writing import replacing


def execute(cluster: Cluster, work: Work) -> None:
    name = work.result.name
    if name == "event_counts":  # it finds the intervals, so there are none to share yet
        return counting.count_events(cluster, work)
    step = Step(name, f"Building {name.replace('_', ' ')}", _build)
    parts = [(work.part(ids).missing, work.inputs) for ids in _runs(cluster, work)]
    cluster.map(step, _basis(cluster.session, work), parts)


def write_report_on(cluster: Cluster, file: Path, **options: Any) -> Path:
    """Write the report on a worker, since it draws on events and full scores."""
    ensure(cluster.session, "class_counts")
    [done] = cluster.map(REPORT, uuid4().hex, [(options,)])
    with replacing(file) as draft:
        shutil.copyfile(done.folder / "report.html", draft)
    return file


def _runs(cluster: Cluster, work: Work) -> list[list[Any]]:
    """The intervals, cut into runs that read equally many events."""
    ids = work.interval_ids
    if len(ids) == 1 or work.result.recursive:
        return [ids]
    # A task that reads the past repeats some of the work of those before it.
    is_local = all(each.reach == "graph" for each in work.inputs.values())
    session = cluster.session
    with session.temporary("graph/graph_events_read") as graphs:
        events = session.value(
            f"select sum(events) from {graphs} where interval_id in ?", [ids]
        )
        count = task_count(cluster, events or 0) if is_local else cluster.slots
        runs = session.run("cluster/plan_runs", ids=ids, graphs=graphs, runs=count)
        return [run for (run,) in runs.fetchall()]


def _basis(session: Session, work: Work) -> tuple[Any, ...]:
    """All that a task's rows follow from, so that a finished one can be used again."""
    read = {name for inputs in work.inputs.values() for name in inputs.names}
    small = [
        session.value(f"select sum(hash(each)) from {table} as each")
        for table in watched_tables()
        if table.removeprefix("internal.") in read - {"tweets"}
    ]
    events = [catalog.label_of(session, each) for each in ("nodes", "edges")]
    return events, small, settings.read(session), release()


def _build(session: Session, folder: Path, missing: Any, inputs: Any) -> None:
    Work(missing, inputs).run(session)


def _render(session: Session, folder: Path, options: dict[str, Any]) -> None:
    write_report(session, folder / "report.html", **options)


REPORT = Step("report", "Writing the report", _render)
