from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.sgd import draw
from dyncent_sql.kernels.timeline import have_linked, timeline_of
from dyncent_sql.kernels.top_pairs import top_pairs
from dyncent_sql.links import factor_model
from dyncent_sql.links.edgebank import EdgeBank
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.settings.sgd import Sgd


def random_timeline(seed, events=150, nodes=25, bipartite=False):
    random = np.random.default_rng(seed)
    source, target = (nodes * random.random((2, events)) ** 2).astype(np.int32)
    keep = bipartite | (source != target)
    return timeline_of(source[keep] + 100, target[keep] + 100, bipartite)


def pairs_in(line, now):
    return list(
        zip(line.source[:now].tolist(), line.target[:now].tolist(), strict=True)
    )


@pytest.fixture
def drawn(monkeypatch):
    """The (source, target, negatives) of each example that training is given."""
    steps, train = [], factor_model.train

    def watched(p, q, examples, links, rule):
        out = np.empty(rule.negatives + 1, np.uint32)
        for number, source in enumerate(examples.source.tolist()):
            target, *negatives = out[
                : draw(examples, number, links, rule, out)
            ].tolist()
            steps.append((source, target, negatives))
        train(p, q, examples, links, rule)

    monkeypatch.setattr(factor_model, "train", watched)
    return steps


def descend(p, q, steps, sgd):
    """Numerical gradients of half the regularised squared error, source first."""
    first = 2 * sgd.biased
    p_bias, q_bias = np.zeros((len(p), 1)), np.zeros((len(q), 1))
    p = np.hstack([p_bias, p[:, first : first + sgd.dimension]])
    q = np.hstack([q_bias, q[:, first : first + sgd.dimension]])

    def score(a, b):
        raw = (a[..., 1:] * b[..., 1:]).sum(-1) + sgd.biased * (a[..., 0] + b[..., 0])
        return 1 / (1 + np.exp(-raw)) if sgd.sigmoid else raw

    def move(own, other, truth):
        nudged = own + 1e-20j * np.eye(len(own))  # the complex-step derivative
        loss = (truth - score(nudged, other)) ** 2
        loss += sgd.regularization * (nudged**2).sum(-1)
        own -= sgd.learning_rate * loss.imag / 1e-20 / 2

    for source, target, negatives in steps:
        for other, truth in [(target, 1), *((each, 0) for each in negatives)]:
            move(p[source], q[other], truth)
            move(q[other], p[source], truth)
    return score(p[:, None], q[None])


@pytest.mark.parametrize(
    "text",
    [
        "default",
        "regularization=0.05",
        "biased,regularization=0.02",
        "sigmoid,learning_rate=3",
        "biased,sigmoid",
        "batch,epochs=2",
        "dimension=3,negatives=0",
    ],
)
def test_training_descends_the_objective(text, drawn):
    sgd = Sgd.parse("learning_rate=0.4,negatives=3," + text)
    line = random_timeline(1)
    model = FactorModel(line, sgd)
    p, q = model.p.copy(), model.q.copy()
    pairs = model.predict(len(line.source), 10_000)
    expected = descend(p, q, drawn, sgd)
    assert len(pairs.score) == len(p) * (len(p) - 1)
    assert np.ptp(expected) > 0.1
    assert pairs.score == pytest.approx(expected[pairs.source, pairs.target], abs=1e-4)


@pytest.mark.parametrize("bipartite", [False, True])
@pytest.mark.parametrize("batch", [False, True])
def test_negatives_are_known_nodes_that_the_source_has_not_linked_to(
    bipartite, batch, drawn
):
    line = random_timeline(2, events=600, nodes=14, bipartite=bipartite)
    FactorModel(line, Sgd(negatives=6, batch=batch, epochs=1)).learn(400)
    events = pairs_in(line, 400)
    examples = [step[:2] for step in drawn]
    assert sorted(examples) == sorted(set(events)) if batch else examples == events
    for number, (source, _, negatives) in enumerate(drawn):
        past = events if batch else events[: number + 1]
        known = {b for _, b in past}
        if not bipartite:
            known = (known | {a for a, _ in past}) - {source}
        allowed = known - {b for a, b in past if a == source}
        assert set(negatives) <= allowed
        assert len(negatives) == min(6, len(allowed))


def test_negatives_are_drawn_evenly(drawn):
    target = np.array([*range(40), *[0] * 500], np.int32)
    source = np.array([*[0] * 40, *[1] * 500], np.int32)
    FactorModel(timeline_of(source, target, True), Sgd(negatives=20)).learn(540)
    counts = Counter(each for _, _, negatives in drawn for each in negatives)
    assert set(counts) == set(range(1, 40))
    assert chisquare(list(counts.values())).pvalue > 0.001


def test_a_popular_target_does_not_diverge():
    fans = np.arange(1, 20_001, dtype=np.int32)
    line = timeline_of(fans, np.zeros_like(fans), False)
    pairs = FactorModel(line, Sgd(learning_rate=0.2)).predict(len(fans), 50)
    assert set(line.target_id[pairs.target]) == {0}


def test_divergence_is_reported():
    line = random_timeline(3)
    with pytest.raises(Undefined, match="learning rate of 10"):
        FactorModel(line, Sgd(learning_rate=10)).predict(len(line.source), 5)


@pytest.mark.parametrize("seed", range(5))
def test_the_link_index_knows_each_pair_from_its_first_event(seed):
    line = random_timeline(seed, events=3000, nodes=200)
    source, target = np.indices((len(line.source_id),) * 2, np.int32).reshape(2, -1)
    for now in (0, 1, 700, len(line.source)):
        found = have_linked(line.links, source, target, now)
        assert set(zip(source[found], target[found], strict=True)) == set(
            pairs_in(line, now)
        )


SHAPES = {
    "round": lambda random, size: random.normal(size=size),
    "long tail": lambda random, size: random.standard_cauchy(size),
    "tied": lambda random, size: random.integers(-1, 2, size),
    "one sign": lambda random, size: random.random(size),
    "zero": lambda random, size: np.zeros(size),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("seed", range(12))
def test_top_pairs_are_those_of_the_full_product(shape, seed):
    random = np.random.default_rng(seed)
    rows, columns = random.choice([1, 2, 30, 400], 2)
    size, count = random.choice([1, 3, 10]), int(random.choice([1, 7, 300, 5000]))
    p = SHAPES[shape](random, (rows, size)).astype(np.float32)
    q = -SHAPES[shape](random, (columns, size)).astype(np.float32)
    loops = bool(seed % 2)
    product = p.astype(float) @ q.astype(float).T
    source, target = np.indices(product.shape).reshape(2, -1)
    order = np.argsort(-product.ravel(), kind="stable")
    best = order[loops | (source != target)[order]][:count]

    pairs = top_pairs(p, q, count, loops)

    assert pairs.source.tolist() == source[best].tolist()
    assert pairs.target.tolist() == target[best].tolist()
    assert pairs.score == pytest.approx(product.ravel()[best])


@pytest.mark.parametrize("most", [0, 12])
def test_edgebank_names_the_most_recent_pairs(most):
    line = random_timeline(4)
    bank = EdgeBank(line, most)
    for now in (1, 5, 5, 60, 61, len(line.source)):
        count = most or now // 2 + 1
        pairs = bank.predict(now, count)
        recent = list(dict.fromkeys(reversed(pairs_in(line, now))))
        assert list(zip(pairs.source, pairs.target, strict=True)) == recent[:count]
