"""`learned`: the forecaster's ranking model, fitted to who gained most before."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from dyncent_sql.kernels.ranking import fit_ranking
from dyncent_sql.store.session import Session

DEFAULT_WEIGHTS = Path(__file__).with_name("default_weights.json")
"""Written by `python -m benchmarks.rising_prior`."""

_PULL = 0.15
"""How strongly the default weights hold, against lessons that count 1 each."""


def default_weights() -> dict[str, float]:
    return json.loads(DEFAULT_WEIGHTS.read_text(encoding="utf-8"))


def score(session: Session, frames: int, prior: Mapping[str, float]) -> None:
    """Fit and score each open frame. `fitted_weights` is left with the last fit."""
    session.run("rising/steps/start_learned")
    for frame_id in range(frames):
        session.run("rising/steps/open_lessons", frame_id=frame_id)
        weights = fit(list_examples(session), prior, _PULL)
        session.run(
            "rising/steps/score_learned",
            frame_id=frame_id,
            features=list(weights),
            weights=list(weights.values()),
            defaults=list(prior.values()),
        )


def list_examples(session: Session) -> dict[str, Any]:
    """The open lessons' examples: frame_id, truth and a column for each feature."""
    return session.run("rising/steps/list_examples").fetchnumpy()


def fit(
    examples: Mapping[str, Any], prior: Mapping[str, float], pull: float
) -> dict[str, float]:
    weights = fit_ranking(
        np.column_stack([examples[feature] for feature in prior]),
        examples["truth"],
        examples["frame_id"],
        np.array(list(prior.values())),
        pull,
    )
    return dict(zip(prior, weights.tolist(), strict=True))
