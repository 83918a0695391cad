from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import dyncent_sql

GRAPH = nx.relabel_nodes(nx.karate_club_graph(), str)


@pytest.fixture(scope="module")
def club():
    """Each friendship once one way, and some again the other way."""
    pairs = [*GRAPH.edges, *((v, u) for u, v in list(GRAPH.edges)[::3])]
    table = pd.DataFrame(pairs, columns=["source", "target"])
    with dyncent_sql.connect() as db:
        db.load(table.assign(time="2024-03-04"), undirected=True)
        db.compute("all")
        yield db


def summing_to_one(scores):
    return {node: score / sum(scores.values()) for node, score in scores.items()}


def references():
    plain = nx.Graph(GRAPH.edges)
    degree, size = dict(plain.degree), len(plain)
    closeness = {n: c / (size - 1) for n, c in nx.closeness_centrality(plain).items()}
    eigenvector = summing_to_one(nx.eigenvector_centrality_numpy(plain))
    beta = 0.5 / max(np.linalg.eigvalsh(nx.to_numpy_array(plain)))
    return {
        **dict.fromkeys(("in_degree", "out_degree"), degree),
        "negative_beta": {n: sum(1 / degree[m] for m in plain[n]) for n in plain},
        "pagerank": nx.pagerank(plain, tol=1e-12, max_iter=500),
        **dict.fromkeys(
            ("salsa_authority", "salsa_hub", "seeley"), summing_to_one(degree)
        ),
        **dict.fromkeys(("eigenvector", "hits_authority", "hits_hub"), eigenvector),
        "katz": nx.katz_centrality_numpy(plain, beta, normalized=False),
        "closeness": closeness,
        "lin": {n: size**2 * c for n, c in closeness.items()},
        **dict.fromkeys(("harmonic", "harmonic_out"), nx.harmonic_centrality(plain)),
        "betweenness": nx.betweenness_centrality(plain, normalized=False),
    }


def test_measures_agree_with_networkx(club):
    for measure, expected in references().items():
        found = club.sql(
            "select node, score from centrality where measure = ?", [measure]
        )
        assert dict(found.fetchall()) == pytest.approx(expected, abs=1e-7), measure


def test_a_pair_is_one_edge_and_an_event_counts_once(club, tmp_path):
    assert club.sql("select events, edges from interval_stats").fetchall() == [
        (104, 78)
    ]
    assert club.sql("select sum(edges) from edge_classes").fetchall() == [(78,)]
    pairs = club.sql("select source, target from interval_edges").fetchall()
    assert len(pairs) == 78
    assert nx.utils.edges_equal(pairs, GRAPH.edges)
    assert nx.utils.edges_equal(club.to_networkx().edges, GRAPH.edges)
    assert not club.to_networkx().is_directed()
    assert club.to_scipy()[0].sum() == 2 * 78
    for name, read in ("a.graphml", nx.read_graphml), ("a.gexf", nx.read_gexf):
        exported = read(club.export(tmp_path / name))
        assert (exported.is_directed(), exported.size()) == (False, 78)


def test_temporal_measures_follow_each_event_both_ways(db):
    rows = [("a", "b", "2024-03-04 10:00"), ("c", "b", "2024-03-04 11:00")]
    rows += [("c", "d", "2024-03-04 12:00")]
    table = pd.DataFrame(rows, columns=["source", "target", "time"])
    mirrored = table.rename(columns={"source": "target", "target": "source"})
    measures = "temporal_katz,temporal_pagerank"
    db.load(table, undirected=True, interval="1d")
    with dyncent_sql.connect() as other:
        other.load(pd.concat([table, mirrored]), interval="1d")
        pd.testing.assert_frame_equal(db.top(measures), other.top(measures))


def test_a_file_that_calls_itself_undirected(db):
    db.load(Path(__file__).parent.parent / "cases" / "out.konect-sym")
    db.set(interval="1y")
    assert db.top().node[0] == "1"
