"""`groups` as a method of `Database`."""

from typing import TYPE_CHECKING, Any

from dyncent_sql.groups.answers import grouping
from dyncent_sql.verbs import Verbs

if TYPE_CHECKING:
    from pandas import DataFrame


class GroupVerbs(Verbs):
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
