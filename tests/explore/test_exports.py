import csv
import gzip
from xml.etree import ElementTree

import igraph
import networkx as nx
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dyncent_sql import DyncentError
from dyncent_sql.text import inert
from tests import awkward_names

SECOND_DAY = [
    ("ada", "cy"),
    ("bo", "cy"),
    ("di", "cy"),
    ("bo", "ada"),
    ("grace", "ada"),
]
GEXF = "{http://gexf.net/1.3}"


def test_gexf_holds_each_intervals_scores_and_edges(small, tmp_path):
    graph = nx.read_gexf(small.export(tmp_path / "all.gexf"), relabel=True)
    days = [(f"2024-03-0{day}", f"2024-03-0{day}T23:59:59.999") for day in (1, 2, 4)]
    assert graph.is_directed() and graph.graph["mode"] == "dynamic"
    assert graph.nodes["ada"]["spells"] == days
    assert graph.nodes["ada"]["in_degree"] == [
        (score, *day) for score, day in zip((3, 2, 0), days, strict=True)
    ]
    assert graph.edges["bo", "ada"]["spells"] == days[:2]
    on_day = {
        (a, b) for a, b, spells in graph.edges(data="spells") if days[1] in spells
    }
    assert on_day == set(SECOND_DAY)


def test_gexf_spells_of_hours_do_not_overlap_and_carry_weights(
    db, load_events, tmp_path
):
    times = ["2024-03-01 01:00", "2024-03-01 02:00", "2024-03-01 07:00"]
    load_events(db, [("a", "b", time) for time in times], interval="6h", weighted=True)
    graph = ElementTree.parse(db.export(tmp_path / "g.gexf")).find(f"{GEXF}graph")
    assert graph.get("timeformat") == "dateTime"
    assert [part.tag.removeprefix(GEXF) for part in graph][-2:] == ["nodes", "edges"]
    weights = graph.findall(f".//{GEXF}edge//{GEXF}attvalue")
    assert [(w.get("value"), w.get("start"), w.get("end")) for w in weights] == [
        ("2.0", "2024-03-01T00:00:00+00:00", "2024-03-01T05:59:59.999+00:00"),
        ("1.0", "2024-03-01T06:00:00+00:00", "2024-03-01T11:59:59.999+00:00"),
    ]


def test_top_keeps_the_central_nodes_and_the_edges_among_them(small, tmp_path):
    file = small.export(tmp_path / "top.gexf", measures="in_degree", top=1)
    graph = nx.read_gexf(file, relabel=True)
    assert set(graph.edges) == {("ada", "cy"), ("cy", "ada")} | {
        ("ada", "grace"),
        ("grace", "ada"),
    }


def test_graphml_is_one_interval_that_igraph_reads(small, tmp_path):
    file = small.export(tmp_path / "day.graphml", at="2024-03-02")
    graph = igraph.Graph.Read_GraphML(str(file))
    names = graph.vs["name"]
    assert {(names[a], names[b]) for a, b in graph.get_edgelist()} == set(SECOND_DAY)
    assert graph.vs["pagerank"] == pytest.approx(graph.pagerank(), abs=1e-7)


def test_networkx_and_scipy(small):
    graph = small.to_networkx("2024-03-02")
    assert set(graph.edges) == set(SECOND_DAY)
    expected = nx.pagerank(graph, tol=1e-12, max_iter=1000)
    assert dict(graph.nodes(data="pagerank")) == pytest.approx(expected, abs=1e-7)
    matrix, nodes = small.to_scipy("2024-03-02")
    assert (matrix != nx.to_scipy_sparse_array(graph, nodes)).nnz == 0
    assert len(small.to_networkx("2024-03-03")) == 0
    assert small.to_scipy("2024-03-03")[0].shape == (0, 0)


def test_the_two_sides_of_bipartite_data_stay_apart(db, load_events):
    load_events(db, [("1", "1", "2024-03-01")], interval="1d", bipartite=True)
    assert list(db.to_networkx().edges) == [(("source", "1"), ("target", "1"))]


def test_awkward_names_stay_text(db, load_events, tmp_path):
    load_events(db, awkward_names.events(1), interval="1d")
    db.sql(
        "update nodes set label = 'bell' || chr(7) || chr(65535) where node = 'fan0'"
    )
    names = set(awkward_names.NAMES)
    for read, file in ((nx.read_gexf, "g.gexf"), (nx.read_graphml, "g.graphml")):
        graph = read(db.export(tmp_path / file))
        assert names < {name for _, name in graph.nodes(data="name")}
    assert names < set(pd.read_parquet(db.export(tmp_path / "s.parquet"))["node"])
    with db.export(tmp_path / "s.csv").open(newline="", encoding="utf-8") as opened:
        cells = {row["node"] for row in csv.DictReader(opened)}
    assert names - cells == {"=1+1", "-2+3"}
    assert {"'=1+1", "'-2+3"} < cells


def test_sql_and_python_guard_the_same_cells(small):
    @settings(max_examples=200, deadline=None, derandomize=True)
    @given(st.text("=+-@\t\r\n .1a", max_size=5))
    def check(text):
        assert small.session.value("select internal.inert(?)", [text]) == inert(text)

    check()


def test_rows_can_be_chosen(small, tmp_path):
    file = small.export(
        tmp_path / "top.csv.gz",
        relation="top_nodes",
        measures="in_degree",
        at="2024-03-02",
        top=1,
    )
    with gzip.open(file, "rt") as opened:
        assert [row["node"] for row in csv.DictReader(opened)] == ["cy"]
    file = small.export(tmp_path / "q.txt", format="csv", query='select -1 as "=x"')
    assert file.read_text().split() == ["'=x", "-1"]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.gefx", {}, "Did you mean gexf"),
        ("a.gexf.gz", {}, "only a CSV"),
        ("a.csv", {"relation": "top_node"}, "Did you mean top_nodes"),
        ("a.csv", {"query": "delete from edges"}, "one select"),
        ("a.csv", {"relation": "nodes", "top": 3}, "--top needs a column rank"),
        ("a.gexf", {"relation": "nodes"}, "for CSV and Parquet"),
        ("a.graphml", {"measures": "pagernak"}, "Did you mean pagerank"),
    ],
)
def test_mistakes_leave_no_file(small, tmp_path, name, options, message):
    with pytest.raises(DyncentError, match=message):
        small.export(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_only_overwrite_replaces_a_file_and_never_the_database(
    small_file, cli, tmp_path
):
    mine = tmp_path / "mine.csv"
    mine.write_text("my work")
    assert "left alone" in cli("export", small_file, mine, ok=False).stderr
    failing = ["--query", "select error('stop') from range(3)", "--overwrite"]
    cli("export", small_file, mine, *failing, ok=False)
    assert mine.read_text() == "my work"
    cli("export", small_file, mine, "--overwrite")
    assert mine.read_text().startswith("measure,")
    own = cli("export", small_file, small_file, "--format=csv", "--overwrite", ok=False)
    assert "cannot be replaced" in own.stderr


def test_top_can_go_deeper_than_the_kept_lists(db, load_events, tmp_path):
    links = [("hub", f"n{number:03}", "2024-03-01") for number in range(130)]
    load_events(db, links, interval="1d")
    file = db.export(tmp_path / "deep.graphml", measures="in_degree", top=120)
    names = [name for _, name in nx.read_graphml(file).nodes(data="name")]
    assert sorted(names) == [target for _, target, _ in links[:120]]
