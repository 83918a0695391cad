from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import numpy as np
import pytest
from numpy.testing import assert_allclose
from threadpoolctl import threadpool_info, threadpool_limits

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels import solvers
from dyncent_sql.kernels.components import strong_components
from dyncent_sql.kernels.eigenvector import eigenvector
from dyncent_sql.kernels.hits import hits
from dyncent_sql.kernels.katz import katz
from dyncent_sql.kernels.seeley import seeley
from tests.kernels import references
from tests.kernels.graphs import (
    AWKWARD,
    GRAPHS,
    both_ways,
    by_node,
    chain,
    digraph,
    kernel_graph,
    ring,
)

each_graph = pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)


def distance(scores, expected):
    return np.abs(scores - expected).sum()


@each_graph
def test_strong_components_come_in_topological_order(graph):
    parts = strong_components(kernel_graph(graph))
    found = {frozenset(parts.members(part)) for part in set(parts.label)}
    assert found == set(map(frozenset, nx.strongly_connected_components(graph)))
    assert all(parts.label[one] <= parts.label[other] for one, other in graph.edges)


@each_graph
def test_eigenvector_is_where_power_iteration_leads(graph):
    expected = references.eigenvector(graph)
    if expected is None:
        with pytest.raises(Undefined, match="no cycle"):
            eigenvector(kernel_graph(graph))
    else:
        assert distance(*eigenvector(kernel_graph(graph)), expected) < 2e-6


@each_graph
def test_seeley_is_where_a_walker_ends_up(graph):
    assert distance(*seeley(kernel_graph(graph)), references.seeley(graph)) < 2e-6


@each_graph
def test_katz_solves_its_equation(graph):
    assert_allclose(*katz(kernel_graph(graph)), references.katz(graph), rtol=1e-10)


@each_graph
def test_katz_with_a_preference_and_beta_near_its_limit(graph):
    beta = 0.999 / max(references.radius(graph), 1)
    preference = (np.arange(len(graph)) % 3).astype(float)
    (scores,) = katz(kernel_graph(graph), beta, preference)
    expected = references.katz(graph, beta, preference)
    assert distance(scores, expected) <= 1e-9 * expected.sum()


@each_graph
def test_hits_is_where_its_iteration_leads(graph):
    authority, hub = hits(kernel_graph(graph))
    assert distance(authority, references.hits_authority(graph)) < 2e-6
    assert distance(hub, references.hits_hub(graph)) < 2e-6


def test_a_connected_graph_agrees_with_networkx_to_many_digits():
    graph = nx.gnp_random_graph(200, 0.05, seed=1, directed=True)
    vector = by_node(nx.eigenvector_centrality_numpy(graph))
    hub, authority = map(by_node, nx.hits(graph, tol=0))
    walker = by_node(nx.pagerank(graph, alpha=1, tol=1e-16, max_iter=1000))
    ours = kernel_graph(graph)
    assert_allclose(*eigenvector(ours), vector / vector.sum(), rtol=1e-10)
    assert_allclose(hits(ours), [authority, hub], rtol=1e-10)
    assert_allclose(*seeley(ours), walker, rtol=1e-10)


def test_a_long_chain_has_the_sine_for_its_eigenvector():
    wave = np.sin(np.pi * np.arange(1, 5001) / 5001)
    (scores,) = eigenvector(kernel_graph(digraph(both_ways(chain(5000)))))
    assert distance(scores, wave / wave.sum()) < 1e-8


def test_a_drifting_chain_is_right_down_to_its_smallest_scores():
    graph = digraph(both_ways(chain(60)))
    nx.set_edge_attributes(graph, dict.fromkeys(chain(60), 9.0), "weight")
    wave = 3.0 ** np.arange(60) * np.sin(np.pi * np.arange(1, 61) / 61)
    assert_allclose(*eigenvector(kernel_graph(graph)), wave / wave.sum(), rtol=1e-8)
    flow = 9.0 ** np.arange(59)
    visits = np.r_[flow, 0] + np.r_[0, flow]
    assert distance(*seeley(kernel_graph(graph)), visits / visits.sum()) < 1e-8


def test_seeley_on_a_large_graph_full_of_pairs_that_a_walker_hardly_leaves(monkeypatch):
    monkeypatch.setattr(solvers, "MOST_OPERATIONS", 0)
    graph, random = nx.random_regular_graph(4, 2000, seed=1), np.random.default_rng(0)
    for edge in graph.edges:
        graph.edges[edge]["weight"] = np.ceil(random.lognormal(sigma=3))
    # Where every edge goes both ways, a walker's time at a node is its strength.
    strength = by_node(graph.degree(weight="weight"))
    (scores,) = seeley(kernel_graph(graph.to_directed()))
    assert distance(scores, strength / strength.sum()) < 1e-8


@each_graph
def test_copies_of_a_graph_tie_however_their_nodes_are_numbered(graph):
    size = len(graph)
    number = np.random.default_rng(size).permutation(2 * size)
    doubled = nx.DiGraph(
        (number[one + copy], number[other + copy], data)
        for one, other, data in graph.edges(data=True)
        for copy in (0, size)
    )
    kernels = [seeley, katz, hits]
    if not nx.is_directed_acyclic_graph(graph):
        kernels.append(eigenvector)
    for kernel in kernels:
        for scores in kernel(kernel_graph(doubled)):
            first, second = scores[number].reshape(2, size)
            assert_allclose(first, second, rtol=1e-10, err_msg=kernel.__name__)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
@pytest.mark.parametrize("kernel", [hits, eigenvector, seeley])
def test_the_unit_of_the_weights_is_ignored(kernel, unit):
    graph = nx.random_labeled_tree(200, seed=0).to_directed()
    expected = kernel(kernel_graph(graph))
    nx.set_edge_attributes(graph, unit, "weight")
    assert_allclose(kernel(kernel_graph(graph)), expected)


def test_solvers_in_threads_leave_blas_as_they_found_it():
    graph = kernel_graph(nx.random_labeled_tree(300, seed=0).to_directed())
    with threadpool_limits(2, "blas"), ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(hits, [graph] * 20)
        blas = [each for each in threadpool_info() if each["user_api"] == "blas"]
    assert {each["num_threads"] for each in blas} == {2}
    assert all(np.array_equal(first, each) for each in others)


def test_katz_names_the_limit_of_beta():
    with pytest.raises(Undefined, match=r"below 1/λ, which is 0\.5 here"):
        katz(kernel_graph(AWKWARD["tied but unlike"]), beta=0.5)


def test_katz_refuses_sums_beyond_a_float():
    with pytest.raises(Undefined, match="more than a number can hold"):
        katz(kernel_graph(digraph(chain(400))), beta=10.0)


def test_no_convergence_is_said_not_hidden(monkeypatch):
    monkeypatch.setattr(solvers, "MOST_OPERATIONS", 0)
    with pytest.raises(Undefined, match="did not converge"):
        eigenvector(kernel_graph(digraph([*ring(3000), (0, 1500)])))


def test_an_empty_graph_has_no_scores():
    empty = kernel_graph(nx.DiGraph())
    assert [len(each) for each in (*seeley(empty), *katz(empty), *hits(empty))] == [
        0
    ] * 4
    with pytest.raises(Undefined):
        eigenvector(empty)
