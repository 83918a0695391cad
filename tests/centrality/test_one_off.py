import hashlib
import shutil

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import dyncent_sql
from dyncent_sql import DyncentError


@pytest.fixture(scope="module")
def events():
    draw, size = np.random.default_rng(3), 4000
    return pd.DataFrame(
        {
            "source": [f"n{each}" for each in draw.integers(0, 400, size)],
            "target": [f"n{each}" for each in draw.zipf(1.2, size) % 400],
            "time": pd.Timestamp("2024-03-04", tz="UTC")
            + pd.to_timedelta(draw.integers(0, 6 * 86400, size), "s"),
            "kind": draw.choice(["mention", "retweet"], size),
            "weight": draw.choice([-1, 1, 2, 5], size),
        }
    )


@pytest.fixture(scope="module")
def file(events, tmp_path_factory):
    path = tmp_path_factory.mktemp("one_off") / "it's a.duckdb"
    with dyncent_sql.connect(path) as db:
        db.load(events, interval="1d")
        db.top()
    return path


@pytest.fixture
def reader(file):
    with dyncent_sql.connect(file, read_only=True) as db:
        yield db


@pytest.mark.parametrize(
    "settings",
    [
        {"kinds": "mention", "exclude": ["n1", "n2"]},
        {"since": "2024-03-05 12:00", "until": "2024-03-08", "window": "all"},
        {"interval": "12h", "time_zone": "Asia/Tokyo", "window": 3},
        {"undirected": True, "weighted": True, "sign": "any"},
    ],
)
def test_an_answer_is_that_of_the_stored_settings(file, reader, tmp_path, settings):
    with dyncent_sql.connect(shutil.copy(file, tmp_path)) as copy:
        copy.set(**settings)
        expected, graph = copy.top("pagerank,katz"), copy.to_networkx("2024-03-06")
    if settings.get("window") == "all":
        del expected["rank_change"]
    pd.testing.assert_frame_equal(reader.top("pagerank,katz", **settings), expected)
    assert not expected.equals(reader.top("pagerank"))
    found = reader.to_networkx("2024-03-06", **settings)
    assert nx.utils.edges_equal(found.edges(data=True), graph.edges(data=True))


def test_nothing_is_stored_or_retired(file, cli, tmp_path):
    before = hashlib.md5(file.read_bytes()).digest()
    cli("top", file, "--kinds", "retweet", "--measure", "betweenness", "--top", "3")
    cli("export", file, "all.gexf", "--exclude", "n1")
    assert hashlib.md5(file.read_bytes()).digest() == before
    names = nx.get_node_attributes(nx.read_gexf(tmp_path / "all.gexf"), "label")
    assert {"n1", "n2"} & {*names.values()} == {"n2"}


def test_a_database_in_memory_is_left_as_it_was(events):
    with dyncent_sql.connect() as db:
        db.load(events, interval="1d")
        settings, status = db.set(), db.status()
        db.top(time_zone="Asia/Tokyo", kinds="mention")
        with pytest.raises(DyncentError, match="No event forms the graph"):
            db.top(kinds="quote")
        assert db.set().equals(settings) and db.status().equals(status)
        assert str(db.top().interval_start[0]) == "2024-03-09 00:00:00+00:00"
        attached = "select count(*) from duckdb_databases() where not internal"
        assert db.sql(attached).fetchall() == [(1,)]


def test_the_whole_period_has_its_barely_begun_interval(reader, events):
    until = pd.Timestamp("2024-03-08 02:00", tz="UTC")
    kept = events[(events.weight > 0) & (events.time < until)].query("source != target")
    expected = nx.pagerank(
        nx.DiGraph(kept[["source", "target"]].to_numpy().tolist()), tol=1e-13
    )
    found = reader.top(window="all", until=until, top=1000).set_index("node").score
    assert found.to_dict() == pytest.approx(expected)


def test_a_list_deeper_than_the_stored_one(reader, events):
    days = (
        events[events.weight > 0].query("source != target").groupby(events.time.dt.day)
    )
    before, now = (days.get_group(day).groupby("source") for day in (8, 9))
    places = [
        day.target.nunique().rank(method="min", ascending=False)
        for day in (before, now)
    ]
    found = reader.top("out_degree", top=400).set_index("node")
    assert len(found) > 100
    assert found.place.to_dict() == places[1].to_dict()
    assert (
        found.rank_change.dropna().to_dict()
        == (places[0] - places[1]).dropna().to_dict()
    )
    received = days.get_group(9).groupby("target").size()
    assert (
        found.events.to_dict() == received.reindex(found.index, fill_value=0).to_dict()
    )


def test_rows_are_exported_under_the_settings_or_refused(reader, events, tmp_path):
    reader.sql("create temp table mine as select 'n3' as node")
    query = "from centrality semi join mine using (node) where measure = 'in_degree'"
    out = reader.export(tmp_path / "a.csv", query=query, kinds="retweet")
    kept = events.query("weight > 0 and kind == 'retweet' and target == 'n3' != source")
    expected = kept.groupby(kept.time.dt.day).source.nunique()
    assert pd.read_csv(out).sort_values("interval_id").score.tolist() == [*expected]
    with pytest.raises(DyncentError, match="dyncent set"):
        reader.export(tmp_path / "b.csv", relation="leaderboard", kinds="retweet")


