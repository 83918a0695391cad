import os
import random
import re
from datetime import UTC, datetime, timedelta

import pytest

from dyncent_sql import DyncentError


def hours(db):
    query = "select (epoch(interval_end) - epoch(interval_start)) / 3600 from intervals"
    return [length for (length,) in db.sql(query).fetchall()]


@pytest.mark.parametrize(
    ("zone", "day", "length"),
    [
        ("Europe/Paris", "2023-03-26", 23),
        ("Europe/Paris", "2023-10-29", 25),
        ("America/Havana", "2023-11-05", 25),  # midnight comes twice
        ("America/Sao_Paulo", "2018-11-04", 23),  # midnight never comes
    ],
)
def test_days_follow_the_zone(db, load_events, zone, day, length):
    noon = datetime.fromisoformat(day) + timedelta(hours=12)
    rows = [("a", "b", str(noon + timedelta(hours=step))) for step in range(-24, 25)]
    load_events(db, rows, interval="1d", time_zone=zone, weighted=True)
    db.compute()
    assert hours(db) == [24, length, 24]
    assert db.sql("select events from interval_stats").fetchall()[1] == (length,)
    assert db.top("in_degree", at=str(noon)).score[0] == length


def test_hours_of_the_day_keep_to_the_clock_in_summer(db, load_events):
    rows = [("a", "b", "2023-07-01 10:30")]
    load_events(db, rows, interval="6h", time_zone="Europe/Paris")
    [(start,)] = db.sql("select interval_start from intervals").fetchall()
    assert start.isoformat() == "2023-07-01T12:00:00+02:00"


@pytest.mark.parametrize("zone", ["UTC", "Asia/Kathmandu", "America/New_York"])
def test_the_grid_is_time_buckets(db, load_events, zone):
    rng = random.Random(1)
    start = datetime(1999, 9, 1, tzinfo=UTC)
    times = [start + timedelta(days=rng.uniform(0, 500)) for _ in range(60)]
    load_events(db, [(f"n{n}", "hub", str(time)) for n, time in enumerate(times)])
    for short, long in [
        ("15min", "15 minutes"),
        ("1h", "1 hour"),
        ("3d", "3 days"),
        ("1w", "1 week"),
        ("5mo", "5 months"),
        ("1y", "1 year"),
    ]:
        db.set(interval=short, time_zone=zone)
        assert db.sql(
            "select count(*) from interactions join interval_edges using (source) "
            "where interval_start = time_bucket(?::interval, time, ?)",
            [long, zone],
        ).fetchall() == [(60,)], short


def test_a_gap_leaves_empty_intervals(db, load_events):
    rows = [("a", "b", "2024-01-01 23:59:59.999999"), ("a", "b", "2024-01-04 00:00")]
    load_events(db, rows, interval="1d")
    db.compute()
    assert db.sql("select events, new_nodes from interval_stats").fetchall() == [
        (1, 2),
        (0, 0),
        (0, 0),
        (1, 0),
    ]
    assert db.top("in_degree").rank_change.isna().all()


@pytest.mark.parametrize(
    ("span", "chosen"),
    [(0.5, "1min"), (4, "10min"), (15, "1h"), (80, "6h"), (300, "1d"), (20_000, "1mo")],
)
def test_the_chosen_interval_fits_the_bulk(db, load_events, span, chosen):
    start = datetime(2020, 1, 6)
    rows = [
        ("a", "b", str(start + timedelta(hours=span * n / 300))) for n in range(300)
    ]
    load_events(db, [*rows, ("a", "b", "1970-01-01")])
    assert dict(db.set().to_numpy())["interval"] == chosen
    assert db.compute().empty


def test_too_many_intervals_are_refused(db, load_events):
    load_events(db, [("a", "b", "2000-01-01"), ("a", "b", "2020-01-01")], interval="1y")
    with pytest.raises(DyncentError, match="limit is 200,000"):
        db.set(interval="1min")
    assert len(hours(db)) == 21


def test_the_machines_zone_changes_nothing(cli, tmp_path):
    (tmp_path / "a.csv").write_text("a,b,2024-01-01 23:30\nb,c,2024-01-02 13:30\n")
    printed = []
    for number, zone in enumerate(["UTC", "Asia/Tokyo"]):
        env = os.environ | {"TZ": zone}
        cli("load", f"{number}.duckdb", "a.csv", "--interval", "1d", env=env)
        printed.append(cli("top", f"{number}.duckdb", "--format=csv", env=env).stdout)
    assert printed[0] == printed[1]
    assert "2024-01-02 00:00:00+00:00,1,c" in printed[0]


def test_a_placeholder_date_too_far_for_the_interval(db, tmp_path):
    (tmp_path / "a.csv").write_text("a,b,2024-01-01\n" * 200 + "a,b,8999-12-31\n")
    db.load(tmp_path / "a.csv", interval="1min")
    with pytest.raises(DyncentError, match="Correct its date"):
        db.set(until="all")


def test_one_graph_reads_only_its_own_part_of_the_events(db):
    events = "select i % 99 as source, i % 97 as target, 1.7e9 + i as time"
    db.load(query=f"{events} from range(700_000) as t (i)", interval="1h")
    [(_, plan)] = db.sql(
        "explain analyze with graph as (from internal.graphs order by all limit 1) "
        "from internal.pairs_of('graph')"
    ).fetchall()
    scans = re.findall(r"Row Groups Scanned: (\d+) / (\d+)", plan)
    assert max(int(total) for _, total in scans) >= 5
    assert max(int(read) for read, _ in scans) <= 2
