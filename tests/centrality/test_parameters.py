import networkx as nx
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import dyncent_sql
from dyncent_sql.errors import DyncentError
from tests.centrality.intervals import chatter, graphs, on_day, pending, stored
from tests.kernels import references
from tests.kernels.graphs import by_node

WEIGHTS = {"n1": 3.0, "n4": 1.0}


@pytest.fixture
def loaded(db, load_events):
    load_events(db, chatter(), interval="1d")
    return db


@pytest.mark.parametrize("preference", [None, {"0": 3.0, "1": 1.0}])
def test_dead_ends_can_loop(db, load_events, preference):
    graph = nx.relabel_nodes(nx.gnm_random_graph(40, 60, seed=1, directed=True), str)
    graph = graph.edge_subgraph(graph.edges).copy()
    rows = [(*edge, "2024-03-01") for edge in graph.edges]
    load_events(db, rows, interval="1d", dangling="loop", preference=preference)
    db.compute()
    ends = [node for node, degree in graph.out_degree if not degree]
    assert ends
    graph.add_edges_from(zip(ends, ends, strict=True))
    scores = db.sql("select node, score from centrality where measure = 'pagerank'")
    expected = nx.pagerank(graph, 0.85, preference, 1000, 1e-14)
    assert dict(scores.fetchall()) == pytest.approx(expected, abs=1e-9)


def test_pagerank_and_katz_take_their_parameters(loaded):
    loaded.set(damping=0.6, katz_beta=0.05, preference=WEIGHTS)
    loaded.compute("katz")
    scores = stored(loaded)
    for interval_id, names, graph in graphs(loaded):
        vector = np.array([WEIGHTS.get(name, 0) for name in names])
        pagerank = nx.pagerank(graph, 0.6, dict(enumerate(vector)), 1000, 1e-14)
        assert_allclose(
            scores["pagerank", interval_id][names], by_node(pagerank), atol=1e-9
        )
        katz = references.katz(graph, 0.05, vector)
        assert_allclose(scores["katz", interval_id][names], katz, atol=1e-12)


@pytest.mark.parametrize(
    ("name", "value", "affected"),
    [
        ("preference", '{"n1": 1}', {"pagerank", "katz"}),
        ("damping", "0.5", {"pagerank", "temporal_pagerank"}),
        ("dangling", "loop", {"pagerank"}),
        ("katz_beta", "0.01", {"katz"}),
        ("half_life", "3h", {"temporal_katz"}),
        ("temporal_beta", "0.1", {"temporal_katz"}),
        ("temporal_stay", "0.5", {"temporal_pagerank"}),
    ],
)
def test_a_change_in_the_shell_retires_just_its_measures(
    tmp_path, load_events, shell, name, value, affected
):
    path, measures = tmp_path / "a.duckdb", "katz,temporal_katz,temporal_pagerank"
    with dyncent_sql.connect(path) as db:
        load_events(db, chatter(), interval="1d")
        db.compute(measures)
        before = stored(db)
    shell(path, f"update settings set value = '{value}' where name = '{name}'")
    with dyncent_sql.connect(path) as db:
        assert set(pending(db)) == affected
        assert not affected & set(stored(db).index.unique("measure"))
        db.compute(measures)
        changed = ~np.isclose(stored(db), before)
        assert set(before[changed].index.unique("measure")) == affected


@pytest.mark.parametrize(
    "text",
    [
        "n1,3\nn4,1\n",
        "n4\nn1;3\n",
        "node\tweight\nn1\t3\nn4\t1",
        "\ufeffNode,Weight\r\n n1 ,3e0\r\n\r\nn4\r\n",
    ],
)
def test_a_preference_is_the_same_from_a_file_a_mapping_or_json(db, tmp_path, text):
    (file := tmp_path / "seeds.csv").write_text(text, encoding="utf-8")
    for given in (file, str(file), WEIGHTS, pd.Series(WEIGHTS), '{"n4":1,"n1":3}'):
        kept = db.set(preference=given).set_index("name")["value"]
        assert kept["preference"] == '{"n1": 3.0, "n4": 1.0}'
        assert pd.isna(
            db.set(preference="none").set_index("name")["value"]["preference"]
        )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"n1,1\nn2,-1\n", 'line 2, "n2" has the weight "-1"'),
        (b"n1,nan\n", 'line 1, "n1" has the weight "nan"'),
        (b"n1,1\nn1,2\n", '"n1" comes twice'),
        (b"n1,1,2\n", "line 1 has more columns"),
        (b"n1,0\n", "no node a weight"),
        (b"caf\xe9,1\n", "UTF-8"),
    ],
)
def test_a_bad_preference_file_is_refused_with_its_line(db, tmp_path, content, message):
    (file := tmp_path / "seeds.csv").write_bytes(content)
    with pytest.raises(DyncentError, match=message):
        db.set(preference=file)


@pytest.mark.parametrize(
    "setting",
    [
        {"damping": 1},
        {"katz_beta": 0},
        {"temporal_beta": "inf"},
        {"temporal_stay": 1},
        {"half_life": "soon"},
        {"sample": 1},
        {"preference": "missing.csv"},
        {"preference": "{broken"},
    ],
)
def test_values_out_of_range_are_refused(db, setting):
    with pytest.raises(DyncentError, match="cannot be"):
        db.set(**setting)


@pytest.mark.parametrize("name", ["damping", "preference"])
def test_a_bad_value_from_the_shell_names_its_setting(loaded, name):
    loaded.sql(f"update settings set value = '1.5' where name = '{name}'")
    with pytest.raises(DyncentError, match=f"setting {name} cannot be"):
        loaded.compute()


def test_preferred_handles_match_in_any_case_and_others_are_named(
    db, load_events, caplog
):
    rows = [("@Ada", "@grace", "2024-03-04"), ("Linus", "@grace", "2024-03-05")]
    load_events(db, rows, interval="1d", preference=["@ADA", "linus"])
    with caplog.at_level("INFO", "dyncent"):
        status = db.compute()
    assert 'no node has: 1, such as "linus"' in caplog.text
    assert db.top(at="2024-03-04")["node"].tolist() == ["Ada", "grace"]
    assert status["detail"].tolist() == ["none of the preferred nodes is in the graph"]
    assert db.top(at="2024-03-05").empty


def test_status_gives_the_limit_that_katz_beta_exceeds(db, load_events):
    triangle = nx.complete_graph(3, nx.DiGraph).edges
    rows = [*on_day(0, triangle), *on_day(1, [(1, 2), (2, 1)]), *on_day(2, [(1, 2)])]
    load_events(db, rows, interval="1d", katz_beta=1)
    assert db.compute("katz")[["intervals", "detail"]].values.tolist() == [
        [2, "katz_beta must be below 1/λ, which is 0.5 here"]
    ]
