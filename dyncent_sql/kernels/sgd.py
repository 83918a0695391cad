"""Matrix factorisation by stochastic gradient descent, with sampled negatives.

F. Béres, "Centrality on dynamic graphs", MSc thesis, 2015, chapter 5.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dyncent_sql.kernels.arrays import Ints
from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.timeline import Links, has_linked

Factors = NDArray[np.float32]
Row = np.uint32


class Rule(NamedTuple):
    """How to learn.

    If `biased`, a source's row starts (bias, 1) and a target's (1, bias), so that
    the product of two rows is still their score.
    """

    rate: np.float32
    regularization: np.float32
    negatives: int
    biased: bool
    sigmoid: bool
    bipartite: bool


class Examples(NamedTuple):
    """Links to learn from, in order, each with what is known at that point.

    That is the first `now` events and `pool` targets, of which the source could
    still link to `free`. `key` seeds the example's draws.
    """

    source: Ints
    target: Ints
    now: Ints
    pool: Ints
    free: Ints
    key: NDArray[np.int64]


def zero_rows(rows: int, columns: int) -> Factors:
    """Rows padded to a power of two, so that loops over them use whole registers."""
    return np.zeros((rows, max(8, 1 << (columns - 1).bit_length())), np.float32)


@compiled(fastmath={"reassoc", "contract"})
def train(p: Factors, q: Factors, examples: Examples, links: Links, rule: Rule) -> None:
    """Step towards 1 on each example, then towards 0 on each of its negatives.

    The source moves first, and the target then meets the error that is left. With
    the error from before, the factors of a popular target grow without bound.
    """
    targets = np.empty(rule.negatives + 1, np.uint32)
    for example in range(len(examples.source)):
        source = Row(examples.source[example])
        for place in range(draw(examples, example, links, rule, targets)):
            target, truth = targets[place], np.float32(place == 0)
            _step(p, source, q, target, truth, rule)
            if rule.biased:
                p[source, 1] = 1
            _step(q, target, p, source, truth, rule)
            if rule.biased:
                q[target, 0] = 1


@compiled(inline="always")
def _step(
    a: Factors, i: Row, b: Factors, j: Row, truth: np.float32, rule: Rule
) -> None:
    """Move row a[i] so that its product with b[j] comes nearer to the truth."""
    score = np.float32(0)
    for k in range(a.shape[1]):
        score += a[i, k] * b[j, k]
    keep = np.float32(1) - rule.rate * rule.regularization
    step = rule.rate * _slope(truth, score, rule.sigmoid)
    for k in range(a.shape[1]):
        a[i, k] = keep * a[i, k] + step * b[j, k]


@compiled(inline="always")
def _slope(truth: np.float32, score: np.float32, sigmoid: bool) -> np.float32:
    """How fast half the squared error falls as the raw score rises."""
    if not sigmoid:
        return truth - score
    one = np.float32(1)
    chance = one / (one + np.exp(-score))
    return (truth - chance) * chance * (one - chance)


@compiled()
def draw(
    examples: Examples, example: int, links: Links, rule: Rule, out: NDArray[np.uint32]
) -> int:
    """Put the example's target in `out`, then its negatives, and count them all.

    Negatives are drawn evenly, with replacement, from the known targets that the
    source has not linked to. There are no more of them than such targets.
    """
    source, now = examples.source[example], examples.now[example]
    pool = examples.pool[example]
    itself = -1 if rule.bipartite else source
    wanted = 1 + min(rule.negatives, examples.free[example])
    state = _mix(np.uint64(examples.key[example]))
    out[0], count = examples.target[example], 1
    while count < wanted:
        state += np.uint64(0x9E3779B97F4A7C15)
        target = int(np.int64(_mix(state) >> np.uint64(32))) * pool >> 32
        if target != itself and not has_linked(links, source, target, now):
            out[count] = target
            count += 1
    return count


@compiled(inline="always")
def _mix(bits: np.uint64) -> np.uint64:
    """The output function of SplitMix64 (Steele, Lea and Flood 2014)."""
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@compiled()
def count_links(source: Ints, is_new: NDArray[np.bool], degree: Ints) -> Ints:
    """Add each new link to `degree`, and give the source's degree after each event."""
    after = np.empty_like(source)
    for event, node in enumerate(source):
        degree[node] += is_new[event]
        after[event] = degree[node]
    return after
