from collections import Counter
from itertools import combinations
from math import log2

import numpy as np
import pandas as pd
import pytest
from scipy import fft, stats
from sklearn.metrics import ndcg_score

import dyncent_sql

DAYS = pd.date_range("2024-01-01", periods=9, tz="UTC")


@pytest.fixture(scope="module")
def events():
    """Days of very different sizes, so that ties run past the kept top lists."""
    random = np.random.default_rng(5)
    sizes = [40, 900, 3, 60, 0, 700, 25, 200, 30]
    return pd.DataFrame(
        {
            "source": [f"s{i}" for i in range(sum(sizes))],
            "target": [f"n{int(400 * x**2)}" for x in random.random(sum(sizes))],
            "time": DAYS.repeat(sizes),
        }
    )


@pytest.fixture(scope="module")
def path(events, tmp_path_factory):
    path = tmp_path_factory.mktemp("metrics") / "metrics.duckdb"
    with dyncent_sql.connect(path) as db:
        db.load(events, interval="1d")
        db.backtest("moving_average", "in_degree")
    return path


def by_definition(predicted, truth, k):
    bar = sorted(truth.values(), reverse=True)[:k][-1]
    relevance = {node: score for node, score in truth.items() if score >= bar}
    ideal = sorted(relevance.values(), reverse=True)[:k]
    found = [relevance.get(node, 0) for node in predicted[:k]]

    def dcg(values):
        return sum(value / log2(place + 2) for place, value in enumerate(values))

    def rbp(values):
        return 0.2 * sum(value * 0.8**place for place, value in enumerate(values))

    def exponential(values):
        return [2 ** (value / ideal[0]) - 1 for value in values]

    err, reading = 0, 1
    for place, gain in enumerate(exponential(found), 1):
        err += reading * gain / 2 / place
        reading *= 1 - gain / 2
    signs = [np.sign(a - b) for a, b in combinations(found, 2) if a != b]
    return {
        "precision": np.count_nonzero(found) / k,
        "recall": np.count_nonzero(found) / len(relevance),
        "cg": sum(found),
        "dcg": dcg(found),
        "ndcg": dcg(found) / dcg(ideal),
        "dcg_exp": dcg(exponential(found)),
        "ndcg_exp": dcg(exponential(found)) / dcg(exponential(ideal)),
        "rbp": rbp(found),
        "nrbp": rbp(found) / rbp(ideal),
        "err": err,
        "kendall_tau": np.mean(signs) if signs else None,
    }


def in_degrees(events, day):
    return Counter(events.target[events.time == day])


