import logging
import re

import numpy as np
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.errors import DyncentError

NOON = pd.Timestamp("2024-01-25 12:00", tz="UTC")
SHOWN = ["interval_start", "rank", "node", "score", "chance", "expected", "low", "high"]


def degrees(events, since, until):
    part = events[(events.time >= since) & (events.time < until)]
    return part.groupby("target").source.nunique()


def upcoming(db, measure="in_degree"):
    return db.sql(
        f"select {', '.join(SHOWN)} from forecasts "
        f"where is_upcoming and model = 'learned' and measure = '{measure}'"
    ).df()


def test_the_baselines_are_the_standings_so_far_and_the_last_whole_list(
    replayed, month
):
    day, start = pd.Timedelta("1D"), NOON.floor("D")
    for model, ahead, span in [
        ("so_far", None, (start, NOON)),
        ("previous", 3, (start - day, start)),
    ]:
        found = replayed.forecast(model, "in_degree", at=NOON, ahead=ahead)
        expected = degrees(month, *span).nlargest(10)
        assert list(found.node) == list(expected.index)
        assert list(found.score) == list(expected)
        assert set(found.interval_start) == {start + (ahead or 0) * day}


def test_at_an_intervals_start_it_is_the_backtests_list(replayed):
    stored = replayed.sql(
        "from forecasts where model = 'learned' and measure = 'pagerank' "
        "and interval_start = '2024-01-25'"
    ).df()
    found = replayed.forecast(measure="pagerank", at="2024-01-25")
    pd.testing.assert_frame_equal(found[SHOWN], stored[SHOWN])


@pytest.mark.parametrize(
    ("hour", "day", "baseline"), [(6, 25, "so_far"), (18, 26, "previous")]
)
def test_every_surface_gives_the_standing_forecast(
    db, month, replayed, hour, day, baseline
):
    db.load(month[month.time < NOON.replace(hour=hour)], interval="1d")
    found = db.forecast(measure="in_degree", explain=True)
    assert set(found.interval_start.dt.day) == {day}
    pd.testing.assert_frame_equal(found[SHOWN], upcoming(db))

    [outlook] = db.sql("from forecast_outlook").df().itertuples()
    assert (outlook.ahead, outlook.baseline) == (day - 25, baseline)
    assert outlook.passed == pytest.approx(hour / 24, abs=0.05)
    asked = replayed.forecast(measure="in_degree", at=outlook.as_of, explain=True)
    pd.testing.assert_frame_equal(asked, found)

    reasons = db.sql("from forecast_reasons where is_upcoming").df()
    totals = reasons.groupby("node").contribution.sum()[found.node]
    assert np.diff(totals) == pytest.approx(np.diff(np.log(found.score)))

    past = "from forecasts where measure = 'in_degree' and model = 'learned' and "
    past += "interval_start < '2024-01-25'"
    columns = [db.sql(past).df()[SHOWN], replayed.sql(past).df()[SHOWN]]
    pd.testing.assert_frame_equal(*columns)

    db.sql("delete from edges where time = (select max(time) from edges)")
    assert upcoming(db).empty


def test_the_record_is_that_of_the_same_time_of_day(db, month):
    db.load(month[month.time < NOON.replace(hour=9)], interval="1d")
    db.forecast(measure="in_degree")
    [(as_of,)] = db.sql("select as_of from forecast_outlook").fetchall()
    hits = []
    for start in sorted(set(month.time.dt.floor("D")))[1:]:
        if start < NOON.floor("D"):
            listed = degrees(month, start, start + (as_of - NOON.floor("D"))).nlargest(
                10
            )
            true = degrees(month, start, start + pd.Timedelta("1D")).nlargest(10, "all")
            hits.append(listed.index.isin(true.index).sum() / 10)
    record = db.sql("from forecast_record where metric = 'precision'").df()
    record = record.set_index("model")
    assert record["mean"]["so_far"] == pytest.approx(np.mean(hits))
    assert set(record.intervals) == {len(hits)}
    assert record.gain["so_far"] == 0 < record.gain["learned"]


