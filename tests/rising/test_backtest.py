from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks import rising_claims
from benchmarks.peers.rising_pandas import Protocol, largest_difference
from dyncent_sql.errors import DyncentError
from dyncent_sql.kernels.concordance import kendall_tau, levels_of, wins
from dyncent_sql.rising.predictors import PAPERS


def cutoffs_of(db):
    return sorted(set(db.sql("from rising_quality").df()["cutoff"]))


def means(board, **wanted):
    for column, value in wanted.items():
        board = board[board[column] == value]
    return board.set_index("metric")["mean"].to_dict()


def test_hand_worked_metrics(small):
    # The gains are ada 0, bo 2, cy 1; di is no candidate.
    board = small.rising("10d", at="2024-01-21", backtest=True, n="1,2,5")
    assert means(board, model="in_degree", n=1) == pytest.approx(
        {"precision": 0, "novelty": 0, "auc": 0.5, "kendall_tau": -1 / 3}
    )
    assert means(board, model="pbp", n=1) == pytest.approx(
        {"precision": 1, "novelty": 1, "auc": 1, "kendall_tau": 1 / 3}
    )
    assert means(board, model="pbp", n=2) == pytest.approx(
        {"precision": 0.5, "novelty": 0, "auc": 0.5, "kendall_tau": 1 / 3}
    )
    everyone = means(board, model="pbp", n=5)
    assert everyone["precision"] == 1
    assert pd.isna(everyone["novelty"])


@pytest.mark.parametrize(("seed", "memory"), [(0, 10**9), (1, 10**6)])
def test_the_protocol_matches_pandas(db, random_events, seed, memory):
    events = random_events(seed)
    db.load(events)
    db.session.resources = replace(db.session.resources, memory=memory)
    db.rising("20d", "5d", backtest=True, models=PAPERS, n=[5, 20, 200])
    past, future = pd.Timedelta("20D"), pd.Timedelta("5D")
    expected = Protocol(events).quality(cutoffs_of(db), past, future, (5, 20, 200))
    assert len(expected) == 10 * 6 * 3 * 4
    assert largest_difference(db.sql("from rising_quality").df(), expected) < 1e-6


def test_cutoffs(db, load_events):
    days = pd.date_range("2024-01-01", periods=91, tz="UTC")
    stray = [("a", "b", "1970-01-01")]
    load_events(db, [("a", "b", str(day)) for day in days] * 2 + stray, interval="1d")

    def placed(future, **options):
        db.rising(future=future, backtest=True, models="tbp", **options)
        return cutoffs_of(db)

    assert placed("5d", cutoffs=4) == list(days[30:61:10])
    assert placed("50d", cutoffs=3) == list(days[30:41:5])
    drawn = placed("5d", seed=1)
    assert len(drawn) == 10 and days[30] <= drawn[0] and drawn[-1] <= days[60]
    assert drawn == placed("5d", seed=1) != placed("5d", seed=2)
    assert set(db.rising(model="tbp")["past"]) == {"7d"}


def test_a_sweep_is_a_backtest_at_each_window(db, random_events):
    db.load(random_events(0))
    options = {"models": "rbdm", "n": 10, "cutoffs": 3}
    fixed = db.rising("7d", sweep="future", windows="2d,1mo", **options)
    both = db.rising(sweep="both", **options)
    assert set(fixed["future_days"]) == {2, 30}
    assert list(both["past"].unique()) == ["1d", "2d", "4d", "7d", "14d", "30d"]
    for swept, past in (fixed, "7d"), (both, "2d"):
        single = db.rising(past, "2d", backtest=True, **options)
        assert means(swept, future="2d") == pytest.approx(means(single))
    assert len(db.sql("from rising_sweep").df()) == len(fixed) + len(both)


def test_more_cutoffs_on_the_same_futures_buy_no_certainty(db, random_events):
    db.load(random_events(0))
    widths = []
    for cutoffs in 10, 160:
        board = db.rising(
            "4d", backtest=True, models="tbp,in_degree", n=10, cutoffs=cutoffs
        )
        [row] = board.query("model == 'tbp' and metric == 'precision'").itertuples()
        assert row.mean_low < row.mean < row.mean_high
        assert row.gain_low < row.gain < row.gain_high
        widths.append(row.mean_high - row.mean_low)
    # Were they independent, sixteen times the cutoffs would give a quarter.
    assert widths[1] > 0.5 * widths[0]


@pytest.mark.parametrize("values", [1, 2, 40, 1000])
def test_the_kernel_counts_pairs_as_a_loop_does(values):
    predicted, actual = np.random.default_rng(values).integers(0, values, (2, 700))
    ahead = np.sign(predicted[:, None] - predicted)
    signs = ahead * np.sign(actual[:, None] - actual)
    tau = signs.sum() / np.abs(signs).sum() if signs.any() else np.nan
    levels = levels_of(predicted), levels_of(actual)
    assert kendall_tau(*levels) == pytest.approx(tau, nan_ok=True)
    assert wins(levels[0]) == pytest.approx((ahead + 1).sum(axis=1) / 2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"past": "1y"},
            "--past 1y is longer than the study period, which runs from 2024-01-01",
        ),
        (
            {"future": "2mo", "backtest": True},
            "--future 2mo is longer than the study period",
        ),
        ({"future": "25d", "backtest": True}, "too short for a cutoff"),
        ({"at": "2023-06-01"}, "No event comes before 2023-06-01"),
        ({"at": "2025-06-01"}, "nothing is recent"),
        ({"at": "2024-01-30", "past": "5d", "backtest": True}, "up to 2024-01-26"),
        ({"model": "rbdn"}, "Did you mean"),
        ({"model": "tbp,pbp"}, "A list has one model"),
        ({"seed": 1}, "--seed is for --backtest"),
        ({"backtest": True, "n": "0"}, "--n cannot be"),
        ({"sweep": "both", "past": "2d"}, "leave out --past"),
        ({"damping": 1}, "damping must be"),
    ],
)
def test_refusals(small, options, message):
    with pytest.raises(DyncentError, match=message):
        small.rising(**options)


def test_the_synthetic_check_matches_scipy(db):
    recent, total = rising_claims.draw("uniform, independent", 500, seed=0)
    alpha = stats.rankdata(recent, "max") / 500
    rbdm = alpha * recent / recent.sum() + (1 - alpha) * total / total.sum()
    taus = rising_claims.synthetic_check(db.session, recent, total)
    assert taus["recent", "rbdm"] == pytest.approx(
        stats.kendalltau(recent, rbdm).statistic, abs=1e-4
    )
