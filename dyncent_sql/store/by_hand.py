"""Telling the changes that loads make from those that a user makes by hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from dyncent_sql.store import sources
from dyncent_sql.store.session import Session


@contextmanager
def by_loads(session: Session) -> Iterator[None]:
    """Within a transaction, make changes that are not noted as made by hand."""
    triggers = sources.definition_of("edges_inserted_by_hand")
    for name in triggers.names:
        session.execute(f"drop trigger if exists {name} on {name.partition('_')[0]}")
    yield
    session.execute(triggers.text)
