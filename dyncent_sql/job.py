"""The main job: load, compute, backtest, forecast and report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.centrality.measures import chosen
from dyncent_sql.centrality.top import shown_measures, top_with_remarks
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast import models as model_registry
from dyncent_sql.forecast.answers import question, stand
from dyncent_sql.forecast.forecast import tell
from dyncent_sql.forecast.models import DEFAULT
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.load import load
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.kernels.warm_up import warm_up
from dyncent_sql.report.render import check_destination, write_report
from dyncent_sql.store.session import Relation, Session


@dataclass
class Summary:
    """Who led, who leads now, who is expected next, and whether to rely on that."""

    period: Relation
    now: Relation
    remarks: list[str]
    next: Relation
    record: Relation
    baseline: str
    verdict: list[str]
    report: Path | None

    def lists(self) -> Relation:
        """Both lists as one table."""
        shared = "measure, interval_start, rank, node, side, label, score"
        firmness = "place, events, senders, rank_low, rank_high"
        now = f"'now' as list, {shared}, rank_change, null as chance, {firmness}"
        now += ", null as expected, null as low, null as high"
        coming = f"'next', {shared}, null, chance{', null' * 5}, expected, low, high"
        both = self.now.select(now).union(self.next.select(coming))
        return both.order("list desc, rank")


@dataclass
class Job:
    """What to tell about the data, and where: on this machine, or on a `cluster`."""

    measure: str | None = None
    report: Path | None = None
    cluster: str | None = None
    shared: Path | None = None
    post_texts: bool = True

    def prepare(self, session: Session) -> None:
        """Refuse, before anything is stored, what would fail at the end."""
        if self.measure and len(chosen(self.measure, session)) != 1:
            raise DyncentError("Name one --measure.")
        if self.cluster is None:
            if self.shared:
                raise DyncentError("--shared is for a cluster. Add --cluster ADDRESS.")
            warm_up()
        if self.report is None:
            return
        if session.path and self.report.resolve() == session.path.resolve():
            raise DyncentError("The report and the database need different names.")
        check_destination(self.report)

    def run(
        self,
        session: Session,
        inputs: Sequence[Data],
        query: str | None,
        options: ReadOptions,
        settings: dict[str, Any],
    ) -> Summary:
        self.prepare(session)
        if self.cluster is None:
            load(session, inputs, query, options, settings)
            return self.analyse(session)

        from dyncent_sql.cluster import connecting, executor, loading

        sources = loading.find_files(session, inputs, query)
        with connecting.connected(session, self.cluster, self.shared) as cluster:
            loading.load(cluster, sources, options, settings)
            return self.analyse(session, partial(executor.write_report_on, cluster))

    def analyse(
        self, session: Session, write: Callable[..., Path] | None = None
    ) -> Summary:
        [measure] = measures = shown_measures(session, self.measure)
        write = write or partial(write_report, session)
        models = model_registry.chosen(None, session)
        asked, every = (
            question(session),
            dict.fromkeys([*chosen(None, session), measure]),
        )
        answer = stand(session, asked, models, list(every))
        ensure(session, "period_list")
        told = tell(session, asked, answer, [DEFAULT, *models], measures)
        return Summary(
            session.query(session.own("from period_leaders")).materialize(),
            *top_with_remarks(session, measures),
            told.rows,
            told.record,
            asked.task.baseline,
            [told.heading, *told.leaders, *told.verdicts],
            self.report
            and write(self.report, measure=measure, post_texts=self.post_texts),
        )
