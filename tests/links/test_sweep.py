import json

import pytest
from pandas.testing import assert_frame_equal

from dyncent_sql.errors import DyncentError
from dyncent_sql.links import history


def test_a_trial_equals_a_run_with_its_parameters(loaded):
    results = loaded.sweep("in_degree", negatives=[2, 30], top_links="auto,40")
    trial = results[results.setting == "40"].set_index("metric")
    assert loaded.set().set_index("name").value["sgd"] == "default"

    loaded.set(sgd=trial.sgd.iloc[0], top_links=40)
    links = loaded.links().query("edge_class == 'all'").set_index("model")
    board = loaded.backtest(["sgd"], ["in_degree"]).set_index("model")["mean"]

    for metric in ("precision", "recall"):
        assert trial["mean"][metric] == pytest.approx(links[metric]["sgd"])
        assert trial.baseline[metric] == pytest.approx(links[metric]["edgebank"])
    for column in ("gain", "gain_low", "gain_high"):
        assert trial[column]["precision"] == pytest.approx(links[column]["sgd"])
    gain = links.precision["sgd"] / links.precision["edgebank"] - 1
    assert links.gain_low["sgd"] < links.gain["sgd"] == pytest.approx(gain)
    assert trial["mean"]["ndcg"] == pytest.approx(board["sgd"])
    assert trial.baseline["ndcg"] == pytest.approx(board["previous"])
    assert len(loaded.sql("from sweep_results").fetchall()) == len(results)


def test_each_parameter_goes_on_from_the_best_so_far(loaded):
    results = loaded.sweep("pagerank", seed=[0, 1], learning_rate=[10, 0.001, 0.3])
    precision = results.query("metric == 'precision'").set_index("setting")
    assert list(precision.index) == ["10.0", "0.001", "0.3", "0", "1"]
    assert list(precision.intervals) == [0, 5, 5, 5, 5]
    assert precision["mean"]["0.3"] > precision["mean"]["0.001"]
    assert precision["mean"]["0"] == pytest.approx(precision["mean"]["0.3"])
    assert precision.sgd["1"] == "learning_rate=0.3,seed=1"

    loaded.sql("delete from edges where time = (select max(time) from edges)")
    assert loaded.sql("from sweep_quality").fetchall() == []
    assert "sweep" in set(loaded.status().task)


def test_batches_change_no_result(loaded, monkeypatch):
    def results():
        loaded.sql("update edges set weight = weight + 1")
        swept = loaded.sweep("in_degree", learning_rate=[0.3, 10])
        return swept, loaded.links(), loaded.links(upcoming=50)

    whole = results()
    monkeypatch.setattr(history, "_BATCH", 150)
    for found, expected in zip(results(), whole, strict=True):
        assert_frame_equal(found, expected)
    assert loaded.sql("from duckdb_tables() where temporary").fetchall() == []


def test_a_sweep_needs_history_and_sound_values(db, load_events):
    load_events(db, [("a", "b", "2024-03-01"), ("b", "c", "2024-03-02")], interval="1d")
    with pytest.raises(DyncentError, match='negatives cannot be "-1"'):
        db.sweep(negatives=[5, -1])
    with pytest.raises(DyncentError, match="Too little history"):
        db.sweep()
    assert db.links().empty
    assert len(db.links(upcoming=5, model="sgd")) == 1


def test_a_sweep_needs_links(db, load_events):
    load_events(db, [("a", "a", f"2024-03-0{day}") for day in "123"], interval="1d")
    with pytest.raises(DyncentError, match="self-loop"):
        db.sweep("in_degree")


def test_the_commands(loaded, cli, daily_pairs):
    loaded.close()

    def run(command, *options):
        return json.loads(cli(command, "test.duckdb", *options, "--format=json").stdout)

    upcoming = run("links", "--biased", "--upcoming=999", "--model=edgebank")
    assert {(row["source"], row["target"]) for row in upcoming} == daily_pairs[7]
    results = run("sweep", "--sigmoid=false,true", "--measures=in_degree")
    assert {row["sgd"] for row in results} == {
        "biased=true",
        "biased=true,sigmoid=true",
    }
    failed = cli("links", "test.duckdb", "--dimension=0", ok=False)
    assert 'dimension cannot be "0"' in failed.stderr


def test_a_parameter_that_always_diverges_is_not_carried_on(loaded):
    results = loaded.sweep("in_degree", learning_rate=[10, 9], seed=[1])
    precision = results.query("metric == 'precision'")
    assert list(precision.intervals) == [0, 0, 5]
    assert precision.sgd.iloc[-1] == "seed=1"
