"""One of the report's charts, for a notebook."""

from html import escape
from typing import Any

from dyncent_sql.errors import DyncentError
from dyncent_sql.report.charts import drawing
from dyncent_sql.report.page import Page
from dyncent_sql.report.queries import Queries
from dyncent_sql.report.scope import scope_of
from dyncent_sql.store.session import Session

_AROUND_THE_PLOT = 170
"""Pixels for a chart's legend and axis, and the line that opens its SQL."""


class Chart:
    """A notebook shows it, offline. `spec` is its Vega-Lite with the data inside."""

    def __init__(self, session: Session, name: str, choices: dict[str, Any]) -> None:
        measure, node = choices.pop("measure", None), choices.get("node")
        if node is not None:
            [(_, node, _)] = session.run("links/find_node", name=str(node)).fetchall()
            choices["node"] = node
        elif name in ("score_history", "rank_history"):
            raise DyncentError(f'{name} is of one node. Name it, as in node="alice".')
        queries = Queries(session, scope_of(session, measure, wanted=node))
        found = drawing(queries, name, choices)
        self.spec = found.with_data()
        self.sql = "\n\n".join(rows.sql for rows in found.sources.values())
        self.html = Page(queries).render("chart.html", name=name, choices=choices)

    def _repr_html_(self) -> str:
        return (
            '<iframe sandbox="allow-scripts allow-downloads" '
            'width="100%" style="border: 0" '
            f'height="{self.spec["height"] + _AROUND_THE_PLOT}" '
            f'title="{escape(self.spec["description"])}" '
            f'srcdoc="{escape(self.html)}"></iframe>'
        )
