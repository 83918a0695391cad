import json
import logging

import pandas as pd
import pytest

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.centrality.measures import MEASURES
from dyncent_sql.errors import DyncentError
from dyncent_sql.forecast.models import MODELS, sees_future


def test_previous_repeats_the_top_list_of_the_interval_before(replayed):
    columns = "measure, interval_start, rank, node, score"
    tops = replayed.sql(
        f"select {columns} from top_nodes where measure in ('in_degree', 'pagerank')"
    ).df()
    tops["interval_start"] += pd.Timedelta("1D")
    expected = tops[tops.interval_start != "2024-01-11"].reset_index(drop=True)
    found = replayed.sql(f"select {columns} from forecasts where model = 'previous'")
    pd.testing.assert_frame_equal(found.df(), expected)


def test_moving_average_matches_pandas(replayed, month):
    pairs = month.assign(day=month.time.dt.day).drop_duplicates(
        ["day", "source", "target"]
    )
    degrees = pd.crosstab(pairs.day, pairs.target)
    shares = degrees.div(degrees.sum(axis=1), axis=0).loc[15:]
    weights = month.time.dt.day.value_counts()[shares.index] * 2 ** (shares.index / 2)
    expected = (weights @ shares / weights.sum()).nlargest(10)
    found = replayed.forecast("moving_average", "in_degree")
    assert list(found.node) == list(expected.index)
    assert list(found.score) == pytest.approx(list(expected))


def test_the_first_the_newest_and_empty_intervals_are_not_scored(replayed):
    days = replayed.session.rows(
        "select distinct day(interval_start) from forecast_quality order by 1"
    )
    assert [day for (day,) in days] == [*range(2, 11), *range(13, 30)]


def test_a_change_retires_only_the_lists_that_read_it(db, chatter):
    def last_days():
        return db.session.rows(
            "select (select max(day(interval_start)) from forecasts),"
            " (select max(day(interval_start)) from forecast_quality),"
            " (select max(day(interval_start)) from forecast_reasons)"
        )[0]

    events = chatter(seed=1, days=9)
    db.load(events[events.time < "2024-01-09"], interval="1d")
    db.backtest("learned", "in_degree")
    assert last_days() == (9, 7, 9)
    assert db.status().empty

    db.load(events[events.time >= "2024-01-09"])
    assert last_days() == (9, 8, 9)
    db.compute()
    redone = ensure(
        db.session, *(f"backtests/{m}/in_degree" for m in ("learned", "previous"))
    )
    assert [len(work.interval_ids) for work in redone] == [1, 1, 2]

    db.sql("delete from edges where day(time) = 5 and hour(time) = 3")
    assert last_days() == (5, 4, 5)
    pending = db.status().query("task == 'backtest'")
    assert list(pending.subject) == ["learned on in_degree", "previous on in_degree"]

    db.set(top_k=3)
    assert last_days() == (None, None, None)
    assert len(db.forecast(measure="in_degree")) == 3


def test_the_leaderboard_never_averages_part_of_a_record(db, chatter):
    def records():
        return dict(
            db.session.rows(
                "select model, intervals from leaderboard where metric = 'ndcg'"
            )
        )

    db.load(chatter(seed=1, days=7), interval="1d")
    db.backtest("previous", "in_degree")
    db.session.execute(
        "insert into predictions by name "
        "select 'mine' as model, measure, interval_start, node, score from top_nodes"
    )
    assert records() == {"previous": 5, "mine": 5}
    db.sql("delete from edges where day(time) = 5 and hour(time) < 6")
    assert records() == {}
    db.compute("in_degree")
    assert records() == {"mine": 5}
    db.backtest("previous", "in_degree")
    assert records() == {"previous": 5, "mine": 5}


def test_every_measure_is_forecast_with_no_code_of_its_own(db, chatter):
    db.load(chatter(seed=2, days=6, daily=200, accounts=40), interval="1d")
    board = db.backtest("learned", "all").query("model == 'learned'")
    assert list(board.measure) == list(MEASURES)
    assert (board.intervals == 4).all()
    assert board.gain.median() > 0


