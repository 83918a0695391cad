"""Eigenvectors and linear systems by Krylov subspaces.

Plain iteration crawls when two parts of a graph are nearly as strong as each other,
and never settles on a periodic one. These methods mind neither. Saad, "Iterative
methods for sparse linear systems", 2003, chapter 6.
"""

from collections.abc import Callable, Iterator

import numpy as np

from dyncent_sql.kernels.compiling import compiled
from dyncent_sql.kernels.graph import Adjacency, Floats

Operator = Callable[[Floats], Floats]

DIMENSIONS = 40
RESTARTS = 25
RESIDUAL = 1e-14


@compiled()
def multiply(matrix: Adjacency, vector: Floats) -> Floats:
    """For each node, the weighted sum of its neighbours' values."""
    start, neighbour = matrix.start.view(np.uint32), matrix.node.view(np.uint32)
    product = np.empty(len(start) - 1)
    for node in range(len(product)):
        total = 0.0
        for edge in range(start[node], start[node + 1]):
            total += matrix.weight[edge] * vector[neighbour[edge]]
        product[node] = total
    return product


def arnoldi(
    operator: Operator, size: int, restarts: int = RESTARTS
) -> tuple[float, Floats, bool]:
    """The rightmost eigenvalue of a non-negative operator, its vector, and success."""
    vector = np.ones(size)
    for _ in range(restarts):
        for basis, hessenberg in _subspaces(operator, vector):
            values, vectors = np.linalg.eig(hessenberg[:-1])
            best = values.real.argmax()
            value, mix = float(values[best].real), vectors[:, best]
            if abs(hessenberg[-1, -1] * mix[-1]) <= RESIDUAL * value:
                return value, np.abs(_combine(basis, mix.real.copy())), True
        vector = _combine(basis, mix.real.copy())
    return value, np.abs(vector), False


def gmres(
    operator: Operator,
    right: Floats,
    guess: Floats,
    restarts: int,
    precondition: Operator = np.asarray,
) -> Floats | None:
    """Solve x = right + operator(x), or give None if that does not converge.

    `precondition` is a rough solver of the same system, for any right side.
    """

    def system(vector: Floats) -> Floats:
        step = precondition(vector)
        return step - operator(step)

    for _ in range(restarts):
        residual = right + operator(guess) - guess
        if np.abs(residual).sum() <= RESIDUAL * np.abs(guess).sum():
            return np.abs(guess)
        *_, (basis, hessenberg) = _subspaces(system, residual)
        wanted = np.zeros(len(hessenberg))
        wanted[0] = np.sqrt(_dot(residual, residual))
        mix = np.linalg.lstsq(hessenberg, wanted)[0].astype(np.float64)
        guess = guess + precondition(_combine(basis, mix))
    return None


def _subspaces(operator: Operator, start: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Growing orthonormal bases, each with the operator written in that basis."""
    limit = min(DIMENSIONS, len(start))
    basis, hessenberg = np.empty((limit + 1, len(start))), np.zeros((limit + 1, limit))
    basis[0] = start / np.sqrt(_dot(start, start))
    for size in range(1, limit + 1):
        basis[size] = operator(basis[size - 1])
        column = hessenberg[: size + 1, size - 1] = _orthonormalise(basis, size)
        exhausted = column[-1] == 0
        if exhausted or size == limit or size % 4 == 0:
            yield basis[:size], hessenberg[: size + 1, :size]
        if exhausted:
            return


@compiled()
def _orthonormalise(basis: Floats, row: int) -> Floats:
    """Take the earlier rows out of this one, and scale what is left.

    A pass that removes most of the vector leaves rounding errors, and is repeated.
    For a symmetric operator the last two rows remove nearly all, so they go first.
    """
    vector, parts = basis[row], np.zeros(row + 1)
    before = length = np.sqrt(_dot(vector, vector))
    for attempt in range(3):
        for earlier in range(0 if attempt else max(row - 2, 0), row):
            part = _dot(basis[earlier], vector)
            parts[earlier] += part
            for index in range(len(vector)):
                vector[index] -= part * basis[earlier, index]
        previous, length = length, np.sqrt(_dot(vector, vector))
        if attempt and length > 0.7 * previous:
            break
    if length > RESIDUAL * before:
        parts[row] = length
        vector /= length
    return parts


# Not BLAS, whose own threads would compete with those that score other intervals.
@compiled(fastmath={"reassoc"})
def _dot(left: Floats, right: Floats) -> float:
    total = 0.0
    for index in range(len(left)):
        total += left[index] * right[index]
    return total


@compiled()
def _combine(basis: Floats, mix: Floats) -> Floats:
    vector = np.zeros(basis.shape[1])
    for row in range(len(mix)):
        for index in range(len(vector)):
            vector[index] += mix[row] * basis[row, index]
    return vector
