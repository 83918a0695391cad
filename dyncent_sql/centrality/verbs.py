"""`compute` and `top` as methods of `Database`."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.filters import Where
from dyncent_sql.centrality.top import top_list
from dyncent_sql.verbs import Verbs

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

    def top(
        self,
        measure: str | None = None,
        at: str | date | None = None,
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
