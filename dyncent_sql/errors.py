"""The errors that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class DyncentError(Exception):
    """A problem the user can fix. The message names the cause and the way out."""


class ReadOnly(DyncentError):
    """The database is open read-only, and this step has to write to it."""

    def __init__(self) -> None:
        super().__init__(
            "This needs to store results, but the database is open read-only.\n"
            "Open it for writing, or first ask the same where it can be written."
        )


class Locked(DyncentError):
    """Another program has the database open."""


class NoRoom(DyncentError):
    """A model would need more memory than the limit allows."""


class Undefined(Exception):
    """A measure has no value on this graph. The message says why."""


def unknown(what: str, name: str, known: Iterable[str]) -> DyncentError:
    """The error for a mistyped name, with the nearest known ones."""
    names = list(known)
    by_case = {each.lower(): each for each in names}
    nearest = [by_case[each] for each in get_close_matches(name.lower(), by_case)]
    if nearest:
        hint = f" Did you mean {' or '.join(nearest)}?"
    else:
        hint = f" Choose from: {', '.join(names)}." if 0 < len(names) <= 30 else ""
    return DyncentError(f'There is no {what} "{name}".{hint}')
