"""The Python API: the command's verbs as methods that return DataFrames."""

import os
from collections.abc import Hashable, Mapping
from contextlib import ExitStack
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.filters import Where
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.centrality.top import top_list
from dyncent_sql.choices import Names
from dyncent_sql.diffusion.cascades import cascades
from dyncent_sql.diffusion.choices import MIN_DELAY
from dyncent_sql.diffusion.choices import MODELS as DELAY_MODELS
from dyncent_sql.diffusion.ego import ego, likely_followers
from dyncent_sql.diffusion.follows import follows, load_follows
from dyncent_sql.diffusion.hashtags import hashtags
from dyncent_sql.diffusion.infer import Method, infer
from dyncent_sql.diffusion.influence import influence
from dyncent_sql.diffusion.surges import bursts, events
from dyncent_sql.errors import DyncentError
from dyncent_sql.explore import objects
from dyncent_sql.explore.export import export
from dyncent_sql.explore.network import Time, exporting, network_of
from dyncent_sql.forecast.backtest import backtest
from dyncent_sql.forecast.forecast import forecast
from dyncent_sql.forecast.models import MODELS, SO_FAR
from dyncent_sql.groups.answers import grouping
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.labels import attach_labels
from dyncent_sql.ingest.load import load
from dyncent_sql.ingest.options import ReadOptions, columns_text, take_read_options
from dyncent_sql.job import Job
from dyncent_sql.kernels.warm_up import warm_up
from dyncent_sql.links.predict import links
from dyncent_sql.links.sweep import sweep
from dyncent_sql.nodes import describe
from dyncent_sql.report import assets
from dyncent_sql.report.render import write_report
from dyncent_sql.rising.windows import Length
from dyncent_sql.schema.changing import change_settings
from dyncent_sql.schema.one_off import one_off
from dyncent_sql.schema.opening import upgraded_copy
from dyncent_sql.settings import own
from dyncent_sql.store.session import Params, Relation, Session
from dyncent_sql.unloading import Named, unload
from dyncent_sql.verbs import on_own_connections, verb

if TYPE_CHECKING:
    from pandas import DataFrame

    from dyncent_sql.report.notebook import Chart


