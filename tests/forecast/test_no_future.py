import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.forecast.models import MODELS, sees_future
from dyncent_sql.store.resources import Resources

FORECASTERS = [model for model in MODELS if not sees_future(model)]
MEASURES = ["in_degree", "pagerank"]


def lists(db, until="infinity"):
    return db.sql(
        "select model, measure, interval_start, rank, node, score, chance, expected, "
        "low, high from forecasts where interval_start <= ?::timestamptz",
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
        before = cut - pd.Timedelta("1D")
        early = lists(db, before)
        assert set(early.model) == set(FORECASTERS)
        assert early.interval_start.max() > before - pd.Timedelta("1D")
        pd.testing.assert_frame_equal(early, lists(whole, before))

        # Loading the rest then gives what loading at once gave.
        db.load(events[events.time >= cut])
        board = db.backtest(FORECASTERS, MEASURES, "all")
        pd.testing.assert_frame_equal(lists(db), lists(whole))
        pd.testing.assert_frame_equal(
            board, whole.backtest(FORECASTERS, MEASURES, "all")
        )


@pytest.mark.parametrize(
    ("moment", "settings"),
    [
        ("2024-01-14 00:00", {}),
        ("2024-01-12 07:30", {"window": 3, "weighted": True, "top_k": 4}),
        ("2024-01-14 16:00", {"time_zone": "Asia/Kolkata", "undirected": True}),
    ],
)
def test_another_future_changes_no_answer_as_of_a_moment(
    chatter, caplog, moment, settings
):
    moment = pd.Timestamp(moment, tz="UTC")
    events, other = chatter(5, days=18, daily=80), chatter(6, days=16, daily=300)
    past = events[events.time < moment]
    future = pd.concat([other[other.time >= moment], other[:50].assign(time=moment)])
    measures, answers = [*MEASURES, "temporal_pagerank"], []
    for known in past, pd.concat([past, future]):
        with dyncent_sql.connect(":memory:") as db, caplog.at_level("INFO", "dyncent"):
            db.load(known, interval="1d", **settings)
            caplog.clear()
            rows = pd.concat(
                db.forecast(model, measures, model == "learned", moment, ahead)
                for model, ahead in [
                    ("learned", 0),
                    ("learned", 3),
                    ("moving_average", 1),
                    ("learned_links", 2),
                ]
            )
            answers.append((rows, [each for each in caplog.messages if "NDCG" in each]))
    assert answers[0][0].high.notna().all()
    pd.testing.assert_frame_equal(answers[0][0], answers[1][0])
    assert answers[0][1] == answers[1][1] != []


def test_batches_and_a_forgotten_past_change_nothing(db, chatter, monkeypatch):
    db.load(chatter(seed=4, days=24, daily=120), interval="6h")
    db.backtest("learned", "in_degree")
    at_once = lists(db)
    db.session.execute(
        "delete from internal.ledger where result similar to '(forecast|backtest).*' "
        "and interval_id > (select newest_id - 14 from internal.outlook)"
    )
    assert len(lists(db)) < len(at_once)
    monkeypatch.setattr("dyncent_sql.forecast.batches._LONGEST_BATCH", 10)
    db.backtest("learned", "in_degree")
    pd.testing.assert_frame_equal(lists(db), at_once)


def test_features_are_the_same_whether_stored_or_not_and_in_any_memory(db, chatter):
    events = chatter(seed=9, days=30, daily=120)
    db.load(events[events.time.dt.day <= 12], interval="6h", top_k=60)
    db.backtest(measures=MEASURES)
    db.load(events[events.time.dt.day > 12])
    db.backtest(measures=MEASURES)
    stored = "select count(distinct interval_id) from internal.forecast_features_cache"
    assert db.session.value(stored) == 96
    with dyncent_sql.connect(":memory:") as tight:
        tight.load(events, interval="6h", top_k=60)
        tight.session.resources = Resources(memory=10**7)
        tight.backtest(measures=MEASURES)
        pd.testing.assert_frame_equal(lists(db), lists(tight))
        reasons = "from forecast_reasons order by measure, interval_id, rank, reason"
        pd.testing.assert_frame_equal(db.sql(reasons).df(), tight.sql(reasons).df())
