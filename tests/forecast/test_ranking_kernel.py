from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import log_softmax

from dyncent_sql.kernels.blas import one_thread
from dyncent_sql.kernels.ranking import fit_ranking


@pytest.mark.parametrize("seed", range(5))
def test_finds_the_minimum_that_scipy_finds(seed):
    random = np.random.default_rng(seed)
    lists = np.arange(12).repeat(random.integers(1, 30, 12))
    features = random.normal(size=(len(lists), 4)) * [1, 5, 0.1, 0]
    truth = random.random(len(lists)) * (features[:, 1] > 3)
    prior, strength = random.normal(size=4) * 3, 10.0 ** (seed - 3)

    def loss(weights):
        fit = sum(
            truth[lists == each] @ log_softmax(features[lists == each] @ weights)
            for each in range(12)
        )
        return strength / 2 * np.sum((weights - prior) ** 2) - fit

    expected = minimize(loss, prior, jac="3-point", tol=1e-9).x
    found = fit_ranking(features, truth, lists, prior, strength)
    assert found == pytest.approx(expected, abs=1e-3)


def test_without_examples_the_prior_stands():
    nothing = np.zeros(0)
    prior = np.array([0.5, -1])
    assert list(fit_ranking(np.zeros((0, 2)), nothing, nothing, prior, 1)) == [0.5, -1]


def test_blas_is_held_to_one_thread_whichever_thread_asked_first():
    @one_thread
    def threads():
        return {
            each["num_threads"]
            for each in one_thread.libraries.select(user_api="blas").info()
        }

    assert threads() == {1}
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(threads).result() == {1}
