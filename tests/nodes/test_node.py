"""`node`: all that is known about some nodes."""

import json

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql.errors import DyncentError, ReadOnly


@pytest.fixture(scope="module")
def events():
    random = np.random.default_rng(3)
    ends = (random.random((2, 4000)) ** 2 * 800).astype(int)
    time = pd.to_datetime(random.integers(0, 5 * 86400, 4000), unit="s", utc=True)
    frame = pd.DataFrame({"source": ends[0], "target": ends[1], "time": time})
    frame[["source", "target"]] = "n" + frame[["source", "target"]].astype(str)
    return frame.query("source != target")


@pytest.mark.parametrize("undirected", [False, True])
@pytest.mark.parametrize("measure", ["pagerank", "in_degree"])
def test_places_at_any_depth_are_those_of_networkx(db, events, measure, undirected):
    db.load(events, interval="1d", undirected=undirected)
    names = ["n790", "n0", "n77", "n200"]
    places = db.node(*names, measure=measure, part="places")
    assert list(places.node.unique()) == names
    assert places.place.max() > 100
    assert places.place.isna().any()
    for start, day in events.groupby(events.time.dt.floor("D")):
        kind = nx.Graph if undirected else nx.DiGraph
        graph = nx.from_pandas_edgelist(day, create_using=kind).to_directed()
        scores = nx.pagerank(graph, tol=1e-14, max_iter=1000)
        scores = pd.Series(scores if measure == "pagerank" else dict(graph.in_degree))
        expected = scores[scores > 0].round(11).rank(method="min", ascending=False)
        found = places[places.interval_start == start].set_index("node")
        assert found.place.dropna().to_dict() == expected.filter(names).to_dict()
        assert set(found.nodes) == {len(graph)}


def test_contacts_keep_to_the_events_that_count(db, events):
    db.load(events, interval="1d", exclude="n1", since="1970-01-02")
    kept = events.query(
        "source != 'n1' and target != 'n1' and time >= '1970-01-02 00:00Z'"
    )
    about = db.node("n0", "n1")
    contacts = about["contacts"].set_index("contact")
    into, out = kept[kept.target == "n0"].source, kept[kept.source == "n0"].target
    for way, others in ("in", into), ("out", out):
        counts = contacts[contacts.direction == way].events
        assert counts.to_dict() == others.value_counts().to_dict()
        assert counts.is_monotonic_decreasing
    totals = ["events", "senders", "events_sent", "targets", "is_excluded"]
    assert about["summary"][totals].to_numpy().tolist() == [
        [len(into), into.nunique(), len(out), out.nunique(), False],
        [0, 0, 0, 0, True],
    ]
    assert about["posts"].empty


def test_it_gives_what_the_other_commands_give(db, timeline):
    for minute in range(0, 6 * 1440, 90):
        timeline.retweet("bo", minute + 1, timeline.post("cy", minute))
    big, small = timeline.post("Ada", 4400, "big"), timeline.post("Ada", 10, "small")
    for fan in range(20):
        timeline.retweet(f"fan{fan}", 4401, big)
    timeline.retweet("bo", 11, small)
    timeline.load(db, interval="1d")
    db.label(pd.DataFrame({"node": ["Ada"], "label": "A. Lovelace", "team": "red"}))
    assert db.node("ada")["forecast"].empty
    forecast = db.forecast().set_index("node")
    db.groups()
    about = db.node("@ADA", "A. Lovelace", "fan0")
    assert list(about["summary"].node) == ["Ada", "fan0"]
    assert list(about["posts"].text) == ["big", "small"]
    assert about["attributes"].set_index("attribute").value["team"] == "red"
    groups = "select node, group_name from node_groups where grouped_by = 'community'"
    communities = db.sql(groups).df().set_index("node").group_name.astype(int)
    assert about["summary"].community[0] == communities["Ada"]
    assert about["summary"].community_size[0] == sum(communities == communities["Ada"])
    assert about["forecast"]["rank"][0] == forecast["rank"]["Ada"]
    assert len(about["bursts"]) == 1
    pd.testing.assert_frame_equal(about["bursts"].drop(columns="side"), db.bursts())
    with pytest.raises(DyncentError, match="Did you mean Ada"):
        db.node("cy", "adda")


def test_a_name_on_both_sides_is_two_nodes(db, load_events):
    rows = [
        ("1", "2", "2024-03-01"),
        ("2", "1", "2024-03-01"),
        ("3", "1", "2024-03-01"),
    ]
    load_events(db, rows, bipartite=True)
    summary = db.node(1, part="summary")
    assert summary[["side", "events", "events_sent"]].to_numpy().tolist() == [
        ["target", 2, 0],
        ["source", 0, 1],
    ]


def test_a_read_only_file_without_scores_has_places_by_degree(tmp_path, events):
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        db.load(events, interval="1d")
    with dyncent_sql.connect(tmp_path / "a.duckdb", read_only=True) as db:
        live = db.node("n9")["places"]
        with pytest.raises(ReadOnly):
            db.node("n9", measure="pagerank")
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        pd.testing.assert_frame_equal(
            live, db.node("n9", measure="in_degree")["places"]
        )


def test_a_long_past_fits_a_screen(tmp_path, cli):
    time = pd.date_range("2024-01-01", periods=2000, freq="h")
    with dyncent_sql.connect(tmp_path / "a.duckdb") as db:
        frame = pd.DataFrame({"source": "\x1b[2Jbo", "target": "ada", "time": time})
        db.load(frame, interval="1h")
    printed = cli("node", "a.duckdb", "ada").stdout
    assert len(printed.splitlines()) < 30
    assert "\x1b" not in printed
    words = " ".join(printed.split())
    assert "received 2,000 events from 1 node and sent nothing" in words
    assert "in the top 10 in 2,000 of 2,000 intervals" in words
    assert "Places" in printed
    assert (
        "Places"
        not in cli("node", "a.duckdb", "[2Jbo", "--measure", "in_degree").stdout
    )
    rows = json.loads(cli("node", "a.duckdb", "ada", "--format", "json").stdout)
    assert [row["place"] for row in rows] == [1] * 2000


def test_an_interval_that_has_barely_begun_gives_no_best_place(db, load_events):
    rows = [(fan, "star", "2024-03-01 18:00") for fan in "ab"]
    rows += [("a", "ada", "2024-03-01 19:00"), ("a", "ada", "2024-03-02 00:10")]
    load_events(db, rows, interval="1d")
    [about] = db.node("ada", measure="in_degree", part="summary").itertuples()
    assert (about.best_place, about.intervals) == (2, 1)
