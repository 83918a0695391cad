"""`export` and the graph objects as methods of `Database`."""

import os
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from dyncent_sql.explore import objects
from dyncent_sql.explore.export import export
from dyncent_sql.explore.network import Measures, Time, exporting, network_of
from dyncent_sql.schema.one_off import one_off
from dyncent_sql.verbs import Verbs


class ExploreVerbs(Verbs):
    def export(self, out: str | os.PathLike[str], **options: Any) -> Path:
        """Write GEXF, GraphML, CSV or Parquet, going by the file's name.

        The options are those of `dyncent export`: format, measures, at, top,
        relation, query, overwrite, and settings for this file alone.
        """
        return export(self.session, out, **options)

    def to_networkx(
        self, at: Time = None, measures: Measures = None, **settings: Any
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
