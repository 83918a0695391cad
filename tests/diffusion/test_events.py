import pandas as pd
import pytest

from dyncent_sql.errors import DyncentError
from tests.diffusion.planted_surges import planted_events


def test_planted_events_are_heartbeats_and_other_surges_are_not(db):
    stream, planted = planted_events(["event", "busier", "viral", "spam"] * 3, 8, 1500)
    db.load(stream)
    found = db.events()
    pairs = found.merge(planted, how="cross")
    hits = pairs.query("event_start < end and event_end > start")
    assert len(hits) == len(found)
    assert list(hits["shape"][hits.heartbeat]) == ["event"] * 3
    assert set(hits["shape"][~hits.heartbeat]) == {"busier", "spam"}
    assert found.surprise.is_monotonic_decreasing


@pytest.mark.parametrize("step", [None, "1h", "1min", "1d"])
def test_a_daily_rhythm_raises_no_alarm_even_with_an_outage(db, step):
    stream, _ = planted_events([], days=8)
    down = stream.time.between("2024-03-07 09:20Z", "2024-03-09 14:40Z")
    db.load(stream[~down])
    assert db.events(step).empty


def test_a_rhythm_that_has_just_begun_is_news_on_its_first_day_only(db):
    stream, _ = planted_events([], days=8, per_hour=200)
    busy = (stream.time >= "2024-03-09 00:00Z") & (stream.time.dt.hour >= 9)
    db.load(stream[busy | (stream.index % 20 == 0)])
    assert set(db.events().event_start.dt.day) == {9}


@pytest.mark.parametrize(("days", "expected"), [([4], [4]), ([4, 5, 6], [])])
def test_a_first_morning_is_news_only_if_later_mornings_differ(db, days, expected):
    """Nights have a few retweets. Mornings bring originals, and then their echo."""
    usual, morning = {"mention": 1, "retweet": 9}, {7: (80, 20), 8: (30, 200)}
    rows = [
        (f"{kind}{number}", "host", f"2024-03-0{day} {hour:02}:30", kind)
        for day in (4, 5, 6)
        for hour in range(24)
        for kind, count in zip(
            usual, morning.get(day in days and hour, usual.values()), strict=True
        )
        for number in range(count)
    ]
    db.load(pd.DataFrame(rows, columns=["source", "target", "time", "kind"]))
    assert list(db.events().event_start.dt.day) == expected


def test_the_first_morning_of_a_conference_is_no_surge_or_burst(db, data):
    db.load(data / "posts/egu23")
    assert 24 not in set(db.events().event_start.dt.day)
    assert db.bursts().burst_start.dt.day.min() > 24


def test_the_short_spellings_of_kinds_give_the_same_events(db):
    stream, _ = planted_events(["event"] * 2, days=3)
    db.load(stream)
    expected = db.events()
    assert len(expected) == 2
    db.sql("delete from edges")
    # As in the Higgs data, a retweet comes with a mention of the same account.
    repeats = stream[stream.kind == "retweet"].assign(kind="MT")
    db.load(pd.concat([stream.replace({"mention": "MT", "retweet": "RT"}), repeats]))
    pd.testing.assert_frame_equal(db.events(), expected)


def test_a_step_must_divide_a_day(db):
    db.load(planted_events([], days=1, per_hour=10)[0])
    with pytest.raises(DyncentError, match="divide a day"):
        db.events("7min")


def test_the_strongest_surge_in_the_higgs_data_is_the_announcement(db, data):
    db.load(data / "edges/higgs-activity_time.txt.gz")
    assert str(db.events().event_start[0].date()) == "2012-07-04"
