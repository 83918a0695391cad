"""A researcher's own model, which is handed a copy of the past and nothing else."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from dyncent_sql.backtest.loop import Columns, joined
from dyncent_sql.centrality.keys import keys_of
from dyncent_sql.kernels.grouping import contenders
from dyncent_sql.settings import own
from dyncent_sql.store.session import Session


def predict(
    model: str, session: Session, measures: list[str], interval_ids: list[int]
) -> Iterator[Columns]:
    top_k = session.value("select top_k from internal.config")
    for measure in measures:
        rows = session.run(
            "forecast/list_history", measure=measure, before=max(interval_ids)
        ).df()
        # Numbered as they appear, the nodes of any past are the first so many.
        member, nodes = pd.factorize(rows["node_id"].to_numpy())
        keys = keys_of(session, nodes)
        history = rows.assign(node=keys[member])[["interval_start", "node", "score"]]
        lists = []
        for interval_id in interval_ids:
            if not (end := rows["interval_id"].searchsorted(interval_id)):
                continue
            known, past = keys[: member[:end].max() + 1], history.iloc[:end].copy()
            scores = own.call(session, "model", model, past, known)
            best = contenders(scores, np.array([0, len(scores)]), top_k)
            lists.append(
                {
                    "measure": np.full(len(best), measure, object),
                    "interval_id": np.full(len(best), interval_id, np.int32),
                    "node_id": nodes[best],
                    "score": scores[best],
                }
            )
        if lists:
            yield joined(lists)
