"""Each model's gain in NDCG@10 over `previous`, on the public data sets.

`learned` starts from default weights that are fitted here without the set that they
are tried on. Run as `python -m benchmarks.forecast_quality`.
"""

import argparse
from contextlib import ExitStack
from unittest.mock import patch

import pandas as pd

import dyncent_sql
from benchmarks.fit_default_weights import pooled_weights, training_examples
from benchmarks.forecast_tasks import print_tasks
from benchmarks.public_sets import FORECAST_SETS, PUBLIC_SETS
from dyncent_sql.database import Database
from dyncent_sql.forecast import learned
from dyncent_sql.forecast.models import BASELINE, MODELS, sees_future
from dyncent_sql.forecast.task import START

OF_ATTENTION = ["in_degree", "negative_beta", "pagerank", "salsa_authority"]
"""The core measures of what a node receives, rather than of what it sends."""

_OUTCOMES = """
    with places as (
        from internal.forecast_lists
        join internal.forecast_chances using (model, measure, interval_id, rank)
        semi join internal.backtest_intervals using (interval_id)
        where model = 'learned' and chance is not null
    )

    select chance, relevance is not null as hit
    from places
    left join internal.relevant_nodes('places', 10)
        using (measure, interval_id, node_id)
"""


def held_out_boards(databases: dict[str, Database], models: list[str]) -> pd.DataFrame:
    examples = {
        name: training_examples(databases[name], START) for name in FORECAST_SETS
    }
    boards = []
    for name, db in databases.items():
        others = [each for other, each in examples.items() if other != name]
        held_out = {learned.kind_of(START, 1): pooled_weights(others)}
        # A backtest also makes the standing forecast, which is not scored here.
        defaults = learned.default_weights() | held_out
        with patch.object(learned, "default_weights", return_value=defaults):
            boards.append(db.backtest(models).assign(data=name))
    return pd.concat(boards)


def print_gains(boards: pd.DataFrame, models: list[str]) -> None:
    print(f"| data | measure | {BASELINE} (NDCG) | {' | '.join(models)} | 95% |")
    print("|---|---|" + "--:|" * (len(models) + 2))
    for (data, measure), rows in boards.groupby(["data", "measure"], sort=False):
        board = rows.set_index("model")
        low, high = board.loc["learned", ["gain_low", "gain_high"]]
        cells = [data, measure, f"{board['mean'][BASELINE]:.3f}"]
        cells += [_percent(board.gain[model]) for model in models]
        cells.append("" if pd.isna(low) else f"{_percent(low)} to {_percent(high)}")
        print(f"| {' | '.join(cells)} |")


def print_summary(boards: pd.DataFrame, models: list[str]) -> None:
    six = boards[boards.data.isin(FORECAST_SETS)]
    four = six[six.measure.isin(OF_ATTENTION)]
    print("\n| measures | model | median gain | mean | worst | best |")
    print("|---|---|--:|--:|--:|--:|")
    for measures, cases in ("all six", six), (", ".join(OF_ATTENTION), four):
        for model in models:
            gains = cases.gain[cases.model == model]
            cells = [f"{g:+.1%}" for g in gains.agg(["median", "mean", "min", "max"])]
            print(f"| {measures} | {model} | {' | '.join(cells)} |")


def print_calibration(databases: dict[str, Database]) -> None:
    places = pd.concat(db.sql(_OUTCOMES).df() for db in databases.values())
    print("\n| chance | places | mean chance | came true |\n|---|--:|--:|--:|")
    for fifth, rows in places.groupby((places.chance * 5).astype(int).clip(upper=4)):
        print(
            f"| {20 * fifth}% to {20 * fifth + 20}% | {len(rows):,} "
            f"| {rows.chance.mean():.0%} | {rows.hit.mean():.0%} |"
        )


def _percent(gain: float) -> str:
    return "" if pd.isna(gain) else f"{gain:+.0%}"


def main() -> None:
    rivals = [name for name in MODELS if name != BASELINE and not sees_future(name)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=rivals, default=rivals)
    models = [name for name in parser.parse_args().models if name != "learned"]
    models.append("learned")
    with ExitStack() as stack:
        databases = {}
        for name, public_set in PUBLIC_SETS.items():
            databases[name] = stack.enter_context(dyncent_sql.connect(":memory:"))
            public_set.load(databases[name])
        boards = held_out_boards(databases, models)
        print_gains(boards, models)
        print_summary(boards, models)
        print_calibration(databases)
        print_tasks(databases)


if __name__ == "__main__":
    main()