@pytest.mark.parametrize("k", [1, 10, 90, 150])
def test_every_metric_matches_its_definition_for_any_k(path, events, k):
    random = np.random.default_rng(k)
    lists = {
        day: [f"n{int(x)}" for x in dict.fromkeys(450 * random.random(size) ** 3 // 1)]
        for day, size in zip(DAYS, [9, 300, 20, 4, 9, 300, 50, 120, 9], strict=True)
    }
    guesses = pd.DataFrame(
        [
            ("mine", "in_degree", day, node, -place)
            for day, nodes in lists.items()
            for place, node in enumerate(nodes)
        ],
        columns=["model", "measure", "interval_start", "node", "score"],
    )
    with dyncent_sql.connect(path) as db:
        db.session.connection.register("guesses", guesses)
        rows = db.session.rows(
            "select interval_start, metric, value from ranking_metrics('guesses', ?)",
            [k],
        )
    expected = {
        (day, metric): value
        for day in DAYS[[1, 2, 3, 5, 6, 7]]
        for metric, value in by_definition(
            lists[day], in_degrees(events, day), k
        ).items()
    }
    assert {(day, metric): value for day, metric, value in rows} == pytest.approx(
        expected
    )


def test_the_definition_of_ndcg_is_scikit_learns():
    truth = {"a": 5, "b": 3, "c": 3, "d": 1}
    expected = ndcg_score([[5, 3, 3, 0]], [[2, 4, 1, 3]], k=3)
    assert by_definition(list("bdac"), truth, 3)["ndcg"] == pytest.approx(expected)


def test_a_list_left_empty_by_a_gap_is_not_excused(path):
    with dyncent_sql.connect(path) as db:
        values = db.session.rows(
            "select metric, value from forecast_quality "
            "where model = 'previous' and interval_start = '2024-01-06'"
        )
    assert dict(values) == pytest.approx(by_definition([], {"a": 1}, 10))


def test_gain_and_its_bounds_are_paired_by_interval(path):
    with dyncent_sql.connect(path) as db:
        quality = db.sql("from forecast_quality where metric = 'ndcg'").df()
        board = db.sql("from leaderboard where metric = 'ndcg'").df()
        quantiles = db.session.rows(
            "select internal.t_quantile(range) from range(2, 50)"
        )
    assert np.ravel(quantiles) == pytest.approx(
        stats.t.ppf(0.975, range(2, 50)), abs=1e-3
    )
    values = quality.pivot(index="interval_id", columns="model", values="value")
    ratio = values.moving_average.mean() / values.previous.mean()
    residuals = (
        values.moving_average - ratio * values.previous
    ) / values.previous.mean()
    lag = residuals.iloc[1:].to_numpy() @ residuals.iloc[:-1] / (residuals @ residuals)
    rho = max(lag + (1 + 3 * lag) / 6, 0)
    waves = max(int((6 * (1 - rho) / (1 + rho)) ** (2 / 3)), 2)
    cosines = fft.dct(residuals.to_numpy(), norm="ortho")[1 : waves + 1]
    filters = abs(1 - rho * np.exp(1j * np.pi * np.arange(1, waves + 1) / 6))
    error = np.sqrt(np.mean((cosines * filters / (1 - rho)) ** 2) / 6)
    bounds = np.expm1(stats.t.interval(0.95, waves, np.log(ratio), error / ratio))
    board = board.set_index("model")[
        ["mean", "gain", "gain_low", "gain_high", "intervals"]
    ]
    assert list(board.loc["moving_average"]) == pytest.approx(
        [values.moving_average.mean(), ratio - 1, *bounds, 6],
        abs=1e-3,
    )
    assert list(board.loc["previous"])[1:] == [0, 0, 0, 6]


def test_no_model_can_lose_more_than_everything(path, shell):
    lines = shell(
        path,
        """
        begin;
        insert into predictions by name
        select 'once' as model, measure, interval_start, score,
            if(interval_start = '2024-01-03 00:00+00', node, 'nobody') as node
        from top_nodes where measure = 'in_degree';
        select gain > -1, gain_low between -1 and gain
        from leaderboard where metric = 'ndcg' and model = 'once';
        rollback;
        """,
    )
    assert lines == ["true,true"]


def test_an_analysts_model_joins_the_leaderboard_from_the_stock_shell(path, shell):
    lines = shell(
        path,
        """
        begin;
        insert into predictions by name
        select model, measure, interval_start + interval 5 hours as interval_start,
            node, score
        from top_nodes, unnest(['peeking', 'previous']) as names (model)
        where measure = 'in_degree' and interval_start < '2024-01-04 00:00+00';
        select model, round(mean, 9) = 1, intervals, gain_low is null
        from leaderboard where metric = 'ndcg' order by model;
        rollback;
        """,
    )
    assert lines == [
        "moving_average,false,6,false",
        "own_previous,true,2,true",
        "peeking,true,2,true",
        "previous,false,6,false",
    ]


def test_a_prediction_names_the_target_side_unless_it_says_otherwise(db):
    rows = [("1", "1"), ("2", "1"), ("1", "2"), ("1", "3")]
    frame = pd.DataFrame(
        [(*row, day) for day in DAYS[:3] for row in rows],
        columns=["source", "target", "time"],
    )
    db.load(frame, interval="1d", bipartite=True, top_k=1)
    db.session.execute(
        """
        insert into predictions
        select coalesce(side, 'unsaid'), measure, '2024-01-02', '1', 1, side
        from unnest([null, 'source']) as sides (side),
            unnest(['in_degree', 'out_degree']) as measures (measure)
        """
    )
    pending = db.status().query("task == 'predictions'")
    assert list(pending.subject) == ["in_degree", "out_degree"]
    db.compute()
    assert db.status().empty
    hits = db.session.rows(
        "select model, measure from leaderboard where metric = 'precision' and mean = 1"
    )
    assert sorted(hits) == [("source", "out_degree"), ("unsaid", "in_degree")]
