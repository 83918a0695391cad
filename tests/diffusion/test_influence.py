import numpy as np
import pandas as pd
import pytest

from dyncent_sql.errors import DyncentError

DAY = 24 * 60


@pytest.fixture
def steady(db, timeline):
    """For six days, 60 seeds post daily; every third draws six times the retweets."""
    random = np.random.default_rng(0)
    for day in range(6):
        for seed in range(60):
            post = timeline.post(f"s{seed}", day * DAY + 800)
            for fan in range(random.poisson(1 if seed % 3 else 6)):
                timeline.retweet(f"f{fan}", day * DAY + 801 + fan, post)
    timeline.load(db, interval="1d")
    return db


def test_the_tree_beats_same_as_before_where_counts_are_noisy(steady):
    scores = steady.influence(backtest=True).set_index("model")
    assert scores.rmse.idxmin() == "regression_tree"
    table = steady.influence().pivot(index="period_start", columns="seed")["influence"]
    # Day 1 has nothing to learn from before it, and day 5 is the newest.
    changes = table.diff().iloc[2:5].to_numpy()
    assert scores.rmse["same_as_before"] == pytest.approx(np.sqrt(np.mean(changes**2)))
    assert list(scores.seeds) == [180] * 3
    tree = scores.loc["regression_tree"]
    saved = 1 - (tree.rmse / scores.rmse["same_as_before"]) ** 2
    assert tree.gain_low < tree.gain == pytest.approx(saved)
    assert tree.gain < tree.gain_high <= 1


def test_the_prediction_puts_the_strong_seeds_first(steady):
    found = steady.influence(predict=True)
    assert set(found.period_start) == {pd.Timestamp("2024-03-10", tz="UTC")}
    assert sum(int(seed[1:]) % 3 == 0 for seed in found.seed[:20]) >= 17


def test_a_prediction_does_not_see_the_period_it_is_for(steady, timeline):
    timeline.post("late", 6 * DAY + 1)
    timeline.load(steady)
    before = steady.influence(predict=True)
    embedded = timeline.post("s1", 5 * DAY + 900)
    timeline.posts.pop()
    for fan in range(30):
        for post in (timeline.posts[0], embedded, timeline.post("s2", 6 * DAY + 2)):
            timeline.retweet(f"new{fan}", 6 * DAY + 3, post)
    timeline.load(steady)
    pd.testing.assert_frame_equal(steady.influence(predict=True), before)


def test_one_period_is_too_little_to_learn_from(steady):
    with pytest.raises(DyncentError, match="too little to learn from"):
        steady.influence(period="1mo", backtest=True)


def test_the_tree_learns_from_the_date_joined(db, timeline):
    """Each seed posts twice, and only its age tells how the second post will do."""
    for seed in range(120):
        day, is_old = seed // 40, seed % 2
        joined = f"Mon Jan 01 00:00:00 +0000 {2007 if is_old else 2018}"
        for later in 0, 1:
            post = timeline.post(f"s{seed}", (day + later) * DAY + 800)
            post["user"]["created_at"] = joined
            for fan in range(1 + 4 * is_old * later):
                timeline.retweet(f"f{fan}", (day + later) * DAY + 801, post)
    timeline.post("late", 4 * DAY + 800)
    timeline.load(db, interval="1d")
    rmse = db.influence(backtest=True).set_index("model").rmse
    assert rmse["regression_tree"] < 0.01 and rmse["same_for_all"] > 0.5
