import time

import numpy as np
import pytest

from dyncent_sql.backtest import ranker
from dyncent_sql.backtest.loop import replay
from dyncent_sql.forecast.fallback import dcg

CUTOFFS = {"a": range(5), "b": [], "c": [7]}


@pytest.mark.parametrize("threads", [1, 3])
def test_batches_come_back_in_order(db, threads):
    def step(session, model, cutoffs):
        return session.value("select ? || list_sum(?)", [model, cutoffs])

    found = replay(db.session, CUTOFFS, step, batch_size=2, threads=threads)
    assert found == ["a1", "a5", "a4", "c7"]


def test_a_stateful_model_sees_its_cutoffs_one_after_another(db):
    seen = {model: [] for model in CUTOFFS}

    def step(session, model, cutoffs):
        time.sleep(0.02 * (cutoffs == [0]))
        seen[model] += cutoffs

    replay(db.session, CUTOFFS, step, batch_size=1, threads=3, stateful=True)
    assert seen == {model: list(each) for model, each in CUTOFFS.items()}


@pytest.mark.parametrize("stateful", [False, True])
def test_an_error_ends_the_work(db, stateful):
    started = []

    def step(session, model, cutoffs):
        started.append(cutoffs)
        if model == "broken":
            raise ArithmeticError
        time.sleep(0.01)

    cutoffs = {"broken": [0], "long": range(1000)}
    with pytest.raises(ArithmeticError):
        replay(db.session, cutoffs, step, batch_size=1, threads=2, stateful=stateful)
    assert len(started) < 1000


def test_the_rankers_dcg_is_the_macros(db):
    truth, score = np.random.default_rng(0).random((2, 30))
    rows = {"list_id": np.arange(30) // 12, "node_id": np.arange(30), "truth": truth}
    with db.session.temporary(rows | {"score": score}) as table:
        expected = db.sql(
            f"""select internal.dcg(truth, rank, 8) from (
                select *, rank() over (partition by list_id order by score desc) as rank
                from {table}
            ) group by list_id order by list_id"""
        ).fetchall()
    assert np.allclose(dcg(ranker.Examples.of(rows), score, 8), np.ravel(expected))
