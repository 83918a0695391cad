"""`compute` and `top` as methods of `Database`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.top import top
from dyncent_sql.verbs import Verbs, verb

if TYPE_CHECKING:
    from pandas import DataFrame


class CentralityVerbs(Verbs):
    def compute(
        self,
        measures: str | Iterable[str] | None = None,
        sample: int | str | None = None,
    ) -> "DataFrame":
        """Score what is pending, and return what `status` still has to say."""
        compute(self.session, measures, sample)
        return self.session.query("from status").df()

    top = verb(top)
