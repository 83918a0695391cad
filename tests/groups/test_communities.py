import random

import igraph
import numpy as np
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.errors import DyncentError


def communities(db):
    query = "select node, group_name from node_groups where grouped_by = 'community'"
    return dict(db.sql(query).fetchall())


def modularity(db):
    return db.session.value("select modularity from internal.community_fit")


def test_planted_camps_are_found_and_numbered_by_size(db, planted):
    db.load(planted, interval="1d")
    assert communities(db) == {}
    assert db.groups()["nodes"].tolist() == [60, 45, 30, 25]
    found = {(node[0], name) for node, name in communities(db).items()}
    assert found == {("a", "1"), ("b", "2"), ("c", "3"), ("d", "4")}


@pytest.mark.parametrize("settings", [{}, {"weighted": True}])
def test_the_order_of_loading_and_the_threads_leave_no_trace(planted, settings):
    # Without camps, the least change of order leads the search elsewhere.
    events = planted.assign(
        target=planted["target"].sample(frac=1, random_state=1).values
    )
    shuffled = events.sample(frac=1, random_state=2)
    found = []
    for threads, parts in (1, [events]), (4, [shuffled[:40], shuffled[40:]]):
        with dyncent_sql.connect(":memory:", threads=threads) as db:
            for part in parts:
                db.load(part, interval="1d", add=True, **settings)
            db.groups(show="flows")
            found.append(communities(db))
    assert len(found[0]) == 160
    assert found[0] == found[1]


@pytest.mark.parametrize("name", ["edges/tennis-rg17.csv", "posts/egu23"])
def test_modularity_is_true_and_near_igraphs(db, data, name):
    db.load(data / name, interval="1d")
    db.groups(show="flows")
    pairs = db.sql("select distinct source, target from interval_edges order by all")
    graph = igraph.Graph.TupleList(pairs.fetchall())
    found = communities(db)
    ours = graph.modularity([int(found[node]) for node in graph.vs["name"]])
    random.seed(1)
    assert modularity(db) == pytest.approx(ours)
    assert ours > graph.community_leiden("modularity").modularity - 0.01


def test_communities_follow_the_data_and_the_settings(db, planted):
    db.load(planted, interval="1d")
    db.groups(show="flows")
    stored = communities(db)
    without = db.groups(exclude=[f"a{n}" for n in range(60)])
    assert without["nodes"].tolist() == [45, 30, 25]
    assert communities(db) == stored
    db.set(exclude="a0")
    assert communities(db) == {}
    assert "dyncent groups DB" in db.status().to_string()
    assert db.groups()["nodes"].tolist() == [59, 45, 30, 25]


def test_a_read_only_file_answers_all_the_same(tmp_path, planted):
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.load(planted, interval="1d")
    with dyncent_sql.connect(tmp_path / "a.duckdb", read_only=True) as db:
        assert db.groups()["nodes"].tolist() == [60, 45, 30, 25]


def test_tiny_components_go_together(db, load_events):
    pairs = [(f"x{n}", f"y{n}", "2024-01-01") for n in range(500)]
    load_events(db, [*pairs, ("x7", "z", "2024-01-01")], interval="1d")
    shown = db.groups().set_index("group_name")
    assert shown["nodes"].tolist() == [3, *[2] * 19, 960]
    assert pd.isna(shown.loc["(other)", "homophily"])
    assert len(set(communities(db).values())) == 500
    assert len(db.sql("from group_flows")) == 21


def test_a_community_is_described_by_its_leaders_and_hashtags(db):
    posts = [
        (f"{camp}{n}", f"2024-01-01 10:{n:02}", f"@{camp}_star #all #{tag} #{camp}{n}")
        for camp, tag, size in (("a", "soil", 9), ("b", "ice", 8))
        for n in range(size)
    ]
    db.load(pd.DataFrame(posts, columns=["author", "time", "text"]), interval="1d")
    assert db.groups()[["leaders", "hashtags"]].values.tolist() == [
        ["a_star", "#soil"],
        ["b_star", "#ice"],
    ]


def test_groups_drawn_by_lot_have_no_hashtags_of_their_own(db):
    draw, names = np.random.default_rng(0), [f"n{n}" for n in range(600)]
    texts = [f"@n0 #t{a} #t{b}" for a, b in draw.integers(0, 300, (600, 2))]
    posts = pd.DataFrame({"author": names, "time": "2024-01-01 10:00", "text": texts})
    db.load(posts, interval="1d")
    db.label(pd.DataFrame({"node": names, "team": draw.choice([*"abcdef"], 600)}))
    assert db.groups("team").hashtags.isna().tolist() == [True] * 6


def test_a_graph_beyond_the_memory_limit_is_refused(tmp_path):
    chain = "select n as source, n + 1 as target, 1700000000 + n as time"
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.load(query=f"{chain} from range(300000) as numbers (n)", interval="1d")
    with (
        dyncent_sql.connect(tmp_path / "a.duckdb", memory_limit="200MB") as db,
        pytest.raises(DyncentError, match="300,000 edges takes --memory-limit"),
    ):
        db.groups()


def test_without_edges_the_cause_is_named(db, load_events):
    with pytest.raises(DyncentError, match="no events"):
        db.groups()
    assert not db.sql("from group_stats").fetchall()
    load_events(db, [("ada", "ada", "2024-01-01")])
    with pytest.raises(DyncentError, match="No event joins two nodes"):
        db.groups()
