"""A researcher's own measures and models.

The function lives in the session. The database has a setting for it, such as
"measure.reach", which its results read and which changes whenever it is added.
"""

import re
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal

from dyncent_sql.errors import DyncentError

if TYPE_CHECKING:
    from dyncent_sql.store.session import Session

Kind = Literal["measure", "model"]
Function = Callable[[Any], Any]

_COLUMNS = ("events", "senders", "id", "name", "label", "side", "weight")
"""These stand beside the measures, in a batch of scores or in an export."""


def add(
    session: "Session",
    kind: Kind,
    name: str,
    function: Function | None,
    taken: Collection[str],
) -> None:
    """With no function, remove it. Either way its stored results are retired."""
    if not re.fullmatch("[a-z][a-z0-9_]{0,59}", name):
        raise DyncentError(
            f'A {kind} cannot be named "{name}": use small letters, digits and "_".'
        )
    if name in (*taken, *_COLUMNS, "all") or name.endswith("_oracle"):
        raise DyncentError(f'The name "{name}" is dyncent\'s own. Choose another.')
    if function is not None and not callable(function):
        raise DyncentError(f'The {kind} "{name}" needs a function.')
    session.begin_change()
    setting = f"{kind}.{name}"
    if function is None:
        session.run("schema/remove_own", setting=setting, name=name)
        session.functions.pop(setting, None)
        return
    title = getattr(function, "__qualname__", type(function).__name__)
    stamp = f"{title}, added {datetime.now(UTC).isoformat()}"
    session.run("schema/store_setting", name=setting, value=stamp)
    session.functions[setting] = stamp, function


def names(session: "Session", kind: Kind) -> tuple[list[str], list[str]]:
    """Those that the database knows, and those whose function is at hand."""
    stored = dict(session.rows("from settings where name ^@ ?", [f"{kind}."]))
    for setting, (stamp, _) in session.functions.items():
        if setting.startswith(f"{kind}.") and stored.get(setting) != stamp:
            session.begin_change()  # another connection has put its own there
            session.run("schema/store_setting", name=setting, value=stamp)
            stored[setting] = stamp
    known = {setting: setting.partition(".")[2] for setting in sorted(stored)}
    return [*known.values()], [known[s] for s in known if s in session.functions]


def call(session: "Session", kind: Kind, name: str, rows: Any, nodes: Any) -> Any:
    """The function's scores for `rows`, in the order of the index `nodes`.

    A node that it leaves out scores 0.
    """
    import numpy as np
    import pandas as pd

    if (entry := session.functions.get(f"{kind}.{name}")) is None:
        raise DyncentError(
            f'The {kind} "{name}" is a Python function, and has intervals left to do.\n'
            f'In Python, call db.add_{kind}("{name}", function) and ask again.'
        )
    given = entry[1](rows)
    start = f'The {kind} "{name}" must return one finite score by node, but gave'
    if not isinstance(given, pd.Series | dict):
        raise DyncentError(f"{start} a {type(given).__name__}, not a Series.")
    scores = pd.Series(given)
    keys = scores.index.to_flat_index()
    places = nodes.get_indexer(keys)
    if (places < 0).any():
        raise DyncentError(
            f"{start} {keys[places < 0][0]!r}, which is not in its rows."
        )
    if keys.has_duplicates:
        raise DyncentError(f"{start} {keys[keys.duplicated()][0]!r} twice.")
    try:
        values = scores.to_numpy(float, na_value=0.0)
    except (TypeError, ValueError):
        raise DyncentError(f"{start} values of the type {scores.dtype}.") from None
    if np.isinf(values).any():
        raise DyncentError(f"{start} infinity for {keys[np.isinf(values)][0]!r}.")
    return np.bincount(places, values, len(nodes)).astype(float)
