import random
from datetime import datetime, timedelta
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import dyncent_sql

CASES = Path(__file__).parent.parent / "cases"
START = datetime(2024, 3, 4)
ANSWERS = (
    "from intervals",
    "from interval_stats",
    "from edge_classes order by all",
    "from top_nodes",
    "from current_interval",
    "from study_period",
    "from period_leaders",
    "from current_leaders",
    "from forecasts",
    "from leaderboard",
    "select value from settings where name = 'interval'",
)


def chatter(days=12, count=3000, seed=0):
    draw = random.Random(seed)
    return [
        (
            f"n{draw.randrange(60)}",
            f"n{int(60 ** draw.random())}",
            str(START + timedelta(seconds=draw.randrange(days * 86400))),
        )
        for _ in range(count)
    ]


def frame(rows):
    return pd.DataFrame(rows, columns=["source", "target", "time"])


def answers(rows, **settings):
    with dyncent_sql.connect() as db:
        db.run(frame(rows), **settings)
        found = [db.sql(query).df() for query in ANSWERS]
        assert db.sql("select count(*) from interactions").fetchall() == [(len(rows),)]
        return [*found, db.top(), db.rising()]


def assert_same(found, expected):
    for one, other in zip(found, expected, strict=True):
        assert len(other)
        assert_frame_equal(one, other, rtol=1e-6)


def test_strays_change_no_answer():
    strays = [("n1", "n2", "2099-01-01"), ("x", "n3", "1970-01-01")]
    strays += [("n5", "y", f"2023-{month:02}-10") for month in range(1, 13)]
    assert_same(answers(chatter() + strays), answers(chatter()))


def test_a_period_and_exclusions_equal_a_file_without_those_events():
    since, until = "2024-03-05 06:30", "2024-03-14"
    rows = chatter()
    left = [r for r in rows if since <= r[2] < until and not {"n1", "n7"} & {*r}]
    chosen = answers(rows, since=since, until=until, exclude="n1,n7", interval="1d")
    expected = answers(left, interval="1d")
    for each in chosen, expected:
        each[4].pop("passed")  # only --until tells that the last day is over
    assert_same(chosen[:-1], expected[:-1])


def test_strays_are_named_once_and_can_be_brought_back(db, caplog):
    caplog.set_level("INFO")
    db.load(CASES / "stray-future-date.csv")
    db.top()
    assert caplog.text.count("2099-01-01.") == 1
    last_year = "select year(last_event) from study_period"
    db.set(until="all")
    assert db.sql(last_year).fetchall() == [(2099,)]
    db.set(until="auto")
    assert db.sql(last_year).fetchall() == [(2024,)]


def test_an_outage_or_a_second_wave_is_no_stray(db):
    later = [
        (s, t, time.replace("2024-03", "2024-09")) for s, t, time in chatter(2, 600)
    ]
    db.load(frame([*chatter(), ("a", "b", "2024-03-19"), *later]), interval="1d")
    assert db.sql("select events from study_period").fetchall() == [(3601,)]


@pytest.mark.parametrize(
    ("file", "interval", "now"),
    [
        ("barely-begun-day.csv", "1d", "2024-03-20"),
        ("stray-future-date.csv", "1d", "2024-03-20"),
        ("day-only-posts.csv", "1d", "2021-03-05"),
        ("gephi-years.csv", "1y", "1873-01-01"),
    ],
)
def test_the_chosen_interval_and_now(db, file, interval, now):
    db.load(CASES / file)
    assert db.set().set_index("name").value["interval"] == interval
    found = db.sql("select local_start::date::text from current_interval")
    assert found.fetchall() == [(now,)]


@pytest.mark.parametrize(("count", "interval"), [(60_000, "1d"), (3_000, "1w")])
def test_thin_data_gets_longer_intervals_in_any_order_of_loading(db, count, interval):
    rows = sorted(chatter(days=70, count=count), key=lambda row: row[2])
    db.load(frame(rows[:50]))
    db.load(frame(rows[50:]))
    assert db.set().set_index("name").value["interval"] == interval


@pytest.mark.parametrize(
    ("sign", "leader", "score"),
    [("positive", "kind", 3), ("negative", "crook", 30), ("any", "crook", 31)],
)
def test_a_negative_weight_is_no_endorsement(db, sign, leader, score):
    rows = [(name, "crook", -10) for name in "abc"] + [
        ("a", "kind", 1),
        ("b", "kind", 2),
    ]
    ratings = pd.DataFrame([*rows, ("d", "crook", 1)], columns=["from", "to", "rating"])
    given = {} if sign == "positive" else {"sign": sign}
    db.load(ratings.assign(time="2024-03-04"), weighted=True, **given)
    assert db.top("in_degree")[["node", "score"]].iloc[0].tolist() == [leader, score]


def test_a_local_day_can_be_found_in_a_shell_in_another_zone(tmp_path, shell):
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.run(frame(chatter()), interval="1d", time_zone="Europe/Vienna")
        views = db.sql(
            "select name from guide where kind = 'view' and 'interval_start' in columns"
        ).fetchall()
    assert len(views) > 10
    counts = ";".join(
        f"select count(*) from {view} where local_start = '2024-03-06' "
        "and interval_start <> '2024-03-05 23:00Z'"
        for (view,) in views
    )
    query = (
        "select distinct interval_id from top_nodes where local_start = '2024-03-06'"
    )
    found = shell(
        tmp_path / "a.duckdb", f"set TimeZone = 'US/Pacific'; {query}; {counts}"
    )
    assert found[1:] == ["0"] * len(views)


def moved(rows, old, new):
    return [(source, target, time.replace(old, new)) for source, target, time in rows]


MONDAYS = [str(START + timedelta(weeks=week))[:10] for week in range(4)]
CONFERENCE = chatter(days=3)
NOWS = {
    "a lone event after a pause": (
        [*chatter(), ("a", "b", "2024-03-20 18:00")],
        "2024-03-15",
    ),
    "a lone self-loop": ([*chatter(), ("a", "a", "2024-03-16 22:00")], "2024-03-15"),
    "yearly conferences": (
        [*moved(CONFERENCE, "2024", "2022"), *moved(CONFERENCE, "2024", "2023")],
        "2023-03-06",
    ),
    "weekly waves": (
        [(s, t, MONDAYS[n % 4]) for n, (s, t, _) in enumerate(chatter())],
        "2024-03-25",
    ),
    "a small file with a stray": (
        [*chatter(days=1, count=15), ("a", "b", "2099-01-01")],
        "2024-03-04",
    ),
}


@pytest.mark.parametrize("case", NOWS)
def test_now_is_the_last_interval_with_something_to_say(db, case):
    rows, day = NOWS[case]
    db.load(frame(rows))
    found = db.sql("select local_start::date::text from current_interval")
    assert found.fetchall() == [(day,)]


@pytest.mark.parametrize(("interval", "passed"), [("1h", 1), ("1d", 0.75)])
def test_times_that_only_name_their_intervals_cover_them(db, interval, passed):
    rows = [("a", "b", f"2024-03-04 {hour}:00") for hour in (15, 16, 17, 18)]
    db.load(frame(rows), interval=interval)
    found = db.sql("select passed, is_newest from current_interval")
    assert found.fetchall() == [(passed, True)]


def test_until_completes_an_interval_only_if_the_data_goes_on(db):
    db.load(frame([*chatter(), ("a", "b", "2024-03-16 01:00")]), until="2024-03-17")
    assert db.sql("select day(local_start) from current_interval").fetchall() == [(15,)]
    with pytest.raises(dyncent_sql.DyncentError, match="before --until"):
        db.set(since="2024-03-17")
