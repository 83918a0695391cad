import numpy as np
import pytest
from scipy.optimize import minimize

from dyncent_sql.kernels.exposure import Adoptions
from dyncent_sql.kernels.netrate import Rates, netrate
from tests.diffusion.likelihood import MODELS, loss, terms

WINDOW, MIN_DELAY = 4.0, 0.25


def fit(cascades, model, weights=None):
    rows = sorted(
        (number, time, node)
        for number, times in enumerate(cascades)
        for node, time in times.items()
    )
    cascade, time, node = map(np.array, zip(*rows, strict=True))
    weight = np.ones(len(rows)) if weights is None else weights[cascade]
    adoptions = Adoptions(
        cascade.astype(np.int32), node.astype(np.int32), time, WINDOW - time, weight
    )
    parts = netrate(adoptions, model, MIN_DELAY, threads=2)
    return Rates(*map(np.concatenate, zip(*parts, strict=True)))


def random_case(seed, model):
    """Few cascades and coarse times, so that ties and one-off adopters are common."""
    random = np.random.default_rng(seed)
    nodes = int(random.integers(3, 14))
    cascades = []
    for _ in range(random.integers(1, 30 if seed % 2 else 4)):
        adopters = random.permutation(nodes)[: random.integers(2, nodes + 1)]
        times = [0.0, 3.0, *random.integers(0, 33, len(adopters) - 2) / 8]
        cascades.append(dict(zip(adopters, times, strict=True)))
    weights = 2 ** -random.uniform(0, 6, len(cascades))
    found = fit(cascades, model, weights)
    rate = np.zeros(nodes * nodes)
    rate[found.source * nodes + found.target] = found.rate
    return rate, terms(cascades, nodes, model, WINDOW, MIN_DELAY, weights)


def test_one_transmission_and_one_miss_give_the_rate_worked_by_hand():
    found = fit([{0: 0.0, 1: 1.0}, {0: 0.0}], "exponential")
    assert (list(found.source), list(found.target)) == ([0], [1])
    assert found.rate == pytest.approx([1 / (1 + WINDOW)])
    assert found.transmissions == pytest.approx([1])


@pytest.mark.parametrize("model", MODELS)
def test_the_rates_meet_the_conditions_for_a_minimum(model):
    for seed in range(150):
        rate, (exposure, hazard, weight) = random_case(seed, model)
        pull = hazard.T @ (weight / (hazard @ rate))
        assert (pull <= exposure * (1 + 1e-5)).all(), seed
        assert exposure @ rate == pytest.approx(weight.sum(), rel=1e-5), seed


@pytest.mark.parametrize("model", MODELS)
def test_the_likelihood_agrees_with_scipy(model):
    rate, problem = random_case(3, model)
    exposure, hazard, weight = problem
    best = minimize(
        loss,
        np.full(len(rate), 0.1),
        args=problem,
        jac=lambda x, *_: exposure - hazard.T @ (weight / (hazard @ x)),
        bounds=[(1e-12, None)] * len(rate),
        method="L-BFGS-B",
        options={"ftol": 1e-14, "gtol": 1e-10},
    )
    assert loss(rate, *problem) == pytest.approx(best.fun, rel=1e-6)


def test_a_lone_cascade_of_many_adopters_is_a_chain():
    times = np.linspace(0, WINDOW, 20_000)
    found = fit([dict(enumerate(times))], "exponential")
    assert len(found.rate) == 19_999
    assert (found.target == found.source + 1).all()


@pytest.mark.parametrize("model", MODELS)
def test_no_source_is_overlooked_among_many_shared_adopters(model):
    random, nodes = np.random.default_rng(0), 70
    cascades = [
        {node: WINDOW * random.random() for node in random.permutation(nodes)[:size]}
        for size in (70, 60, 20, 5)
    ]
    found, rate = fit(cascades, model), np.zeros(nodes * nodes)
    rate[found.source * nodes + found.target] = found.rate
    exposure, hazard, weight = terms(cascades, nodes, model, WINDOW, MIN_DELAY)
    assert (hazard.T @ (weight / (hazard @ rate)) <= exposure * (1 + 1e-5)).all()