def test_a_view_of_the_users_follows_the_settings(file, events, tmp_path):
    with dyncent_sql.connect(shutil.copy(file, tmp_path)) as db:
        db.sql("create view total as select sum(events) as n from interval_stats")
        db.sql("create table t (x int); create view broken as from t; drop table t")
        out = db.export(tmp_path / "a.csv", relation="total", kinds="retweet")
    expected = len(events.query("weight > 0 and kind == 'retweet'"))
    assert pd.read_csv(out).n.tolist() == [expected]


def test_a_graph_keeps_its_communities_under_other_settings(file, tmp_path):
    with dyncent_sql.connect(shutil.copy(file, tmp_path)) as db:
        db.groups()
        stored = dict(
            db.sql("select node, group_name::int from node_groups").fetchall()
        )
        assert dict(db.to_networkx(window="all").nodes(data="community")) == stored


@pytest.mark.parametrize("settings", [{"kinds": "mention"}, {"measure": "katz"}])
def test_a_question_spares_the_users_transaction(file, tmp_path, settings):
    with dyncent_sql.connect(shutil.copy(file, tmp_path)) as db:
        db.sql("begin; create table mine as select 1")
        with pytest.raises(DyncentError, match="open transaction"):
            db.top(**settings)
        db.sql("commit")
        assert db.sql("from mine").fetchall() == [(1,)]
        assert len(db.top(**settings)) == 10


def test_a_mistyped_setting_is_named(reader):
    with pytest.raises(DyncentError, match="Did you mean exclude"):
        reader.top(exclud="n1")


def test_sql_reads_a_dataframe_for_one_query(reader):
    mine = pd.DataFrame({"node": ["n1", "nobody"], "team": ["a", "b"]})
    rows = reader.sql(
        "select team from mine semi join nodes using (node) where team < ?",
        ["z"],
        mine=mine,
    )
    assert rows.fetchall() == [("a",)]
    assert ("mine",) not in reader.sql("show tables").fetchall()
    with pytest.raises(DyncentError, match="another name"):
        reader.sql("from top_nodes", Nodes=mine)


@pytest.fixture(scope="module")
def labelled(file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("labelled")
    table = pd.DataFrame({"node": [f"n{each}" for each in range(390)]})
    table["Type"] = [["Player", "fan", "=1+1 <&>"][each % 3] for each in table.index]
    table["age"], table["score"] = table.index % 50, table.index % 4 / 4
    table["it's"] = (table.index % 2).map("0{}".format)
    table["joined"] = (2015 + table.index % 9).map("{}-03-14".format)
    table["odd"], table["p"] = table.index % 2 == 1, 10.0 ** -(table.index % 20)
    table["odd"] = table.odd.map(str).str.lower()
    table["key"] = 1201505319257403392 + table.index % 2
    table.to_csv(folder / "facts.csv", index=False)
    with dyncent_sql.connect(shutil.copy(file, folder)) as db:
        db.label(folder / "facts.csv")
        yield db, table.set_index("node")


@pytest.mark.parametrize(
    ("where", "query"),
    [
        ("type=player", "Type == 'Player'"),
        ({"TYPE": ["player", "fan"]}, "Type in ('Player', 'fan')"),
        (["age >= 9", "age<30", "type!=fan"], "9 <= age < 30 and Type != 'fan'"),
        ("type!=fan", "Type != 'fan'"),
        ("joined>2019", "joined >= '2020'"),
        ("joined<=2019-03-14", "joined < '2020'"),
        ("p<2e-14", "p < 2e-14"),
        ("key=1201505319257403393", "odd == 'true'"),
    ],
)
def test_a_list_of_the_nodes_with_an_attribute(labelled, where, query):
    db, table = labelled
    every = db.top("pagerank", top=400).set_index("node")
    expected = every.join(table.drop(columns="score")).query(query).head(10)
    found = db.top("pagerank", where=where)
    assert found.node.tolist() == expected.index.tolist()
    assert found.overall_place.tolist() == expected.place.tolist()
    assert found["rank"].tolist() == [*range(1, 11)]
    assert (found.rank_high.to_numpy() <= expected.rank_high.to_numpy()).all()


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ("typ=fan", "Did you mean type"),
        ("type", "write it as"),
        ("type=x", "No node"),
        ("age<1k", "cannot tell"),
        ("joined<14/03/2020", "cannot tell"),
        ("type>3", "cannot tell"),
    ],
)
def test_a_condition_that_cannot_be_meant(labelled, where, words):
    with pytest.raises(DyncentError, match=words):
        labelled[0].top(where=where)


def test_exports_carry_attributes(labelled, tmp_path):
    db, table = labelled
    expected = {"type": "=1+1 <&>", "age": 2, "it's": "00", "odd": False, "p": 0.01}
    graphs = [db.to_networkx(kinds="mention")]
    graphs += [nx.read_gexf(db.export(tmp_path / "a.gexf"), relabel=True)]
    graphs += [nx.read_graphml(db.export(tmp_path / "a.graphml"))]
    for graph in graphs:
        [facts] = (d for n, d in graph.nodes(data=True) if d.get("name", n) == "n2")
        assert facts.items() >= (expected | {"score": 0.5}).items()
    rows = pd.read_parquet(db.export(tmp_path / "a.parquet", relation="top_nodes"))
    assert rows["rank"].tolist() == db.sql("from top_nodes").df()["rank"].tolist()
    known = rows[rows.node.isin(table.index)]
    assert known.score_attribute.tolist() == table.score[known.node].tolist()
    assert "'=1+1" in db.export(tmp_path / "a.csv").read_text()
