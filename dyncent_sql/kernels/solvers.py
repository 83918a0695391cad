"""scipy's eigenvalue and linear solvers, on one component's edges.

Plain iteration crawls when two parts of a graph are nearly as strong as each other,
and never settles on a periodic one. Krylov methods mind neither. They fail mostly on
long rings and chains, and those stay sparse when they are factorised.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np
from scipy.sparse import csgraph, eye_array, linalg
from scipy.sparse.linalg import spilu, splu

from dyncent_sql.errors import Undefined
from dyncent_sql.kernels.arrays import Floats
from dyncent_sql.kernels.blas import one_thread
from dyncent_sql.kernels.graph import Adjacency, multiply, sparse

Operator = Callable[[Floats], Floats]

RESIDUAL = 1e-14
WIDE_BASIS = 32
MOST_OPERATIONS = 1e10
WEAK = 0.02


one_thread.find_libraries()  # scipy has brought its own


@one_thread
def arnoldi(
    operator: Operator, size: int, symmetric: bool = False
) -> tuple[float, Floats] | None:
    """A non-negative operator's rightmost eigenvalue and its vector, or None."""
    if size <= WIDE_BASIS:
        values, vectors = np.linalg.eig(np.array([*map(operator, np.eye(size))]).T)
        best = values.real.argmax()
        return values[best].real, np.abs(vectors[:, best])
    matrix = linalg.LinearOperator((size, size), operator, dtype=float)
    method, which = (linalg.eigsh, "LA") if symmetric else (linalg.eigs, "LR")
    attempt = partial(method, which=which, v0=np.ones(size), tol=RESIDUAL, rng=0)
    # A narrow basis is quicker where it will do. HITS has no other method to turn to.
    for basis, restarts in (12, 15), (WIDE_BASIS, 5000 if symmetric else 60):
        with suppress(linalg.ArpackError):
            [value], vectors = attempt(matrix, 1, ncv=basis, maxiter=restarts)
            return value.real, np.abs(vectors[:, 0])
    return None


@one_thread
def solve(matrix: Adjacency, inflow: Floats, guess: Floats) -> Floats:
    """Solve x = inflow + matrix x, by the cheapest method that gets there."""
    iterate, is_small = partial(_bicgstab, matrix, inflow, guess), len(inflow) <= 500
    if not is_small and (solved := iterate(6, np.asarray)) is not None:
        return solved
    if is_small or affordable(matrix):
        return np.abs(factorise(matrix, 1)(inflow))
    if (solved := iterate(100, factorise(matrix, 1, exactly=False))) is None:
        raise not_converged(len(inflow))
    return solved


def _bicgstab(
    matrix: Adjacency, inflow: Floats, x: Floats, restarts: int, roughly: Operator
) -> Floats | None:
    """`roughly` is a preconditioner. The tolerance is relative to x, as that grows."""

    def apply(vector: Floats) -> Floats:
        step = roughly(vector)
        return step - multiply(matrix, step)

    system = linalg.LinearOperator((len(x), len(x)), apply, dtype=float)
    for _ in range(restarts):
        residual = inflow + multiply(matrix, x) - x
        if (scale := np.abs(residual).sum()) <= RESIDUAL * np.abs(x).sum():
            return np.abs(x)
        step, _ = linalg.bicgstab(system, residual / scale, rtol=1e-8, maxiter=60)
        x = x + scale * roughly(step)
    return None


def affordable(matrix: Adjacency) -> bool:
    """Whether the matrix is nearly a tree, or fits a narrow band."""
    edges = sparse(matrix)
    links, size = (edges + edges.T).tocsr(), edges.shape[0]
    cycles = links.nnz // 2 - size + 1
    place = np.argsort(csgraph.reverse_cuthill_mckee(links, symmetric_mode=True))
    earliest = np.minimum.reduceat(place[links.indices], links.indptr[:-1])
    band = np.maximum(place - earliest, 0.0)
    return bool(min(cycles**3 / 3, (band**2).sum()) < MOST_OPERATIONS)


def factorise(matrix: Adjacency, shift: float, exactly: bool = True) -> Operator:
    """A solver of (shift - matrix) x = b, for a shift above the spectral radius.

    Unless `exactly`, weak links are dropped, which any matrix can afford.
    """
    size = len(matrix.start) - 1
    system = (shift * eye_array(size) - sparse(matrix)).tocsc()
    # An M-matrix needs no pivoting, and without it tiny entries keep their digits.
    try:
        if exactly:
            return splu(system, "MMD_AT_PLUS_A", diag_pivot_thresh=0).solve
        return spilu(system, WEAK, permc_spec="NATURAL", diag_pivot_thresh=0).solve
    except RuntimeError:  # singular, to the precision of a float
        raise not_converged(size) from None


def not_converged(size: int) -> Undefined:
    return Undefined(f"it did not converge on a component of {size:,} nodes")
