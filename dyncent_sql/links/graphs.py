"""The forecast models that take a measure on a graph of predicted links."""

from collections.abc import Iterator

from dyncent_sql.backtest.loop import Columns
from dyncent_sql.centrality.scoring import rank_pairs
from dyncent_sql.links.kept import keep_predictions
from dyncent_sql.store.session import Session


def sgd(
    session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    """The measures on the pairs that the factor model scores highest."""
    keep_predictions(session, ["sgd"], interval_ids)
    session.run("links/slice_sgd", interval_ids=interval_ids)
    return _list_top_nodes(session, measures)


def homophily_oracle(
    session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    """The measures on the interval's own new pairs of known nodes. Not a forecast."""
    session.run("links/slice_homophily", interval_ids=interval_ids)
    return _list_top_nodes(session, measures)


def _list_top_nodes(session: Session, measures: list[str]) -> Iterator[Columns]:
    top_k = session.value("select top_k from internal.config")
    for first, last in session.run("links/list_batches").fetchall():
        session.run("links/slice_batch", first=first, last=last)
        yield rank_pairs(session, "link_batch", measures, top_k)
    session.execute("drop table link_graphs")
