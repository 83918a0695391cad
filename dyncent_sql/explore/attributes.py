"""The nodes' attributes, as columns of an export."""

from collections.abc import Iterable
from typing import NamedTuple

from dyncent_sql.store.session import Session


class Attribute(NamedTuple):
    key: str
    """Fit for an XML id."""
    title: str
    kind: str
    """boolean, long, double or string"""


def attributes_of(session: Session, taken: Iterable[str]) -> dict[str, Attribute]:
    """By name. One that is called like a column in `taken` gets a longer title."""
    kinds = dict(session.run("explore/attribute_types").fetchall())
    used, found = {*taken}, {}
    for number, (name, kind) in enumerate(kinds.items()):
        title = name
        while title in used:
            title += "_attribute"
        used.add(title)
        found[name] = Attribute(f"attribute{number}", title, kind)
    return found