def test_a_question_stores_nothing_and_needs_no_writing(tmp_path, month):
    with dyncent_sql.connect(tmp_path / "m.duckdb") as db:
        db.load(month, interval="1d")
        db.compute()
    with dyncent_sql.connect(tmp_path / "m.duckdb", read_only=True) as db:
        found = db.forecast(measure="in_degree", at=NOON).set_index("node")
    so_far = degrees(month, NOON.floor("D"), NOON).reindex(found.index, fill_value=0)
    assert (so_far <= found.low).all()
    assert ((found.low <= found.expected) & (found.expected < found.high)).all()


@pytest.mark.parametrize(
    ("measure", "settings"),
    [
        ("temporal_katz", {}),
        ("betweenness", {"undirected": True}),
        ("pagerank", {"window": 3, "weighted": True}),
    ],
)
def test_so_far_is_the_measure_on_the_data_up_to_then(db, month, measure, settings):
    moment = "2024-01-05 15:00"
    db.load(month[month.time < "2024-01-08"], interval="1d", **settings)
    found = db.forecast("so_far", measure, at=moment, ahead=0)
    db.set(until=moment)
    expected = db.top(measure, at="2024-01-05")
    assert list(found.node) == list(expected.node)
    assert list(found.score) == pytest.approx(list(expected.score))


def test_ranges_hold_eight_scores_in_ten_and_follow_the_noise(db, chatter):
    db.load(chatter(seed=8, days=60, daily=400), interval="1d")
    widths = []
    for window in 1, "all":
        db.set(window=window)
        db.backtest("learned", "pagerank")
        places = db.sql(
            """
            select low, high, expected, coalesce(centrality.score, 0) as actual
            from forecasts left join centrality using (measure, interval_id, node)
            where model = 'learned' and low is not null and not is_upcoming
            """
        ).df()
        assert 0.72 < places.actual.between(places.low, places.high).mean() < 0.92
        if window == 1:
            assert 0.4 < (places.actual < places.expected).mean() < 0.6
        widths.append(((places.high - places.low) / places.expected).median())
    assert widths[1] < widths[0] / 5


def test_it_says_what_it_forecasts_and_from_when(replayed, caplog):
    with caplog.at_level(logging.INFO, "dyncent"):
        found = replayed.forecast(measure="in_degree", at="2024-01-25 06:00")
        replayed.forecast(at="2024-02-02 06:00")
    first = found.iloc[0]
    for words in [
        "2024-01-26 00:00, as of 2024-01-25 06:00, with 25% of it over",
        f"about {first.expected:.0f} nodes (80% range {first.low:.0f} to",
        "over 21 past intervals of in_degree, asked as far in",
        "than the standings so far",
        "The data ends at 2024-01-30",
    ]:
        assert words in caplog.text


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"at": "2023-06-01"}, "No event precedes 2023-06-01"),
        ({"at": "noon"}, "is not a time"),
        ({"ahead": -1}, "--ahead cannot be -1"),
        ({"ahead": 1.5}, "--ahead cannot be 1.5"),
        ({"model": "so_far", "at": "2024-01-20"}, "nothing to go by"),
    ],
)
def test_mistakes_name_the_way_out(replayed, asked, message):
    with pytest.raises(DyncentError, match=message):
        replayed.forecast(**asked)


def test_status_asks_only_for_what_a_command_can_make(db, month):
    early = month[month.time < "2024-01-06 06:00"]
    db.load(early, interval="1d")
    db.forecast("previous", "in_degree")
    db.load(month[month.time.between("2024-01-06 06:00", "2024-01-06 18:00")])
    assert "previous on in_degree" in set(db.status().subject)
    db.forecast("previous", "in_degree")
    assert "backtest" not in set(db.status().task)
    with pytest.raises(DyncentError, match="dyncent's own"):
        db.add_model("so_far", len)


