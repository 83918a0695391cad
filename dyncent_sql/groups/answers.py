"""What `groups` shows of one grouping."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from dyncent_sql.cache.ensure import ensure, is_stored
from dyncent_sql.centrality.compute import compute
from dyncent_sql.centrality.top import shown_measures
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.graph.slicing import require_events
from dyncent_sql.schema.one_off import one_off
from dyncent_sql.settings import read as read_settings
from dyncent_sql.store.session import Relation, Session
from dyncent_sql.text import counted

COMMUNITY = "community"
TABLES = ("groups", "flows", "bridges", "intervals")


@dataclass(frozen=True)
class Grouping:
    """One way of grouping the study period's nodes, ready to be asked."""

    session: Session
    by: str
    measure: str
    most: int
    pairs: str
    members: str

    def rows(self, table: str) -> Relation:
        """One of TABLES."""
        if table not in TABLES:
            raise unknown("table", table, TABLES)
        asked = {name: value for name, value in vars(self).items() if name != "session"}
        with self.session.temporary(f"groups/show/{table}", **asked) as rows:
            return self.session.query(f"from {rows}").materialize()


@contextmanager
def grouping(
    session: Session,
    by: str | None = None,
    measure: str | None = None,
    top: int = 20,
    **settings: Any,
) -> Iterator[Grouping]:
    """The groups under these one-off settings. Read its rows before leaving.

    Communities that cannot be stored are found for this answer alone.
    """
    if top < 1:
        raise DyncentError(f"--top cannot be {top}: give 1 or more.")
    by = " ".join((by or COMMUNITY).lower().split())
    is_community = by in (COMMUNITY, "communities")
    by = COMMUNITY if is_community else by
    if is_community and not (session.may_store or is_stored(session, "communities")):
        # Any setting makes it a one-off question, which has a scratch database.
        settings["sign"] = settings.get("sign") or read_settings(session)["sign"]
    with ExitStack() as stack:
        own = stack.enter_context(one_off(session, settings))
        require_events(own)
        if is_community:
            ensure(own, "communities")
        measures = shown_measures(own, measure)
        if len(measures) > 1:
            raise DyncentError("Groups go by one measure: give --measure just one.")
        compute(own, measures)
        pairs = stack.enter_context(own.temporary("groups/list_pairs"))
        members = stack.enter_context(
            own.temporary("groups/show/members", by=by, pairs=pairs, most=top)
        )
        [counts] = own.run("groups/show/count", members=members).fetchall()
        if not counts[0]:
            raise _no_groups(own, by, pairs)
        own.note(_describe(own, by, top, *counts))
        yield Grouping(own, by, measures[0], top, pairs, members)


def _describe(
    session: Session, by: str, top: int, groups: int, nodes: int, grouped: int
) -> str:
    if by == COMMUNITY:
        fit = session.value("select modularity from internal.community_fit")
        kind = "communities" if groups > 1 else "community"
        text = f"{nodes:,} nodes form {groups:,} {kind}, with modularity {fit:z.2f}."
    else:
        text = (
            f"{grouped:,} of the {nodes:,} nodes have a value for {by}, "
            f"in {counted(groups, 'group')}."
        )
    if groups > top:
        text += f" All but the {top:,} largest are (other); --top shows more."
    return text


def _no_groups(session: Session, by: str, pairs: str) -> DyncentError:
    if not session.value(f"select count(*) from {pairs}"):
        return DyncentError("No event joins two nodes, so there are no groups.")
    known = dict(session.run("groups/show/attributes").fetchall())
    if by not in known:
        error = unknown("attribute", by, known)
        return DyncentError(f"{error} `dyncent label DB FILE` adds attributes.")
    if session.rows("from internal.node_groups where grouped_by = ? limit 1", [by]):
        return DyncentError(f'No node that has "{by}" has an edge in the graph.')
    nodes, values = known[by]
    return DyncentError(
        f'"{by}" has {values:,} different values among {nodes:,} nodes, so it forms '
        "no groups.\nChoose an attribute that nodes share, or leave out --by for "
        "communities."
    )
