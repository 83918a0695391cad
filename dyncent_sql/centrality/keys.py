"""What nodes are called in Python objects."""

from typing import TYPE_CHECKING

from dyncent_sql.store.session import Session

if TYPE_CHECKING:
    from pandas import Index

    from dyncent_sql.kernels.arrays import Ints


def keys_of(session: Session, node_ids: "Ints") -> "Index":
    """A node's name; (side, name) in bipartite data; and never one key for two."""
    import pandas as pd

    found = session.fetch("centrality/list_keys", nodes={"node_id": node_ids})
    keys = found["node"].astype(object)
    for place in (found["prefix"] != "").nonzero()[0]:
        keys[place] = (found["prefix"][place], keys[place])
    return pd.Index(keys, dtype=object, tupleize_cols=False)
