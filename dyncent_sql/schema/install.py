"""Putting this release's tables, views, macros and triggers into a database."""

import re

from dyncent_sql.cache.ledger import request
from dyncent_sql.cache.relations import generated
from dyncent_sql.cache.results import Variant, every_result
from dyncent_sql.errors import DyncentError
from dyncent_sql.settings import SETTINGS
from dyncent_sql.store import sources
from dyncent_sql.store.migration import migrating
from dyncent_sql.store.session import Session
from dyncent_sql.store.shared import is_shared
from dyncent_sql.store.sources import Definition
from dyncent_sql.text import quoted

FORMAT_VERSION = 2
"""Raise this, and migrate, whenever a stored table's columns or meaning change."""


def install(session: Session) -> None:
    """Create what is missing, and replace our own views and every cached result.

    What the user gave is left alone.
    """
    definitions = sources.in_order([*sources.definitions(), *generated()])
    with session.transaction(), migrating(session):
        session.run("schema/installed")
        for kind, name in session.run("schema/list_replaced").fetchall():
            session.execute(f"drop {kind} if exists {name}")
        definitions = _make_way(session, definitions)
        session.execute("delete from internal.installed")
        for definition in definitions:
            if not _is_trigger_on_view(session, definition):
                session.execute(definition.text)
                add_comments(session, definition)
        session.run(
            "schema/record_install",
            kinds=[
                "disposable " * ("disposable" in each.tags) + each.kind
                for each in definitions
                for _ in each.names
            ],
            names=[name for each in definitions for name in each.names],
            format_version=FORMAT_VERSION,
            digest=sources.digest(),
            settings=list(SETTINGS),
            defaults=[each.default for each in SETTINGS.values()],
        )
        for result in every_result():
            if result.standing:
                request(session, result.companions or [Variant(result.name)])


def _make_way(session: Session, definitions: list[Definition]) -> list[Definition]:
    """A table or view of the user's keeps its name, and our view goes elsewhere."""
    kinds = {each.name: each.kind for each in definitions}
    found = session.run("schema/names_taken", names=[*kinds], kinds=[*kinds.values()])
    taken = [name for (name,) in found.fetchall()]
    for name in taken:
        if kinds[name] != "view":
            raise DyncentError(
                f'This release has a {kinds[name]} "{name}", and {session.path} holds '
                "one of your own by that name.\nRename yours in the duckdb shell, then "
                "run the command again. Nothing was changed."
            )
        session.note(f"Your {name} keeps its name. dyncent's view is builtin.{name}.")
    session.displaced |= frozenset(taken)
    if session.displaced:
        session.execute("create schema if not exists builtin")
    return [Definition(session.own(each.text)) for each in definitions]


def _is_trigger_on_view(session: Session, definition: Definition) -> bool:
    """A cluster's Parquet files never change, so their views need no triggers."""
    table = re.search(r"\bafter \w+ on ([\w.]+)", definition.text)
    return bool(definition.kind == "trigger" and table and is_shared(session, table[1]))


def add_comments(session: Session, definition: Definition) -> None:
    comment, columns = definition.comments()
    if definition.kind == "trigger" or not comment:
        return
    name = definition.name
    session.execute(f"comment on {definition.kind} {name} is {quoted(comment)}")
    if definition.kind in ("table", "view") and "." not in name:
        columns = sources.common_columns() | columns
        for column in session.query(f"from {name}").columns:
            if column in columns:
                text = quoted(columns[column])
                session.execute(f'comment on column {name}."{column}" is {text}')