@on_own_connections("sql", "close")
class Database:
    """An open dyncent database. Get one from `dyncent_sql.connect`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._resources = ExitStack()

    @cached_property
    def _upgraded(self) -> Session:
        if self.session.outdated:
            return upgraded_copy(self.session, self._resources)
        return self.session

    forecast = verb(forecast)
    backtest = verb(backtest)
    links = verb(links)
    sweep = verb(sweep)
    cascades = verb(cascades)
    influence = verb(influence)
    bursts = verb(bursts)
    events = verb(events)
    hashtags = verb(hashtags)
    ego = verb(ego)
    likely_followers = verb(likely_followers)

    def run(
        self,
        *inputs: Any,
        report: str | os.PathLike[str] | None = None,
        measure: str | None = None,
        cluster: str | None = None,
        shared: str | os.PathLike[str] | None = None,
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

    def load(
        self,
        *inputs: Data,
        query: str | None = None,
        columns: str | Mapping[str, str | int] | None = None,
        bipartite: bool = False,
        time_format: str | None = None,
        encoding: str | None = None,
        skip_bad_rows: bool = False,
        replace: bool = False,
        add: bool = False,
        **settings: Any,
    ) -> "DataFrame":
        """Add files, folders, globs, DataFrames or a query's rows: all or nothing.

        `columns` is like `"source=1,target=2,time=4"` or `{"source": "from"}`.
        `replace` or `add` says what a changed file of the same name means.
        Further keywords are settings, such as `interval="6h"`. Returns one row
        per input, which says how it was read and where its rows went.
        """
        warm_up("pandas")
        roles = columns_text(columns)
        options = ReadOptions(
            roles, bipartite, time_format, encoding, skip_bad_rows, replace, add
        )
        tallies = load(self.session, inputs, query, options, settings)

        import pandas

        return pandas.DataFrame(
            asdict(tally) | {"understood": "; ".join(tally.understood)}
            for tally in tallies
        )

    def label(
        self,
        data: Data,
        columns: str | None = None,
        side: str | None = None,
        encoding: str | None = None,
    ) -> "DataFrame":
        """Attach a file's or DataFrame's labels, and its other columns as attributes.

        Returns the labelled nodes. The attributes are in the view `node_attributes`.
        """
        attach_labels(self.session, data, columns, side, encoding)
        return self.session.query(
            "select node, side, label from nodes where label is not null order by all"
        ).df()

    def compute(
        self,
        measures: Names = None,
        sample: int | str | None = None,
    ) -> "DataFrame":
        """Score what is pending, and return what `status` still has to say."""
        compute(self.session, measures, sample)
        return self.session.query("from status").df()

    def top(
        self,
        measure: str | None = None,
        at: Time = None,
        *,
        top: int | None = None,
        where: Where = None,
        posts: bool = False,
        **settings: Any,
    ) -> "DataFrame":
        """An interval's top list with rank changes; by default the current one.

        `top` is its length, and `where` picks nodes by attribute, as in "type=player".
        `posts` adds the post behind each row.
        Settings, such as `kinds` or `exclude`, hold for this answer alone.
        """
        with top_list(self.session, measure, at, top, where, posts, **settings) as rows:
            return rows.df()

    def groups(
        self,
        by: str | None = None,
        *,
        show: str = "groups",
        measure: str | None = None,
        top: int = 20,
        **settings: Any,
    ) -> "DataFrame":
        """The `top` largest communities, or the groups that an attribute forms.

        `show` is "groups", "flows", "bridges" or "intervals". Settings, such as
        `kinds` or `exclude`, hold for this answer alone.
        """
        with grouping(self.session, by, measure, top, **settings) as found:
            return found.rows(show).df()

    def rising(
        self,
        past: Length | None = None,
        future: Length | None = None,
        *,
        at: Time | int = None,
        backtest: bool = False,
        sweep: str | None = None,
        **options: Any,
    ) -> "DataFrame":
        """Who is rising; with `backtest` or `sweep`, how well each model tells.

        The other options are those of `dyncent rising`: model or models, risers, top,
        n, cutoffs, seed, windows, pbp_lambda, tbp_gamma and damping.
        """
        from dyncent_sql.rising.request import answer

        given = {"past": past, "future": future, "at": at}
        with answer(self.session, backtest, sweep, **given, **options) as rows:
            return rows.df()

    def follows(
        self, file: Data | None = None, at: Time = None, **reading: Any
    ) -> "DataFrame":
        """Add a follow list, if one is given, and return the follower graph.

        Further keywords are reader options, as in `load`.
        """
        if file is not None:
            load_follows(self.session, file, ReadOptions(**reading))
        return follows(self.session, at).df()

    def infer(
        self,
        cascades: Data | None = None,
        model: str = DELAY_MODELS[0],
        window: str | None = None,
        min_delay: str = MIN_DELAY,
        half_life: str | None = None,
        every: str | None = None,
        measures: Names = None,
        **reading: Any,
    ) -> "DataFrame":
        """Fill and return `transmission_rates`; with `measures`, return top lists.

        `cascades` has the columns cascade, node and time; by default the stored
        retweets are used. Further keywords are reader options, as in `load`.
        """
        method = Method(model, window, min_delay, half_life, every)
        options = ReadOptions(**reading)
        return infer(self.session, cascades, method, measures, options).df()

    def report(
        self,
        out: str | os.PathLike[str] | None = None,
        *,
        sections: Names = None,
        template: str | os.PathLike[str] | None = None,
        measure: str | None = None,
        title: str | None = None,
        post_texts: bool = True,
    ) -> Path:
        """Write the HTML report, by default beside the database, and return where.

        With `post_texts=False` it holds no text of any post.
        """
        return write_report(
            self.session,
            out,
            sections=sections,
            template=template,
            measure=measure,
            title=title,
            post_texts=post_texts,
        )

    def chart(self, name: str, **choices: Any) -> "Chart":
        """A chart of the report, such as `chart("bump", measure="in_degree")`."""
        from dyncent_sql.report.notebook import Chart

        return Chart(self.session, name, choices)

    def charts(self) -> list[str]:
        """The names that `chart` takes."""
        return assets.chart_names()

    def export(self, out: str | os.PathLike[str], **options: Any) -> Path:
        """Write GEXF, GraphML, CSV or Parquet, going by the file's name.

        The options are those of `dyncent export`: format, measures, at, top,
        relation, query, overwrite, and settings for this file alone.
        """
        return export(self.session, out, **options)

    def to_networkx(
        self, at: Time = None, measures: Names = None, **settings: Any
    ) -> Any:
        """An interval's graph with its scores; by default the current one.

        Settings, such as `kinds` or `window`, hold for this graph alone.
        """
        with (
            exporting(self.session, settings) as own,
            network_of(own, measures, at) as network,
        ):
            return objects.to_networkx(network)

    def to_scipy(self, at: Time = None, **settings: Any) -> tuple[Any, list[Hashable]]:
        """An interval's adjacency matrix, sources by row, and each row's node."""
        with (
            one_off(self.session, settings) as own,
            network_of(own, "in_degree", at) as network,
        ):
            return objects.to_scipy(network)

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

    def close(self) -> None:
        with self._resources:
            self.session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
