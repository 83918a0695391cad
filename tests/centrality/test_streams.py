from collections import Counter

import pandas as pd
import pytest
from pandas.testing import assert_series_equal

import dyncent_sql
from dyncent_sql.centrality import streams
from tests.centrality.intervals import START, chatter, on_day, pending, stored

TEMPORAL = ["temporal_pagerank", "temporal_katz"]


def one_by_one(rows, end, half_life):
    """Both papers' updates, for events that all have different times."""
    visits, waiting, walks = Counter(), Counter(), Counter()
    for source, target, time in rows:
        if source != target and (age := end - pd.Timestamp(time)).value > 0:
            visits[source] += 0.15
            moving = 0.85 * (waiting.pop(source, 0) + 0.15)
            visits[target] += moving
            waiting[target] += moving
            walks[target] += 0.5 * (walks[source] + 0.5 ** (age / half_life))
    return {"temporal_pagerank": visits, "temporal_katz": walks}


@pytest.mark.parametrize(
    ("settings", "half_life"), [({}, "24h"), ({"half_life": "3h", "window": 2}, "3h")]
)
def test_scores_cover_all_history_up_to_each_intervals_end(
    db, load_events, monkeypatch, settings, half_life
):
    monkeypatch.setattr(streams, "EVENTS_AT_ONCE", 50)
    # Every 40 minutes from midnight, and then a gap of days.
    times = [START + pd.Timedelta(minutes=40 * step) for step in range(150)]
    rows = [(*row[:2], str(time)) for row, time in zip(chatter(), times, strict=False)]
    rows += on_day(9, [(1, 2)])
    load_events(db, rows, interval="1d", **settings)
    db.compute(TEMPORAL)
    scores = stored(db)
    ends = dict(db.sql("select interval_id, interval_end from intervals").fetchall())
    for interval_id, nodes in scores["in_degree"].groupby("interval_id"):
        names = nodes.index.get_level_values("node").tolist()
        expected = one_by_one(
            rows, pd.Timestamp(ends[interval_id]), pd.Timedelta(half_life)
        )
        for measure, totals in expected.items():
            shares = {name: totals[name] / totals.total() for name in names}
            assert scores[measure, interval_id].to_dict() == pytest.approx(shares, 1e-9)


def test_appending_a_day_rewrites_no_earlier_one(db, load_events):
    rows = chatter()
    load_events(db, [row for row in rows if row[2] < "2024-03-07"], interval="1d")
    db.compute(TEMPORAL)
    kept = "select rowid, * from internal.other_scores_cache"
    before = set(db.sql(kept).fetchall())
    load_events(db, [row for row in rows if row[2] >= "2024-03-07"])
    assert [pending(db)[name] for name in TEMPORAL] == [1, 1]
    db.compute(TEMPORAL)
    assert before < set(db.sql(kept).fetchall())
    with dyncent_sql.connect(db.session.path.with_name("other.duckdb")) as at_once:
        load_events(at_once, rows[::-1], interval="1d")
        at_once.compute(TEMPORAL)
        assert_series_equal(stored(db), stored(at_once), rtol=1e-9)


def test_a_late_event_retires_every_interval_from_its_own_on(db, load_events):
    load_events(db, chatter(), interval="1d")
    db.compute(TEMPORAL)
    load_events(db, on_day(1, [(98, 99)]))
    assert pending(db)["pagerank"] == 1
    assert [pending(db)[name] for name in TEMPORAL] == [3, 3]


def test_a_history_of_self_loops_has_no_scores(db, load_events):
    load_events(db, on_day(0, [(1, 1)]), interval="1d")
    db.compute("all")
    assert stored(db).empty
    assert not pending(db)
