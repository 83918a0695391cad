from collections import defaultdict

import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.forecast.models import MODELS, sees_future

FORECASTERS = [model for model in MODELS if not sees_future(model)]
MEASURES = ["in_degree", "pagerank"]


def lists(db, until="infinity"):
    return db.sql(
        "select model, measure, interval_start, rank, node, score, chance "
        "from forecasts where interval_start <= ?::timestamptz",
        [str(until)],
    ).df()


@pytest.mark.parametrize(
    ("seed", "cut", "settings"),
    [
        (1, "2024-01-04 00:00", {}),
        (2, "2024-01-12 07:30", {"window": 3, "weighted": True, "top_k": 4}),
        (3, "2024-01-14 20:00", {"time_zone": "Asia/Kolkata"}),
    ],
)
def test_cutting_off_the_future_changes_no_forecast(chatter, seed, cut, settings):
    events = chatter(seed, days=16, daily=80).sample(frac=1, random_state=seed)
    cut = pd.Timestamp(cut, tz="UTC")
    with (
        dyncent_sql.connect(":memory:") as whole,
        dyncent_sql.connect(":memory:") as db,
    ):
        whole.load(events, interval="1d", **settings)
        whole.backtest(FORECASTERS, MEASURES)
        db.load(events[events.time < cut], interval="1d", **settings)
        db.backtest(FORECASTERS, MEASURES)
        early = lists(db, cut)
        assert set(early.model) == set(FORECASTERS)
        assert early.interval_start.max() > cut - pd.Timedelta("1D")
        pd.testing.assert_frame_equal(early, lists(whole, cut))

        # Loading the rest then gives what loading at once gave.
        db.load(events[events.time >= cut])
        board = db.backtest(FORECASTERS, MEASURES, "all")
        pd.testing.assert_frame_equal(lists(db), lists(whole))
        pd.testing.assert_frame_equal(
            board, whole.backtest(FORECASTERS, MEASURES, "all")
        )


def test_batches_and_a_forgotten_past_change_nothing(db, chatter, monkeypatch):
    db.load(chatter(seed=4, days=24, daily=120), interval="6h")
    db.backtest("learned", "in_degree")
    at_once = lists(db)
    db.session.execute(
        "delete from internal.ledger where result similar to '(forecast|backtest).*' "
        "and interval_id > (select newest_id - 14 from internal.outlook)"
    )
    assert len(lists(db)) < len(at_once)
    monkeypatch.setattr("dyncent_sql.forecast.results._BATCHES", defaultdict(int))
    db.backtest("learned", "in_degree")
    pd.testing.assert_frame_equal(lists(db), at_once)