@pytest.mark.parametrize(
    ("at", "is_late"), [("06 06:05", False), ("06 11:00", True), ("07", True)]
)
def test_it_says_when_the_moment_is_past_the_data(db, month, caplog, at, is_late):
    db.load(month[month.time < "2024-01-06 06:00"], interval="1d")
    with caplog.at_level(logging.INFO, "dyncent"):
        db.forecast("previous", "in_degree", at=f"2024-01-{at}")
    assert ("The data ends at 2024-01-06 05:" in caplog.text) == is_late


def test_noon_does_not_know_the_rest_of_a_day_that_has_only_a_date(db, month):
    db.load(month.assign(time=month.time.dt.date), interval="1w", time_zone="CET")
    found = db.forecast("so_far", "in_degree", at="2024-01-24 11:00")
    expected = degrees(month, "2024-01-22", "2024-01-24").nlargest(10)
    assert list(found.score) == list(expected)


def test_a_far_forecast_has_a_record_if_the_history_allows(db, chatter, caplog):
    db.load(chatter(seed=2, days=40, daily=100), interval="6h")
    with caplog.at_level(logging.INFO, "dyncent"):
        found = db.forecast("previous", "in_degree", at="2024-02-09", ahead=70)
        assert "over 64 past intervals" in caplog.text and found.high.notna().all()
        db.forecast("previous", "in_degree", ahead=200)
        assert "Or lower --ahead" in caplog.text


def test_a_gain_over_a_few_minutes_standings_is_not_left_to_impress(replayed, caplog):
    with caplog.at_level(logging.INFO, "dyncent"):
        replayed.forecast(measure="in_degree", at=NOON)
        assert "last whole one" not in caplog.text
        replayed.forecast(measure="in_degree", at="2024-01-25 00:20")
    pattern = r"so far \(NDCG \+(\d+)%.*last whole one the gain is \+(\d+)%"
    over_so_far, over_previous = map(int, re.search(pattern, caplog.text).groups())
    assert over_so_far > 2 * over_previous


@pytest.mark.parametrize("interval", [None, "1d"])
def test_the_future_chooses_no_measure_or_interval(db, month, interval):
    """For a week nobody is both source and target. Then they are, for years."""
    moment = "2024-01-08 06:00"
    early = month[month.time < moment].assign(source=lambda rows: "s" + rows.source)
    stretch = 1 if interval else 20
    later = month.assign(time=NOON + stretch * (month.time - month.time.min()))
    db.load(pd.concat([early, later]), interval=interval)
    stored = db.set()
    with dyncent_sql.connect() as then:
        then.load(early, interval=interval)
        expected = then.forecast(at=moment)
        assert then.set().equals(stored) == bool(interval)
    assert (expected.measure[0], db.top().measure[0]) == ("in_degree", "pagerank")
    pd.testing.assert_frame_equal(db.forecast(at=moment), expected)
    assert db.set().equals(stored)


@pytest.mark.parametrize(
    ("first", "step", "interval", "ticks", "zone"),
    [("2021-01-01", "MS", "3mo", 3, "UTC"), ("2024-01-08", "D", "1w", 7, "CET")],
)
def test_a_replay_sees_no_more_dates_than_the_question(
    db, caplog, first, step, interval, ticks, zone
):
    """Only an interval's second date shows its leader. The last one asked in is the
    shortest: a first quarter, or the week in which the clocks go forward."""
    dates = pd.date_range(
        first, periods=ticks * (12 if ticks == 3 else 11) + 1, freq=step
    )
    rows = [
        (f"fan{fan}", f"star{n}", date.date())
        for n, date in enumerate(dates)
        for fan in range(5 if n % ticks == 1 else 1)
    ]
    events = pd.DataFrame(rows, columns=["source", "target", "time"])
    db.load(events, interval=interval, time_zone=zone, top_k=1)
    with caplog.at_level(logging.INFO, "dyncent"):
        db.forecast("so_far", "in_degree")
    assert "so_far named 0.0 of the top 1" in caplog.text
    assert f"with {1 / ticks:.0%} of it over".replace("33", "34") in caplog.text
