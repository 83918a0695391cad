from itertools import combinations

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

import dyncent_sql
from dyncent_sql.errors import DyncentError
from tests.diffusion.simulated_cascades import START


def pairs(*rows):
    return pd.DataFrame([row.split() for row in rows], columns=["follower", "followee"])


def spells(frame):
    return [
        (row.follower, *(None if pd.isna(t) else t.day for t in (row.since, row.until)))
        for row in frame.itertuples()
    ]


def test_an_unfollow_ends_a_spell(db, tmp_path):
    (path := tmp_path / "follows.csv").write_text(
        "followee,follower,time,kind\n"
        "z,a,2024-03-01,follow\nz,a,2024-03-02,follow\nz,a,2024-03-03,unfollow\n"
        "z,a,2024-03-04,unfollow\nz,a,2024-03-05,Follow\nz,b,2024-03-06,unfollow\n"
    )
    db.follows(pairs("b z", "c z"))
    whole = [("a", 1, 3), ("a", 5, None), ("b", None, 6), ("c", None, None)]
    assert spells(db.follows(path)) == whole
    assert spells(db.follows(path)) == whole
    assert list(db.follows(at="2024-03-03").follower) == ["b", "c"]
    assert db.sql("select count(*) from edges").fetchall() == [(6,)]


def test_follows_stay_out_of_the_graph_unless_asked_for(db, load_events):
    load_events(db, [("a", "b", "2024-03-01")], interval="1d")
    db.follows(pairs("c d").assign(time="2024-03-01"))
    graph = "select source, target from interval_edges"
    assert db.sql(graph).fetchall() == [("a", "b")]
    db.set(kinds="follow")
    assert db.sql(graph).fetchall() == [("c", "d")]


def test_names_find_stored_accounts_by_handle_or_id(db, timeline):
    timeline.post("Ada", 0)
    timeline.post("grace", 1)
    timeline.load(db)
    found = db.follows(pairs("ADA 9001", "@ada @Grace", "@New grace", "@new 9000"))
    assert sorted(zip(found.follower, found.followee, strict=True)) == [
        ("Ada", "grace"),
        ("New", "Ada"),
        ("New", "grace"),
    ]


@pytest.mark.parametrize("timed", [{}, {"time": START}])
@pytest.mark.parametrize("row", ["@grace @ada", "Grace ADA", "9001 9000"])
def test_names_loaded_first_join_the_accounts_loaded_later(db, timeline, row, timed):
    db.follows(pairs(row, "stranger @ada").assign(**timed))
    timeline.retweet("Grace", 1, timeline.post("Ada", 0))
    timeline.load(db)
    assert list(db.cascades("100").basis) == ["follows"]
    names = "select node from nodes order by node"
    assert db.sql(names).fetchall() == [("Ada",), ("Grace",), ("stranger",)]
    db.unload(1)
    assert db.sql(names).fetchall() == [("Ada",), ("Grace",)]
    assert db.sql("select kind from edges").fetchall() == [("retweet",)]


def test_a_plain_name_in_an_edge_list_stays_its_own_node(db, timeline, load_events):
    db.follows(pairs("grace ada").assign(time=START))
    load_events(db, [("ada", "bo", "2024-03-01")])
    timeline.retweet("Grace", 1, timeline.post("Ada", 0))
    timeline.load(db)
    assert db.follows().iloc[0, :2].tolist() == ["Grace", "ada"]


@pytest.mark.parametrize("kind", ["mention", "unfollow"])
def test_a_row_that_is_no_follow_refuses_the_list(db, kind):
    with pytest.raises(DyncentError, match=f'kind "{kind}"'):
        db.follows(pairs("a b", "c d").assign(kind=["follow", kind]))
    assert db.sql("from nodes").fetchall() == []


