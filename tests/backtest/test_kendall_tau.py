from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy.stats import kendalltau


def taus(db, items):
    rows = {name: items[name].to_numpy() for name in items}
    with db.session.showing("items", rows):
        return dict(db.session.rows("from internal.kendall_tau('items')"))


def by_every_pair(predicted, actual):
    signs = [
        np.sign(x1 - x2) * np.sign(y1 - y2)
        for (x1, y1), (x2, y2) in combinations(zip(predicted, actual, strict=True), 2)
    ]
    untied = np.count_nonzero(signs)
    return sum(signs) / untied if untied else None


def test_matches_a_count_of_every_pair_whatever_the_ties(db):
    random = np.random.default_rng(1)
    lists = []
    for list_id in range(150):
        size, xs, ys = random.integers(1, [50, 30, 60]) // random.integers(1, 8, 3) + 1
        columns = {
            "predicted": random.integers(xs, size=size) / 3,
            "actual": random.integers(ys, size=size) - 4,
        }
        lists.append(pd.DataFrame({"list_id": list_id, **columns}))
    expected = {
        list_id: by_every_pair(items.predicted, items.actual)
        for list_id, items in enumerate(lists)
    }
    assert None in expected.values()
    assert taus(db, pd.concat(lists)) == pytest.approx(expected)


def test_matches_scipy_on_a_long_list_without_ties(db):
    predicted, noise = np.random.default_rng(2).normal(size=(2, 20_000))
    actual = predicted + noise
    items = pd.DataFrame({"list_id": 0, "predicted": predicted, "actual": actual})
    assert taus(db, items)[0] == pytest.approx(kendalltau(predicted, actual).statistic)
