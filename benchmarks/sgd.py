"""Online SGD against Alpenglow, and the top pairs against the full product.

Alpenglow needs numpy 1, so it gets an environment of its own:

    micromamba create -y -p ./alpenglow -c conda-forge alpenglow "numpy<2"
    ALPENGLOW_PYTHON=./alpenglow/bin/python python -m benchmarks.sgd

Both train on the same synthetic events, with 10 factors, 100 negatives and a learning
rate of 0.05. To show that they learn equally well, each then scores the events that
follow: AUC is how often the true target beats a known target drawn at random.
"""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from dyncent_sql.kernels.timeline import timeline_of
from dyncent_sql.links.factor_model import FactorModel
from dyncent_sql.settings.sgd import Sgd
from dyncent_sql.synthetic.events import event_days

EVENTS = 300_000
HELD_OUT = 10_000
TOP_LINKS = 10_000


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    began = time.process_time()
    result = work()
    return time.process_time() - began, result


def synthetic_events() -> np.ndarray:
    """Sources and targets as two rows, numbered as the model numbers them."""
    days = event_days(2 * EVENTS, days=28, seed=0)
    ends = np.hstack([(day.source, day.target) for day in days]).astype(np.int32)
    line = timeline_of(*ends[:, ends[0] != ends[1]].copy("C"), False)
    return np.array([line.source, line.target])


def probes_of(past: np.ndarray, future: np.ndarray) -> np.ndarray:
    """Future pairs whose ends are known in their roles, then each with a decoy."""
    true = future[:, np.isin(future[0], past[0]) & np.isin(future[1], past[1])]
    decoys = np.random.default_rng(0).choice(np.unique(past[1]), true.shape[1])
    return np.hstack([true, [true[0], decoys]])


def auc(scores: Any) -> float:
    true, decoy = np.reshape(scores, (2, -1))
    return float(np.mean(np.sign(true - decoy) + 1) / 2)


def trained(events: np.ndarray) -> FactorModel:
    model = FactorModel(timeline_of(events[0], events[1], False), Sgd())
    model.learn(events.shape[1])
    return model


def alpenglow(python: str, events: np.ndarray, probes: np.ndarray) -> dict[str, Any]:
    script = Path(__file__).parent / "peers" / "with_alpenglow.py"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "events.npz")
        np.savez(file, events=events, probes=probes)
        return json.loads(subprocess.check_output([python, "-I", script, file]))


def best_of_all_pairs(p: np.ndarray, q: np.ndarray) -> np.ndarray:
    """The best scores from every product, a block of rows at a time."""
    best, columns = np.full(TOP_LINKS, -np.inf, np.float32), q.T.copy()
    for first in range(0, len(p), 16):
        block = p[first : first + 16] @ columns
        np.fill_diagonal(block[:, first:], -np.inf)
        if block.max() > best[0]:
            best = np.sort(np.append(best, block[block > best[0]]))[-TOP_LINKS:]
    return best[::-1]


def main() -> None:
    python = os.environ.get("ALPENGLOW_PYTHON")
    if not python:
        raise SystemExit(f"ALPENGLOW_PYTHON is not set.\n\n{__doc__}")
    stream = synthetic_events()
    events = stream[:, :EVENTS].copy()
    probes = probes_of(events, stream[:, EVENTS : EVENTS + HELD_OUT])
    trained(events[:, :100].copy()).predict(100, 10)  # loads the compiled kernels

    training, model = timed(lambda: trained(events))
    ours = auc((model.p[probes[0]] * model.q[probes[1]]).sum(axis=1))
    peer = alpenglow(python, events, probes)
    searching, pairs = timed(lambda: model.predict(EVENTS, TOP_LINKS))
    factors = (each[:, : model.columns].copy() for each in (model.p, model.q))
    with threadpool_limits(1):
        multiplying, best = timed(lambda: best_of_all_pairs(*factors))
    np.testing.assert_allclose(pairs.score, best, rtol=1e-4)

    print("| job | dyncent, CPU s | peer | peer, CPU s | ratio | results |")
    print("|---|---|---|---|---|---|")
    print(
        f"| train on {EVENTS:,} events | {training:.2f} | Alpenglow "
        f"| {peer['seconds']:.2f} | {peer['seconds'] / training:.0f}x "
        f"| AUC {ours:.3f}, peer {auc(peer['scores']):.3f} |"
    )
    print(
        f"| top {TOP_LINKS:,} pairs of {len(model.p):,} nodes | {searching:.3f} "
        f"| NumPy, every product | {multiplying:.2f} | {multiplying / searching:.0f}x "
        "| the same scores |"
    )


if __name__ == "__main__":
    main()
