"""The forecast models that take a measure on a graph of predicted links."""

from collections.abc import Iterator

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.centrality.scoring import rank_edges
from dyncent_sql.store.session import Session


def predicted(
    name: str, session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    """The measures on the pairs that a link model names: `learned_links` or `sgd`."""
    query, model = "links/predicted_graphs", name.removesuffix("_links")
    return _top_lists(session, query, measures, interval_ids, model=model)


def homophily_oracle(
    session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    """The measures on the interval's own new pairs of known nodes. Not a forecast."""
    return _top_lists(session, "links/homophily_graphs", measures, interval_ids)


def _top_lists(
    session: Session, query: str, measures: list[str], ids: list[int], **given: str
) -> Iterator[Columns]:
    top_k = session.value("select top_k from internal.config")
    with session.temporary(query, interval_ids=ids, **given) as graphs:
        for ends in session.run("links/list_batches", graphs=graphs).fetchall():
            batch = f"from {graphs} where interval_id between ? and ?"
            yield rank_edges(session, session.arrays(batch, ends), measures, top_k)
