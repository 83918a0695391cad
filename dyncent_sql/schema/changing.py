"""Changing the data or the settings, all or nothing."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unicodedata import normalize

from dyncent_sql import settings
from dyncent_sql.cache.ensure import ensure
from dyncent_sql.errors import DyncentError, unknown
from dyncent_sql.settings import show_local_times
from dyncent_sql.store.session import Session


@contextmanager
def changing(session: Session, changes: dict[str, Any]) -> Iterator[None]:
    """One transaction that stores settings, runs the body and counts the events."""
    try:
        with session.transaction():
            settings.store(session, changes)
            show_local_times(session)
            if changes.get("since") or changes.get("until"):
                _check_period(session)
            yield
            ensure(session, "event_counts")
            if changes.get("kinds"):
                _check_kinds(session)
            if changes.get("exclude") is not None:
                _check_excluded(session)
    finally:
        session.mark_complete()
        show_local_times(session)


def change_settings(session: Session, changes: dict[str, Any]) -> None:
    with changing(session, changes):
        pass


def _check_period(session: Session) -> None:
    if session.value("select span_from >= span_to from internal.bounds") and not any(
        settings.is_suggested(session, name) for name in ("since", "until")
    ):
        raise DyncentError("--since must come before --until. Nothing was changed.")


def _check_kinds(session: Session) -> None:
    """Point out a kind that no event has: it is most often a slip of spelling."""
    kinds = [kind for (kind,) in session.run("graph/stored_kinds").fetchall()]
    missing = session.run("graph/missing_kinds", stored=kinds).fetchall()
    for (kind,) in missing if kinds else []:
        if not kind.endswith("_influence"):
            session.note(str(unknown("event of kind", kind, kinds)))


def _check_excluded(session: Session) -> None:
    found = set(session.rows("select typed from internal.excluded_nodes"))
    names = json.loads(settings.read(session)["exclude"] or "[]")
    if unmatched := [name for name in names if (normalize("NFC", name),) not in found]:
        session.note(
            f"Excluded names that no node has: {len(unmatched):,}, "
            f'such as "{unmatched[0]}".'
        )
