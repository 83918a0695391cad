import numpy as np
import pandas as pd
import pytest

from dyncent_sql.forecast.learned import default_weights

UPCOMING = "(select upcoming_id from internal.outlook)"


def candidates(db):
    return (
        db.sql(
            "select node, forecast_features.* exclude (measure, interval_id, node_id) "
            "from internal.forecast_features join nodes using (node_id) "
            f"where measure = 'in_degree' and interval_id = {UPCOMING}"
        )
        .df()
        .set_index("node")
    )


def test_features_match_pandas(replayed, month):
    found = candidates(replayed)
    events = month.assign(
        day=month.time.dt.day,
        age=(pd.Timestamp("2024-01-31", tz="UTC") - month.time) / pd.Timedelta("1D"),
    )
    edges = events.groupby(["day", "source", "target"]).age.min().reset_index()
    edges["weight"] = 1 / edges.day.map(events.day.value_counts()) ** 0.5
    degrees = pd.crosstab(edges.day, edges.target)
    excess = degrees.sub(0.9 * degrees[degrees > 0].min(axis=1), axis=0).clip(lower=0)
    shares = excess.apply(lambda day: day / day.nlargest(10).sum(), axis=1).loc[7:]
    recent = edges[edges.day >= 7]
    on_top = shares.rank(axis=1, method="min", ascending=False) <= 10
    decays = 0.5 ** (-shares.index / 4)

    def decayed(end, half_life):
        return (
            (recent.weight * 0.5 ** (recent.age / half_life)).groupby(recent[end]).sum()
        )

    amounts = {
        "share_last": shares.loc[30],
        "share_second_last": shares.loc[29],
        "share_season_ago": shares.loc[24],
        "share_mean_16": shares.mul(0.5 ** (-shares.index / 16), axis=0).sum(),
        "times_on_top": on_top.mul(decays, axis=0).sum(),
        "in_active": (shares > 0).mul(decays, axis=0).sum(),
        "in_edges_1_64": decayed("target", 1 / 64),
        "in_edges_1": decayed("target", 1),
        "out_edges_1_4": decayed("source", 1 / 4),
        "out_edges_16": decayed("source", 16),
    }
    for name, amount in amounts.items():
        amount = amount.reindex(found.index, fill_value=0)
        expected = np.log(amount / np.sqrt((amount**2).mean()) + 0.3)
        assert list(found[name]) == pytest.approx(list(expected), abs=1e-5), name
    first = edges.melt("day", ["source", "target"]).groupby("value").day.min()
    assert list(found.age) == pytest.approx(list(np.log(31 - first[found.index])))


def test_scores_and_reasons_follow_from_the_published_weights(replayed):
    where = f"where measure = 'in_degree' and interval_id = {UPCOMING}"
    weights = replayed.sql(f"from forecast_weights {where}").df()
    logits = candidates(replayed) @ weights.set_index("feature").weight
    expected = (np.exp(logits) / np.exp(logits).sum()).nlargest(10)
    found = replayed.forecast(measure="in_degree")
    assert list(found.node) == list(expected.index)
    assert list(found.score) == pytest.approx(list(expected))

    reasons = replayed.sql(f"from forecast_reasons {where}").df()
    totals = reasons.groupby("node").contribution.sum()[expected.index]
    assert list(totals) == pytest.approx(
        list((logits - logits.mean())[expected.index]), abs=1e-5
    )


def test_every_default_weight_has_a_feature(replayed):
    features = set(candidates(replayed).columns)
    features |= {"share_so_far", "share_so_far_1", "share_so_far_16"}
    for by_measure in default_weights().values():
        assert all(set(weights) <= features for weights in by_measure.values())


def test_a_feature_without_a_default_weight_is_fitted(db, month, monkeypatch):
    defaults = {kind: {"any": {"share_last": 1}} for kind in default_weights()}
    monkeypatch.setattr(
        "dyncent_sql.forecast.learned.default_weights", lambda: defaults
    )
    db.load(month, interval="1d")
    db.backtest("learned", "in_degree")
    found = db.sql("from forecast_weights where feature = 'share_mean_4'").df().weight
    assert found.iloc[0] == 0 < found.iloc[-1]


@pytest.fixture
def gains(db):
    def backtest(events, **settings):
        db.load(events, interval="1d", **settings)
        board = db.backtest("learned", "in_degree,pagerank")
        return board[board.model == "learned"]

    return backtest


def test_it_beats_previous_on_noisy_counts(replayed):
    board = replayed.backtest(measures="in_degree,pagerank").query("model == 'learned'")
    assert (board.gain > 0.1).all()


def test_it_beats_previous_on_bipartite_data_and_lists_one_side(db, gains, chatter):
    assert (gains(chatter(seed=5, days=12), bipartite=True).gain > 0).all()
    sides = db.session.rows("select distinct side from forecasts")
    assert sides == [("target",)]


def test_it_falls_back_where_the_last_interval_is_the_best_guide(db, gains):
    random = np.random.default_rng(6)
    volumes = np.exp(random.normal(0, 0.05, (30, 40)).cumsum(0) + random.random(40))
    events = pd.DataFrame(
        [
            ("bank", f"firm{firm}", pd.Timestamp(2024, 1, day + 1, 18), volume)
            for (day, firm), volume in np.ndenumerate(volumes)
        ],
        columns=["source", "target", "time", "weight"],
    )
    assert (gains(events, weighted=True).gain > -0.002).all()
    assert list(db.forecast(measure="in_degree").node) == list(
        db.forecast("so_far", "in_degree").node
    )


def test_it_is_previous_on_cumulative_graphs(gains, chatter):
    assert list(gains(chatter(seed=7, days=6), window="all").gain) == [0, 0]


def test_intervals_without_scores_do_not_count_as_misses(db, load_events):
    rows = [("ada", "bo", f"2024-01-{day} 18:00") for day in range(1, 25)]
    rows += [("bo", "ada", f"2024-01-{day} 18:00") for day in range(1, 25, 2)]
    load_events(db, rows, interval="1d")
    assert (db.forecast(measure="eigenvector").chance > 0.85).tolist() == [True, True]


def test_chances_come_true_about_as_often_as_they_say(db, chatter):
    db.load(chatter(seed=8, days=90, daily=400), interval="1d")
    db.backtest(measures="pagerank")
    places = db.sql(
        """
        select model, interval_id, rank, chance,
            (interval_id, node) in (
                select (interval_id, node) from top_nodes where measure = 'pagerank'
            ) as hit
        from forecasts where chance is not null and not is_upcoming
        """
    ).df()
    for _, rows in places.groupby("model"):
        thirds = rows.groupby(pd.qcut(rows.chance, 3))[["chance", "hit"]].mean()
        assert list(thirds.hit) == pytest.approx(list(thirds.chance), abs=0.08)
        assert thirds.hit.iloc[-1] > thirds.hit.iloc[0] + 0.15
        assert (rows.groupby("interval_id").chance.diff().dropna() <= 1e-9).all()


def test_lists_are_the_same_where_interval_ids_cross_zero(db, replayed, month):
    earlier = month.assign(time=month.time - pd.Timedelta(weeks=1254))
    db.load(earlier, interval="1d")
    db.backtest(measures="in_degree,pagerank")
    ids = db.sql("from forecasts").df().interval_id
    assert ids.min() < 0 < ids.max()
    lists = (
        "select model, measure, rank, node, score, chance, low from forecasts "
        "order by model, measure, interval_id, rank"
    )
    pd.testing.assert_frame_equal(db.sql(lists).df(), replayed.sql(lists).df())
