"""Counting many events: both passes over them are shared out among the workers."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

from dyncent_sql import settings
from dyncent_sql.cache.relations import storage
from dyncent_sql.cache.work import Work
from dyncent_sql.cluster import catalog, parquet
from dyncent_sql.cluster.partitions import plan
from dyncent_sql.cluster.tasks import Step, release
from dyncent_sql.cluster.workers import Cluster
from dyncent_sql.graph import choosing, slicing
from dyncent_sql.store.session import Session

_COUNTS = storage("event_counts")


def count_events(cluster: Cluster, work: Work) -> None:
    def choose(session: Session) -> None:
        if choosing.free_settings(session):
            parts = [(each,) for each in catalog.folders_of(session, "edges")]
            surveys = cluster.map(SURVEY, basis_of(session), parts)
            cluster.map(CHOOSE, None, [([each.folder for each in surveys],)])

    def count(session: Session, work: Work) -> None:
        done = cluster.map(COUNT, basis_of(session), plan(cluster))
        session.execute(f"delete from {_COUNTS}")
        parquet.add(session, _COUNTS, [each.folder for each in done])

    work.run(cluster.session, partial(slicing.count_events, choose=choose, count=count))


def basis_of(session: Session) -> tuple[object, ...]:
    """All that the counts follow from."""
    labels = [catalog.label_of(session, each) for each in ("nodes", "edges")]
    return labels, settings.read(session), choosing.free_settings(session), release()


def _survey(session: Session, folder: Path, partition: Path) -> None:
    parquet.show(session, "edges", [partition])
    with choosing.timeline_of(session) as timeline:
        parquet.save(session, timeline, folder, "timeline")


def _choose(session: Session, folder: Path, surveys: list[Path]) -> None:
    parquet.peek(session, "timeline", "timeline", surveys)
    choosing.choose_settings(session, lambda _: nullcontext("timeline"))


def _count(session: Session, folder: Path, since: int, until: int) -> None:
    with session.temporary("cluster/count_span", since=since, until=until) as counts:
        parquet.save(session, counts, folder, _COUNTS)


SURVEY = Step("timeline", "Surveying events", _survey)
CHOOSE = Step("choice", "Choosing the interval", _choose)
COUNT = Step("counts", "Counting events", _count)
