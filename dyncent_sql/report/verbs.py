"""`report` and `chart` as methods of `Database`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dyncent_sql.report import assets
from dyncent_sql.report.render import write_report
from dyncent_sql.verbs import Verbs

if TYPE_CHECKING:
    from dyncent_sql.report.notebook import Chart


class ReportVerbs(Verbs):
    def report(
        self,
        out: str | os.PathLike[str] | None = None,
        *,
        sections: str | Iterable[str] | None = None,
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
