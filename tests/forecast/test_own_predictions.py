import pytest

from dyncent_sql.forecast.models import MODELS

YESTERDAY = """
    insert into predictions
    select ?, measure, interval_start + ?::interval, node, score, null
    from top_nodes where measure = 'in_degree'
"""


def records(db):
    board = db.backtest("previous", "in_degree").set_index("model")
    return board[["mean", "intervals"]].round(9).apply(tuple, axis=1).to_dict()


@pytest.fixture
def daily(db, chatter):
    db.load(chatter(seed=1, days=15), interval="1d")
    db.compute()
    db.session.execute(YESTERDAY, ["mine", "30 hours"])
    return db


@pytest.mark.parametrize("change", [{"interval": "3d"}, {"time_zone": "Asia/Tokyo"}])
def test_a_prediction_is_scored_only_on_its_own_grid(daily, change):
    before = records(daily)
    assert before["mine"] == before["previous"]
    daily.set(**change)
    daily.session.execute("update predictions set score = 2 * score")
    assert list(records(daily)) == ["previous"]
    [row] = daily.status().itertuples()
    assert (row.subject, row.state) == ("mine on in_degree", "not scored")
    assert row.command == "dyncent set DB --interval 1d --time-zone UTC"

    daily.set(interval="24h", time_zone="Africa/Abidjan")
    assert records(daily) == before
    assert daily.status().empty


def test_one_update_keeps_each_of_many_rows_on_its_own_grid(daily):
    many = """insert into predictions select ?, 'in_degree', '2024-01-05', n, n, null
        from range(?, 260_000, 2) as each (n)"""
    daily.sql(many, ["old", 0])
    daily.set(interval="3d")
    daily.sql(many, ["new", 1])
    daily.sql("update predictions set node = node || '!', score = -score")
    grids = "select distinct model, length from internal.placed_predictions"
    assert set(daily.sql(grids).fetchall()) == {
        *(("mine", "1d"), ("old", "1d"), ("new", "3d"))
    }


def test_a_model_has_a_record_on_each_grid_that_it_was_run_for(daily):
    daily.set(interval="3d")
    daily.compute()
    daily.session.execute(YESTERDAY, ["mine", "3 days"])
    for interval in ("3d", "1d"):
        daily.set(interval=interval)
        found = records(daily)
        assert found["mine"] == found["previous"]


def test_rows_that_are_inserted_anew_are_for_the_present_grid(daily):
    daily.set(interval="3d")
    daily.session.execute(
        "create table saved as from predictions; delete from predictions;"
        "insert into predictions from saved"
    )
    assert "mine" in records(daily)


def test_a_chosen_interval_that_grows_with_the_data_rescores_nothing(db, chatter):
    events = chatter(seed=2, days=12)
    db.load(events[events.time < "2024-01-04"])
    db.compute()
    db.session.execute(YESTERDAY, ["mine", "6 hours"])
    assert "mine" in records(db)
    db.load(events)
    assert "mine" not in records(db)
    assert "made for intervals of 6h" in db.status().detail.item()


def test_rows_from_before_any_interval_get_a_reason(db, chatter):
    db.session.execute(
        "insert into predictions values ('mine', 'in_degree', '2024-01-02', 1, 1, null)"
    )
    db.load(chatter(seed=2, days=5), interval="1d")
    assert "mine" not in records(db)
    assert "insert them again" in db.status().detail.item()


def test_a_name_does_not_depend_on_what_was_backtested(daily):
    for model in [*MODELS, "so_far", "own_sgd"]:
        daily.session.execute(YESTERDAY, [model, "1 day"])
    own = {f"own_{model}" for model in [*MODELS, "so_far", "own_sgd"]}
    assert set(records(daily)) == {*own, "mine", "previous"}