@pytest.mark.parametrize("seed", range(3))
def test_the_ego_network_agrees_with_networkx(db, seed):
    graph = nx.gnp_random_graph(60, 0.025, seed, directed=True)
    graph.add_edges_from((node, 0) for node in range(1, 40))
    db.follows(pairs(*(f"n{a} n{b}" for a, b in graph.edges)))
    ego = graph.subgraph(graph.predecessors(0))
    found = db.sql("from ego_network('n0', '2024-01-01')").df().iloc[0]
    assert (found.followers, found.edges) == (len(ego), ego.number_of_edges())
    assert found.density == pytest.approx(nx.density(ego))
    assert found.components == nx.number_weakly_connected_components(ego)
    assert pd.isna(found.similarity)


TEXTS = {
    "ada": "comet orbit telescope",
    "bob": "comet goal goal",
    "cy": "goal league",
    "dee": "orbit comet lab",
    "eve": "tram strike comet",
}


@pytest.fixture
def cosine(db, timeline):
    for author, text in TEXTS.items():
        for word in text.split():
            timeline.post(author, 0, word)
    timeline.post("eve", 60 * 24 * 9, "comet orbit telescope, but much later")
    timeline.load(db)
    vectors = TfidfVectorizer().fit_transform(TEXTS.values()).toarray()
    vector = dict(zip(TEXTS, vectors, strict=True))
    return lambda one, other: vector[one] @ vector[other]


def test_a_burst_has_its_ego_network_before_and_after(db, cosine):
    db.follows(pairs("bob ada", "cy ada", "cy bob"))
    crowd = pairs("dee ada", *(f"fan{n} ada" for n in range(29)))
    db.follows(pairs("x y").assign(time=START))
    db.follows(crowd.assign(time=START + pd.Timedelta(hours=50.5)))
    found = db.ego("@Ada")
    assert list(found.stage) == ["before", "after"]
    assert list(found.followers) == [2, 32]
    assert list(found.components) == [1, 31]
    for row, members in zip(
        found.itertuples(), (["bob", "cy"], ["bob", "cy", "dee"]), strict=True
    ):
        with_ada = np.mean([cosine("ada", each) for each in members])
        among = np.mean([cosine(*pair) for pair in combinations(members, 2)])
        assert (row.similarity, row.follower_similarity) == pytest.approx(
            (with_ada, among)
        )
    with pytest.raises(DyncentError, match="no burst at 2024-03-05"):
        db.ego("ada", at="2024-03-05")
    with pytest.raises(DyncentError, match='no node "nobody"'):
        db.ego("nobody")


def test_likely_followers_are_two_hops_away_and_alike(db, cosine):
    db.follows(
        pairs("bob ada", "cy ada", "cy bob", "ada bob", "dee bob", "eve bob", "eve cy")
    )
    db.follows(pairs("mute cy", "far dee"))
    found = db.likely_followers("ada", at="2024-03-08")
    dee, eve = cosine("ada", "dee"), cosine("ada", "eve")
    assert dict(zip(found.node, found.score, strict=True)) == pytest.approx(
        {"dee": dee, "eve": 2 * eve, "mute": (dee + eve) / 2}
    )
    assert found.score.is_monotonic_decreasing


def test_an_empty_list_is_refused_and_leaves_no_database(cli, tmp_path):
    (tmp_path / "empty.csv").write_text("follower,followee\n")
    assert "no rows" in cli("follows", "new.duckdb", "empty.csv", ok=False).stderr
    assert not (tmp_path / "new.duckdb").exists()


def test_a_moment_is_on_the_databases_clock_in_any_shell(load_events, tmp_path, shell):
    with dyncent_sql.connect(tmp_path / "test.duckdb") as db:
        load_events(db, [("a", "z", "2024-03-01 06:00")], time_zone="Asia/Tokyo")
    query = "select followers from ego_network('z', '2024-03-01 {}:00');"
    both = "set timezone = 'UTC';" + query.format(14) + query.format(16)
    assert shell(tmp_path / "test.duckdb", both) == ["0", "1"]
