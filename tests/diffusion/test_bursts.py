import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize_scalar
from scipy.stats import poisson

from dyncent_sql.errors import DyncentError
from tests.diffusion.planted_surges import planted_bursts
from tests.diffusion.simulated_cascades import START


def stream_of(counts):
    """Follows of node n in hour h, as many as counts[n, h]."""
    node, hour = np.divmod(
        np.repeat(np.arange(counts.size), counts.ravel()), counts.shape[1]
    )
    time = START + pd.to_timedelta(hour, unit="h")
    return pd.DataFrame(
        {"source": "fan", "target": node, "time": time, "kind": "follow"}
    )


def test_the_excess_is_equation_4_1_with_the_decay_that_scipy_fits(db):
    random = np.random.default_rng(0)
    drift = np.repeat(random.normal(0, 0.4, (20, 6)).cumsum(axis=1), 24, axis=1)
    counts = random.poisson(4 * np.exp(drift))
    db.load(stream_of(counts))

    def expected(hours, decay):
        weights = np.exp(-decay * np.array([24, 48]))
        earlier = [counts[:, hours - 24], counts[:, hours - 48]]
        return np.average(earlier, axis=0, weights=weights)

    def misfit(decay):
        hours = np.arange(49, 120)
        mean = expected(hours, decay)
        return -poisson.logpmf(counts[:, hours], mean)[mean > 0].sum()

    best = minimize_scalar(misfit, bounds=(0, 0.2), method="bounded").x
    assert 0.01 < best < 0.15
    hour = 130
    found = db.sql(
        "from burst_scores() where hour_start = ? order by node::integer",
        [START + pd.Timedelta(hours=hour)],
    ).df()
    assert np.exp(-24 * found.decay[0]) == pytest.approx(np.exp(-24 * best), abs=0.006)
    excess = counts[:, hour] - expected(np.array([hour]), found.decay[0]).ravel()
    assert list(found.excess) == pytest.approx(excess[counts[:, hour] > 0])


def test_removing_later_hours_leaves_earlier_scores_as_they_were(db):
    db.load(planted_bursts(5, nodes=30, days=6)[0])
    query = "from burst_scores() where hour_start < '2024-03-08 13:00Z' order by all"
    whole = db.sql(query).fetchall()
    db.sql("delete from edges where time >= '2024-03-08 13:00Z'")
    assert whole
    assert db.sql(query).fetchall() == whole


def test_planted_bursts_are_found_and_nothing_else_is(db):
    stream, planted = planted_bursts(20, nodes=60, days=7)
    db.load(stream)
    found = db.bursts("follow")
    found = set(zip(found.node.astype(int), found.burst_start, strict=True))
    assert found <= set(zip(planted.node, planted.start, strict=True))
    assert len(found) >= 17


def test_a_daily_rhythm_raises_no_alarm_even_with_an_outage(db):
    stream, _ = planted_bursts(0, nodes=100, days=9)
    down = stream.time.between("2024-03-07 09:20Z", "2024-03-09 14:40Z")
    db.load(stream[~down])
    assert db.bursts().empty


def test_the_rhythm_follows_the_local_clock_over_a_change_of_time(db):
    nine = pd.date_range("2023-03-23 09:00", periods=7, freq="D", tz="Europe/Paris")
    times = nine.repeat(60).append(
        pd.date_range(nine[0].floor("D"), nine[-1], freq="h")
    )
    db.load(pd.DataFrame({"source": "fan", "target": "ada", "time": times}))
    assert list(db.bursts().burst_start) == [nine[3]]
    db.set(time_zone="Europe/Paris")
    assert db.bursts().empty


def test_adjacent_hours_are_one_burst_and_kinds_are_kept_apart(db):
    counts = np.ones((1, 96), int)
    counts[0, [60, 61, 70]] = 40, 50, 30
    calm = stream_of(np.ones((1, 96), int))
    db.load(pd.concat([stream_of(counts).assign(kind="unfollow"), calm]))
    found = db.bursts(["unfollow"])
    assert list(found.events) == [90, 30]
    assert list(found.expected) == [2, 1]
    assert found.burst_end[0] == START + pd.Timedelta(hours=62)
    assert db.bursts("follow").empty
    with pytest.raises(DyncentError, match="Did you mean follow"):
        db.bursts("folow")


def test_bursts_of_posting_are_paired_with_the_unfollows_that_come_after(db):
    def events(kind, *hours, by_node=False):
        minutes = [60 * hour + minute for hour in hours for minute in range(30)]
        others = [f"fan{minute % 60}" for minute in minutes]
        ends = ["ada", others] if by_node else [others, "ada"]
        time = START + pd.to_timedelta(minutes, unit="min")
        return pd.DataFrame(
            {"source": ends[0], "target": ends[1], "time": time, "kind": kind}
        )

    calm = stream_of(np.ones((1, 120), int))
    posting = events("mention", 55, 60, 65, by_node=True)
    twice = posting.assign(target="cy")  # one post names two accounts
    db.load(
        pd.concat(
            [calm, posting, twice, events("unfollow", 56, 62), events("follow", 65)]
        )
    )
    found = db.bursts(sent=True).sort_values("burst_start")
    assert list(found.node) == ["ada"] * 3
    assert list(found.events) == [30] * 3
    assert list(found.unfollow_burst.fillna(0)) == [30, 0, 0]
    assert list(found.follow_burst.fillna(0)) == [0, 0, 30]
    assert list(db.bursts("mention", sent=True).events) == [60] * 3
