"""Options that take several names out of a known set."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from dyncent_sql.errors import unknown
from dyncent_sql.settings import listed, own

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session

Names = str | Iterable[str] | None
"""A list of names, "a,b", "all", or None for the default."""


def choose(
    what: str, given: Names, known: Collection[str], default: Iterable[str]
) -> list[str]:
    """The names that a user asked for, in any letter case, each once."""
    names = listed(name.lower() for name in listed(given or ()) or default)
    if "all" in names:
        return list(known)
    for name in names:
        if name not in known:
            raise unknown(what, name, known)
    return names


def choose_with_own(
    session: "Session | None",
    kind: own.Kind,
    given: Names,
    known: Collection[str],
    default: Iterable[str],
) -> list[str]:
    """With a session, a researcher's functions count too. By default, and in "all",
    only those that are at hand."""
    stored, at_hand = own.names(session, kind) if session else ([], [])
    is_all = "all" in (name.lower() for name in listed(given or ()))
    extra = at_hand if is_all else stored
    return choose(kind, given, [*known, *extra], [*default, *at_hand])
