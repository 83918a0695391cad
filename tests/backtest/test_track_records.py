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
