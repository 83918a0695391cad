import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.errors import DyncentError
from dyncent_sql.rising.predictors import MODELS


def test_the_list_marks_newcomers(small):
    found = small.rising("10d", at="2024-01-21", model="pbp", top=1)
    columns = ["rank", "node", "recent", "total", "newcomer"]
    assert found[columns].values.tolist() == [[1, "bo", 2, 3, True]]
    found = small.rising("10d", at="2024-01-21", model="pbp", top=2)
    assert found["newcomer"].tolist() == [False, False]


@pytest.mark.parametrize(
    ("seed", "cutoff", "window"), [(0, "2024-03-15", None), (1, "2024-01-21", "14d")]
)
def test_no_model_sees_its_future(db, tmp_path, random_events, seed, cutoff, window):
    """The second case has less history than its past and future together."""
    events = random_events(seed)
    db.load(events)
    with dyncent_sql.connect(tmp_path / "cut.duckdb") as cut:
        cut.load(events[events["time"] < cutoff].sample(frac=1, random_state=0))
        for model in MODELS:
            lists = [
                each.rising(window, at=cutoff, model=model, top=1000)
                for each in (db, cut)
            ]
            assert len(lists[0]) > 20
            pd.testing.assert_frame_equal(*lists, rtol=1e-6)


def test_learned_finds_a_pattern_that_counts_miss(db):
    # Each day one node posts; it is answered ten days later, and at no other time
    # but once at the start. Only what a node has sent tells who is next.
    start = pd.Timestamp("2024-01-01", tz="UTC")
    rng = np.random.default_rng(0)
    rows = [("host", f"n{each}", 0) for each in range(200)]
    for day, node in enumerate(rng.permutation(200)):
        rows += [(f"n{node}", "host", day)] * 3 + [("fan", f"n{node}", day + 10)] * 9
    events = pd.DataFrame(rows, columns=["source", "target", "time"]).query(
        "time < 200"
    )
    db.load(events.assign(time=start + pd.to_timedelta(events["time"], unit="D")))
    board = db.rising("10d", backtest=True, models="learned,tbp", n=10, cutoffs=2)
    precision = board.query("metric == 'precision'").set_index("model")["mean"]
    assert precision["learned"] > 0.7 > 0.3 > precision["tbp"]


def test_the_shortest_history_falls_back_on_the_default_weights(db, load_events):
    load_events(db, [("a", "b", "2024-01-01")] * 3 + [("a", "c", "2024-01-01")])
    assert db.rising()["node"].tolist() == ["b", "c"]
    weights = db.sql("from rising_weights").df()
    assert len(weights) and weights["weight"].equals(weights["default_weight"])


def test_no_events(db):
    assert db.sql("from rising_nodes").fetchall() == []
    with pytest.raises(DyncentError, match="No event joins two nodes"):
        db.rising()


@pytest.mark.parametrize(
    "change",
    [
        "delete from edges where time = '2024-01-02'",
        "update settings set value = 'Asia/Tokyo' where name = 'time_zone'",
        "update nodes set node = 'abe' where node = 'bo'",
    ],
)
def test_stored_results_are_never_stale(small, change):
    def stored():
        views = ("rising_leaderboard", "rising_sweep", "rising_weights")
        return [bool(small.sql(f"from {view}").fetchall()) for view in views]

    def models():
        return set(small.sql("from rising_nodes").df()["model"])

    small.rising("3d")
    small.rising("3d", backtest=True, models="tbp")
    small.rising(sweep="both", windows="2d", models="tbp")
    small.set(interval="1w", top_k=3)
    small.label(pd.DataFrame({"node": ["bo"], "label": ["Bo B."]}))
    assert stored() == [True] * 3 and models() == {"learned"}
    small.sql(change)
    assert stored() == [False] * 3 and models() == set()
    assert set(small.status().query("task == 'rising'")["command"]) == {
        "dyncent rising DB --past 3d",
        "dyncent rising DB --backtest --models tbp --past 3d",
        "dyncent rising DB --sweep both --models tbp --windows 2d",
    }
    small.rising("3d")
    assert models() == {"learned"}


def test_retweet_trees_count_without_compute(db):
    db.load(Path(__file__).parents[2] / "datasets/synthetic-tweets.jsonl.gz")
    db.set(kinds="mention")
    mentions = db.rising(model="in_degree")
    db.set(kinds="last_influence,mention")
    before = db.rising(model="in_degree")
    db.compute("in_degree")
    afresh = db.rising(model="in_degree", top=11).head(10)
    assert before["score"].tolist() == afresh["score"].tolist()
    assert before["score"][0] > mentions["score"][0]


def test_only_the_last_request_shows_and_a_refusal_loses_nothing(small):
    def shown():
        views = "rising_nodes", "rising_leaderboard"
        return [set(small.sql(f"from {view}").df()["model"]) for view in views]

    for model in "pbp", "rbdm", "pbp":
        small.rising("3d", model=model)
        small.rising("3d", model=model, backtest=True)
        assert shown() == [{model}] * 2
    small.rising("3d", model="tbp", at="2024-01-21")
    for backtest in False, True:
        with pytest.raises(DyncentError, match="lambda must be"):
            small.rising("3d", backtest=backtest, pbp_lambda=2)
    assert shown() == [{"pbp"}] * 2
    assert small.status().query("task == 'rising'").empty
    left = "from duckdb_tables() where temporary"
    assert small.sql(left).fetchall() == []


def test_the_live_list_is_tbp_and_works_attached(small, shell, tmp_path):
    path = small.session.path
    small.close()
    with dyncent_sql.connect(path, read_only=True) as reader:
        expected = reader.rising(model="tbp")
    query = f"attach '{path}' as other; select node, total from other.rising_nodes"
    assert shell(":memory:", query) == [
        f"{row.node},{row.total}" for row in expected.itertuples()
    ]


def test_the_commands_on_bipartite_data(cli, tmp_path):
    # User 1 and film 1 are two nodes, so their ratings are no self-loops.
    ratings = [(1, 1, day) for day in range(1, 20)] + [(2, 2, 25), (3, 2, 28)]
    lines = [f"{user},{film},2024-01-{day:02}\n" for user, film, day in ratings]
    (tmp_path / "ratings.csv").write_text("userId,movieId,date\n" + "".join(lines))
    (tmp_path / "movies.csv").write_text('movieId,title\n1,Old\n2,"New, The"\n')
    cli("load", "a.duckdb", "ratings.csv", "--bipartite")
    cli("label", "a.duckdb", "movies.csv")
    board = cli("rising", "a.duckdb", "--backtest", "--models", "pbp", "--past", "1w")
    assert "1.00 to 1.00" in board.stdout and "10 cutoffs" in board.stderr
    assert "gain" not in board.stdout + board.stderr  # its baseline was not asked for
    listed = cli(
        "rising", "a.duckdb", "--model", "pbp", "--past", "7d", "--format", "json"
    )
    assert [(row["label"], row["total"]) for row in json.loads(listed.stdout)] == [
        ("New, The", 2),
        ("Old", 19),
    ]
    assert "100% of the true top 50" in listed.stderr
