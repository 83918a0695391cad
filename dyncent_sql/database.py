"""The Python API: the command's verbs as methods that return DataFrames."""

from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.centrality.verbs import CentralityVerbs
from dyncent_sql.diffusion.verbs import DiffusionVerbs
from dyncent_sql.errors import DyncentError
from dyncent_sql.explore.verbs import ExploreVerbs
from dyncent_sql.forecast import backtest as backtesting
from dyncent_sql.forecast import forecast as forecasting
from dyncent_sql.forecast.models import MODELS, SO_FAR
from dyncent_sql.groups.verbs import GroupVerbs
from dyncent_sql.ingest.options import take_read_options
from dyncent_sql.ingest.verbs import LoadVerbs
from dyncent_sql.job import Job
from dyncent_sql.links import predict
from dyncent_sql.links import sweep as sweeping
from dyncent_sql.nodes import describe
from dyncent_sql.report.verbs import ReportVerbs
from dyncent_sql.rising.verbs import RisingVerbs
from dyncent_sql.schema.changing import change_settings
from dyncent_sql.settings import own
from dyncent_sql.store.session import Params, Relation
from dyncent_sql.unloading import Named, unload
from dyncent_sql.verbs import verb

if TYPE_CHECKING:
    from pandas import DataFrame


class Database(
    LoadVerbs,
    CentralityVerbs,
    GroupVerbs,
    RisingVerbs,
    DiffusionVerbs,
    ReportVerbs,
    ExploreVerbs,
):
    """An open dyncent database. Get one from `dyncent_sql.connect`."""

    backtest = verb(backtesting.backtest)
    forecast = verb(forecasting.forecast)
    links = verb(predict.links)
    sweep = verb(sweeping.sweep)

    def run(
        self,
        *inputs: Any,
        report: str | PathLike[str] | None = None,
        measure: str | None = None,
        cluster: str | None = None,
        shared: str | PathLike[str] | None = None,
        query: str | None = None,
        post_texts: bool = True,
        **options: Any,
    ) -> "DataFrame":
        """The main job. Returns who is central now and who is expected next.

        It takes the options of `load`. The report goes beside the database, unless
        `report` names its place. With `cluster`, a Dask scheduler's address or "local",
        workers do the work and keep Parquet files beside the database, or in `shared`.
        With `post_texts=False` the report holds no text of any post.
        """
        beside = self.session.path and self.session.path.with_suffix(".html")
        folder = Path(shared) if shared else None
        job = Job(
            measure, Path(report) if report else beside, cluster, folder, post_texts
        )
        reading = take_read_options(options)
        return job.run(self.session, inputs, query, reading, options).lists().df()

    def node(
        self, *names: object, measure: str | None = None, part: str | None = None
    ) -> Any:
        """All that is known about these nodes, as a dict of DataFrames.

        Its keys are summary, places, contacts, attributes, forecast, bursts, posts and
        named_in. With one of them as `part`, that DataFrame alone is returned.
        """
        found = describe(self.session, names, measure, part)
        parts = {
            key: rows.select("* exclude (line)").df() for key, rows in found.items()
        }
        return parts.popitem()[1] if part else parts

    def unload(self, *loads: Named, cluster: str | None = None) -> "DataFrame":
        """Take loads back, by number, file or folder. Returns those that remain."""
        unload(self.session, loads, cluster)
        return self.session.query(self.session.own("from loads")).df()

    def add_measure(self, name: str, function: own.Function | None) -> None:
        """Put your function beside the built-in measures; None removes it.

        It takes a DataFrame of one graph's `source, target, weight`, and returns a
        Series of scores by node.
        """
        own.add(self.session, "measure", name, function, MEASURES)

    def add_model(self, name: str, function: own.Function | None) -> None:
        """Put your function beside the built-in forecast models; None removes it.

        It takes a DataFrame of one measure's `interval_start, node, score` before the
        interval to predict, and returns a Series of scores by node.
        """
        own.add(self.session, "model", name, function, [*MODELS, SO_FAR])

    def set(self, **settings: Any) -> "DataFrame":
        """Change the given settings, and return them all."""
        if settings:
            change_settings(self.session, settings)
        return self.session.query("from settings order by name").df()

    def status(self) -> "DataFrame":
        """What is pending or could not be computed."""
        return self.session.query("from status").df()

    def sql(self, query: str, params: Params = None, **tables: Any) -> Relation:
        """Run SQL. A query gives a DuckDB relation: call `.df()` or `.fetchall()`.

        A DataFrame that is passed by keyword is a table of that name in this query.
        """
        if self.session.complete:
            self.session.mark_complete()
        with ExitStack() as stack:
            for name, table in tables.items():
                if self.session.run("schema/is_taken", name=name).fetchall():
                    raise DyncentError(
                        f'The database has a "{name}" already, and every view that '
                        "reads it would get yours. Pass yours under another name."
                    )
                stack.enter_context(self.session.showing(name, table))
            rows = self.session.query(query, params)
            return rows.materialize() if tables and rows is not None else rows

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
