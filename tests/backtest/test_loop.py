import time

import pytest

from dyncent_sql.backtest.loop import replay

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
