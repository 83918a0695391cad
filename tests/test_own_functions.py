import networkx as nx
import numpy as np
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql import DyncentError


def senders(edges):
    return edges.groupby("target").size()


def latest(history):
    last = history[history.interval_start == history.interval_start.max()]
    return last.set_index("node").score


def week(first=4, seed=0):
    draw, size = np.random.default_rng(seed), 1500
    return pd.DataFrame(
        {
            "source": draw.integers(0, 200, size).astype(str),
            "target": (draw.zipf(1.3, size) % 200).astype(str),
            "time": pd.Timestamp(f"2024-03-{first:02}", tz="UTC")
            + pd.to_timedelta(draw.integers(0, 7 * 86400, size), "s"),
        }
    )


@pytest.fixture
def loaded(db):
    db.load(week(), interval="1d")
    return db


def test_copies_of_the_built_in_ones_do_as_those_do(loaded, tmp_path):
    loaded.add_measure("fans", senders)
    loaded.add_model("latest", latest)
    shown = ["node", "score", "place", "rank_change", "events"]
    assert loaded.top("fans")[shown].equals(loaded.top("in_degree")[shown])
    means = loaded.backtest().set_index(["measure", "model"])["mean"]
    assert means["fans", "latest"] == pytest.approx(means["in_degree", "previous"])
    assert means["pagerank", "latest"] == pytest.approx(means["pagerank", "previous"])
    assert len(loaded.forecast(model="latest", measure="fans")) == 10
    assert loaded.status().empty
    loaded.run(week(), report=tmp_path / "r.html", measure="fans")
    assert "latest" in (tmp_path / "r.html").read_text()


def test_a_networkx_function_in_a_one_off_question(loaded):
    def clustering(edges):
        return nx.clustering(nx.from_pandas_edgelist(edges))

    loaded.add_measure("clustering", clustering)
    kept = week().query("source != target and source != '1' and target != '1'")
    expected = {node: score for node, score in clustering(kept).items() if score}
    found = loaded.top("clustering", top=200, window="all", exclude="1")
    assert found.set_index("node").score.to_dict() == pytest.approx(expected)


def test_a_model_gets_the_past_and_nothing_of_the_rest(loaded):
    seen = []

    def spy(history):
        seen.append(history.copy())
        assert (
            history.score.to_numpy().base is None
            or history.score.to_numpy().base.size == len(history)
        )
        history["score"] = 0.0
        return {}

    loaded.add_model("spy", spy)
    loaded.backtest(models="spy", measures="in_degree")
    scores = loaded.sql("from centrality where measure = 'in_degree'").df()
    days = sorted(set(scores.interval_start))
    assert [each.interval_start.max() for each in seen] == days
    for history, day in zip(seen, days, strict=True):
        assert [*history] == ["interval_start", "node", "score"]
        past = scores[scores.interval_start <= day][[*history]]
        assert sorted(map(tuple, history.to_numpy())) == sorted(
            map(tuple, past.to_numpy())
        )


def test_a_changed_function_is_never_answered_from_the_cache(loaded):
    factor = 1

    def scaled(edges):
        return senders(edges) * factor

    loaded.add_measure("scaled", scaled)
    first = loaded.top("scaled").score
    loaded.backtest(models="previous", measures="scaled")
    factor = 3
    loaded.add_measure("scaled", scaled)
    assert loaded.sql("from forecasts where measure = 'scaled'").fetchall() == []
    assert loaded.top("scaled").score.equals(first * 3)
    with dyncent_sql.connect(loaded.session.path) as other:
        other.add_measure("scaled", senders)
        assert other.top("scaled").score.equals(first)
    assert loaded.top("scaled").score.equals(first * 3)


def test_without_the_function_its_results_last_until_the_data_changes(tmp_path):
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.load(week(), interval="1d")
        db.add_measure("fans", senders)
        expected = db.top("fans")
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        assert db.top("fans").equals(expected)
        db.run(week(11, seed=1))
        [(detail, command)] = db.sql("select detail, command from status").fetchall()
        assert "your own measure fans" in detail and command is None
        with pytest.raises(DyncentError, match="add_measure"):
            db.top("fans")
        db.add_measure("fans", None)
        assert db.status().empty
        assert db.sql("from centrality where measure = 'fans'").fetchall() == []


def test_both_sides_of_bipartite_data_keep_their_own_scores(db):
    db.load(week(), interval="1d", bipartite=True)
    db.add_measure("fans", senders)
    shown = ["side", "node", "score"]
    assert db.top("fans")[shown].equals(db.top("in_degree")[shown])


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda edges: edges, "a DataFrame"),
        (lambda edges: edges.weight, "not in its rows"),
        (lambda edges: edges.set_index("target").weight, "twice"),
        (lambda edges: senders(edges) / 0, "infinity"),
        (lambda edges: senders(edges).map("x{}".format), "values of the type"),
    ],
)
def test_a_wrong_answer_is_refused(loaded, function, words):
    loaded.add_measure("mine", function)
    with pytest.raises(DyncentError, match=words):
        loaded.top("mine")


@pytest.mark.parametrize("name", ["pagerank", "all", "events", "a/b", "Mine", ""])
def test_a_name_that_would_be_mistaken_is_refused(db, name):
    with pytest.raises(DyncentError):
        db.add_measure(name, senders)
