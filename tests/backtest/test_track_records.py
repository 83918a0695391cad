import numpy as np
import pandas as pd
import pytest

from tests.backtest.coverage import coverage


def records(db, **columns):
    db.session.connection.register("given_scores", pd.DataFrame(columns))
    found = db.sql("from internal.track_records('given_scores', 'old')").df()
    return found.set_index(["series", "model"])


def test_a_gain_is_over_the_cutoffs_that_both_models_have(db):
    found = records(
        db,
        series=["x"] * 6 + [None] * 4,
        model=["new"] * 3 + ["old"] * 3 + ["new", "new", "old", "old"],
        cutoff=[1, 2, 3] * 2 + [1, 2] * 2,
        value=[3, 6, 9, 2, 4, None, 1, None, 4, 8],
        weight=[1, 1, 2] * 2 + [1] * 4,
    )
    assert list(found.loc["x", "new"][["mean", "cutoffs", "gain"]]) == [6.75, 3, 0.5]
    assert found.loc["x", "old"]["mean"] == 3
    assert sorted(found.gain) == pytest.approx([-0.75, 0, 0, 0.5])
    assert found.gain_low.isna().all() and found.gain_high.isna().all()


@pytest.mark.parametrize("length", [12, 120])
@pytest.mark.parametrize("shape", [{}, {"persistence": 0.5}, {"window": 4}], ids=str)
def test_the_bounds_hold_the_true_gain_about_95_times_in_100(db, length, shape):
    assert 0.9 < coverage(db, length, 500, **shape) < 0.985


def test_a_model_clearly_beats_a_baseline_that_mostly_scores_nothing(db):
    rng, shape = np.random.default_rng(0), (2, 100, 40)
    values = (rng.random(shape) < [[[0.8]], [[0.1]]]) * rng.exponential(0.3, shape)
    model, series, cutoff = np.indices(shape).reshape(3, -1)
    model = np.take(["new", "old"], model)
    found = records(db, series=series, model=model, cutoff=cutoff, value=values.ravel())
    new = found.xs("new", level="model")
    assert (new.gain_low > 0).mean() > 0.75
    assert ((new.gain_low < 7) & (new.gain_high > 7)).mean() > 0.8


def test_a_metric_that_can_be_negative_can_lose_more_than_everything(db):
    found = records(
        db,
        series=["tau"] * 8,
        model=["new"] * 4 + ["old"] * 4,
        cutoff=[1, 2, 3, 4] * 2,
        value=[0.4, -0.3, -0.2, 0.3, 0.2, 0.2, 0.3, 0.2],
    ).loc["tau", "new"]
    assert found.gain_low < -1 < found.gain
    assert found.gain_low + found.gain_high == pytest.approx(2 * found.gain)
