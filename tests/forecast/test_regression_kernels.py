import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.stats import norm

from dyncent_sql.kernels.ranking import fit_logistic
from dyncent_sql.kernels.regression import fit_chances, fit_quantiles

QUANTILES = np.array([0.1, 0.5, 0.9])


@pytest.mark.parametrize("fit", [fit_logistic, fit_chances])
@pytest.mark.parametrize("noise", [0, 1])
def test_logistic_regression_matches_scipy(fit, noise):
    random = np.random.default_rng(0)
    features, counts = random.normal(size=(300, 3)), random.random(300)
    hits = features @ [2, -1, 0] + noise * random.logistic(size=300) > 0
    prior = np.array([0, -0.1, 0.1])

    def loss(weights):
        margins = np.where(hits, 1, -1) * (features @ weights)
        return counts @ np.logaddexp(0, -margins) + np.sum((weights - prior) ** 2) / 4

    found = fit(features, hits * 1.0, counts, prior, 0.5)
    assert found == pytest.approx(minimize(loss, prior).x, abs=1e-3)


def test_quantiles_find_a_spread_that_grows():
    random = np.random.default_rng(1)
    sizes = random.uniform(0.5, 3, (20_000, 1))
    truth = sizes[:, 0] * random.normal(1, 0.3, len(sizes))
    slopes, offsets = fit_quantiles(
        sizes, truth, np.ones(len(truth)), QUANTILES, np.zeros((3, 1)), 1
    )
    assert slopes[:, 0] == pytest.approx(norm.ppf(QUANTILES, 1, 0.3), abs=0.1)
    below = (truth[:, None] < sizes @ slopes.T + offsets).mean(axis=0)
    assert below == pytest.approx(QUANTILES, abs=1e-3)
