import numpy as np
import pandas as pd
import pytest

from dyncent_sql.forecast.history import History


@pytest.mark.parametrize("seed", range(4))
def test_sums_are_those_of_a_join(seed):
    random = np.random.default_rng(seed)

    def rows(keys, sizes, *names):
        pairs = np.argwhere(random.random(sizes) < 0.4).astype(np.int32)
        frame = pd.DataFrame(pairs, columns=keys)
        return frame.assign(**{n: random.integers(3, size=len(frame)) for n in names})

    weights = rows(["interval_id", "past_id"], (8, 12), "plain", "own")
    amounts = rows(["past_id", "node_id"], (10, 30), "amount", "own")
    history = History(*({n: f[n].to_numpy() for n in f} for f in (weights, amounts)))
    both = weights.merge(amounts, on="past_id")
    both = both.assign(plain=both.plain * both.amount, own=both.own_x * both.own_y)
    sums = both.groupby(["interval_id", "node_id"])[["plain", "own"]].sum()

    asked = rows(["interval_id", "node_id"], (8, 40))
    asked = asked[asked.interval_id.isin(weights.interval_id)]
    found = history.at(["plain", "own"], *asked.to_numpy().T.copy())
    expected = sums.reindex(pd.MultiIndex.from_frame(asked), fill_value=0)
    assert found.tolist() == expected.to_numpy().tolist()

    best = pd.DataFrame(history.best("own", 5)).set_index(["interval_id", "node_id"])
    places = sums.own.groupby("interval_id").rank(method="min", ascending=False)
    assert best.score.to_dict() == sums.own[(places <= 5) & (sums.own > 0)].to_dict()
