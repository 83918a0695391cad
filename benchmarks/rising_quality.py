"""`learned` against the best of the paper's predictors, on every public set.

Each set is scored with default weights fitted to the other sets alone.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import mean
from unittest.mock import patch

import dyncent_sql
from benchmarks.harness import print_table
from benchmarks.public_sets import PUBLIC_SETS
from benchmarks.rising_prior import examples_of, pooled_weights
from dyncent_sql.database import Database
from dyncent_sql.rising import learned

HEADLINE = {
    "hepph": "40mo",
    "movielens": "365d",
    "mathoverflow": "30d",
    "collegemsg": "30d",
}
"""These sets' windows. The others are scored at their default."""

_RISER_MODELS = ["learned", "tbp", "pbp"]

_HEADER = (
    "set",
    "window",
    "precision, paper's best",
    "learned",
    "gain",
    "novelty, paper's best",
    "learned",
    *(f"risers, {model}" for model in _RISER_MODELS),
)


def _riser_precisions(db: Database, window: str | None) -> list[float]:
    board = db.rising(window, backtest=True, risers=True, models=_RISER_MODELS, n=100)
    means = board.pivot_table("mean", "model", "metric")
    return means["precision"][_RISER_MODELS].tolist()


def _rows(databases: dict[str, Database]) -> Iterator[list[str]]:
    examples = {name: examples_of(db.session) for name, db in databases.items()}
    gains, risers = {}, {}
    for name, db in databases.items():
        prior = pooled_weights(examples[other] for other in examples if other != name)
        with patch.object(learned, "default_weights", return_value=prior):
            board = db.rising(HEADLINE.get(name), backtest=True, n=100)
            risers[name] = _riser_precisions(db, HEADLINE.get(name))
        means = board.pivot_table("mean", "model", "metric")
        ours, theirs = means.loc["learned"], means.drop("learned")
        gains[name] = ours["precision"] / theirs["precision"].max() - 1
        precision, novelty = (
            [f"{theirs[each].max():.3f} {theirs[each].idxmax()}", f"{ours[each]:.3f}"]
            for each in ("precision", "novelty")
        )
        row = [name, board["past"][0], *precision, f"{gains[name]:+.1%}", *novelty]
        yield row + [f"{each:.3f}" for each in risers[name]]
    for label, names in ("the first four", HEADLINE), ("all", gains):
        gain = mean(gains[name] for name in names)
        columns = zip(*(risers[name] for name in names), strict=True)
        row = [f"mean of {label}", "", "", "", f"{gain:+.1%}", "", ""]
        yield row + [f"{mean(column):.3f}" for column in columns]


def main() -> None:
    with ExitStack() as stack:
        databases = {}
        for name in HEADLINE | PUBLIC_SETS:
            databases[name] = stack.enter_context(dyncent_sql.connect())
            PUBLIC_SETS[name].load(databases[name])
        print_table(_HEADER, _rows(databases))


if __name__ == "__main__":
    main()