@pytest.mark.parametrize(
    ("times", "rows", "statement"),
    [
        (["01 03:00"], 1, "for 2024-01-01 00:00 to 2024-01-02 00:00, as of"),
        (["01 13:00"], 1, "no intervals can be scored"),
        (
            ["01 13:00", "02 01:00"],
            1,
            "for 2024-01-02 00:00 to 2024-01-03 00:00, as of 2024-01-02 01:00",
        ),
        (["01 13:00", "02 01:00", "03 12:00"], 1, "for 2024-01-04 00:00 to"),
    ],
)
def test_little_history_gets_a_statement(
    db, load_events, caplog, times, rows, statement
):
    load_events(db, [("ada", "bo", f"2024-01-{time}") for time in times], interval="1d")
    with caplog.at_level(logging.INFO, "dyncent"):
        found = db.forecast(measure="in_degree")
    assert list(found.node[:1]) == ["bo"] * rows
    assert found.chance.isna().all()
    assert statement in caplog.text
    assert "Too little history" in caplog.text
    assert "NDCG" not in caplog.text


def test_a_gap_before_the_upcoming_interval_gets_a_statement(db, load_events, caplog):
    rows = [("a", "b", f"2024-01-01 0{hour}:00") for hour in range(3)]
    load_events(db, [*rows, ("a", "b", "2024-01-05 03:00")], interval="1d")
    with caplog.at_level(logging.INFO, "dyncent"):
        assert db.forecast("previous").empty
    assert "previous has no forecast of in_degree" in caplog.text
    assert db.forecast().node[0] == "b"


def test_a_measure_without_scores_gets_a_statement(db, load_events, caplog):
    load_events(db, [("a", "b", f"2024-01-0{day}") for day in "12345"], interval="1d")
    with caplog.at_level("INFO"):
        board = db.backtest("previous", "in_degree,eigenvector")
    assert list(board.measure) == ["in_degree"]
    assert "eigenvector cannot be judged: it has scores in 0 of the 3" in caplog.text


def test_mistakes_name_the_way_out(replayed):
    with pytest.raises(DyncentError, match="Did you mean learned"):
        replayed.backtest("lerned")
    with pytest.raises(DyncentError, match="Did you mean ndcg"):
        replayed.backtest(metrics="ncdg")
    with pytest.raises(DyncentError, match="Name one model"):
        replayed.forecast("previous,learned")
    with pytest.raises(DyncentError, match="no features to explain"):
        replayed.forecast("previous", explain=True)
    for oracle in filter(sees_future, MODELS):
        with pytest.raises(DyncentError, match="sees the future"):
            replayed.forecast(oracle)


def test_the_commands_print_rows_and_the_file_stands_alone(tmp_path, month, cli, shell):
    month.to_csv(tmp_path / "month.csv", index=False)
    cli("load", "m.duckdb", "month.csv", "--interval", "1d")
    done = cli("forecast", "m.duckdb", "--explain", "--format", "json")
    rows = json.loads(done.stdout)
    assert [row["rank"] for row in rows] == list(range(1, 11))
    assert all(0 < row["chance"] < 1 and row["reasons"] for row in rows)
    assert "over 26 past intervals of pagerank, learned named" in done.stderr
    assert "better than repeating the last whole one (NDCG +" in done.stderr

    board = cli("backtest", "m.duckdb", "--measures", "pagerank", "--format", "csv")
    assert len(board.stdout.splitlines()) == 4

    views = ["forecasts", "forecast_quality", "leaderboard", "forecast_reasons"]
    counts = shell(
        ":memory:",
        f"attach '{tmp_path / 'm.duckdb'}' as other (read_only);"
        + "".join(f"select count(*) from other.{view};" for view in views),
    )
    assert counts == [str(count) for count in (830, 3 * 26 * 11, 33, 28 * 10 * 8)]
