"""`load` and `label` as methods of `Database`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.labels import attach_labels
from dyncent_sql.ingest.load import load
from dyncent_sql.ingest.options import ReadOptions, columns_text
from dyncent_sql.kernels.warm_up import warm_up
from dyncent_sql.verbs import Verbs

if TYPE_CHECKING:
    from pandas import DataFrame


class LoadVerbs(Verbs):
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
