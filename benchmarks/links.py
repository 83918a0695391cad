"""Link prediction on the forecast sets: `python -m benchmarks.links`.

Each set is scored with default weights that were fitted on the other six. With `--fit`,
the weights are fitted on all seven and stored: do that after changing the features.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pandas as pd

import dyncent_sql
from benchmarks.public_sets import FORECAST_SETS
from dyncent_sql.backtest.loop import Columns, joined
from dyncent_sql.database import Database
from dyncent_sql.links import learned
from dyncent_sql.links.upcoming import answers, calibrated, find_node

Samples = dict[str, Columns]

_RIDGE = 30
"""The pull towards zero, against each set pulling by `_SET_HITS` pairs that occur."""
_SET_HITS = 1000


def samples_of(db: Database) -> Samples:
    """For each kind of pair, a draw from all the scored intervals."""
    session = db.session
    found: learned.Samples = {}
    ids = [each for (each,) in session.rows("from internal.backtest_intervals")]
    with ExitStack() as stack:
        memory = learned.Memory(session, stack, top_links=0)
        for some in memory.batches(ids):
            with memory.features(some) as features:
                found |= memory.samples(features)
    return {
        name: learned.subsample(parts)
        for kind, name in enumerate(learned.KINDS)
        if (parts := [(rows, 1.0) for key, rows in found.items() if key[1] == kind])
    }


def pooled_weights(sets: Iterable[Samples]) -> dict[str, dict[str, float]]:
    """Each set counts the same, unless few of its candidates ever occur."""
    weights: dict[str, dict[str, float]] = {}
    sets = list(sets)
    for kind in learned.KINDS:
        parts = [each[kind] for each in sets if kind in each]
        hits = [
            max(rows["sample_weight"] @ rows["occurs"], _SET_HITS) for rows in parts
        ]
        scaled = [
            rows | {"sample_weight": rows["sample_weight"] * _SET_HITS / count}
            for rows, count in zip(parts, hits, strict=True)
        ]
        fitted = learned.fit(joined(scaled), {}, _RIDGE) if scaled else {}
        weights[kind] = {name: round(value, 3) for name, value in fitted.items()}
    return weights


def every_sample(undirected: bool) -> Iterator[Samples]:
    for public_set in FORECAST_SETS.values():
        with dyncent_sql.connect(":memory:") as db:
            public_set.load(db, undirected=undirected)
            yield samples_of(db)


def chances_of(
    db: Database, node: str | None = None, new: bool = False
) -> pd.DataFrame:
    """The first ten answers to a question in each scored interval."""
    asked = find_node(db.session, node) if node else None
    with answers(db.session, "learned", 10, asked, new) as table:
        rows = pd.DataFrame(calibrated(db.session, table))
    return rows[rows.is_over & (rows.place <= 10)]


def figures(db: Database) -> dict[str, str]:
    precision = db.links().query("edge_class == 'all'").set_index("model")
    new = (
        db.sql(
            """select model, sum(predicted) as named, sum(hits) as hits
        from link_quality where edge_class = 'homophily' group by model"""
        )
        .df()
        .set_index("model")
    )
    found = {name: f"{value:.2%}" for name, value in precision.precision.items()}
    gain, low, high = precision.loc["learned", ["gain", "gain_low", "gain_high"]]
    found["gain"] = "" if pd.isna(gain) else f"{gain:+.0%} ({low:+.0%} to {high:+.0%})"
    for model in "learned", "sgd":
        found[f"new, {model}"] = "{1:,.0f} of {0:,.0f}".format(*new.loc[model])
    with answers(db.session, "learned", 10**9, None, new=True) as table:
        found["new, as many as sgd"] = db.session.value(
            f"""select format('{{:,}}', count(*))
            from {table} join link_quality using (interval_id)
            where model = 'sgd' and edge_class = 'homophily'
                and place <= predicted and occurs"""
        )
    sources = db.sql(
        """select source from interactions group by source
        having count(distinct time) > 1 order by max(time) desc, source limit 3"""
    ).fetchall()
    questions = {"top 10": [chances_of(db)], "new": [chances_of(db, new=True)]}
    if sources:
        questions["node"] = [chances_of(db, node) for (node,) in sources]
    for name, parts in questions.items():
        rows = pd.concat(parts)
        found[name] = f"{rows.chance.mean():.1%} / {rows.occurs.mean():.1%}"
    board = db.backtest("learned_links,sgd", "in_degree,pagerank")
    return found | {
        f"{row.measure}, {row.model}": f"{row.mean:.3f}" for row in board.itertuples()
    }


def main() -> None:
    directed = list(every_sample(undirected=False))
    if "--fit" in sys.argv:
        weights = {
            "directed": pooled_weights(directed),
            "undirected": pooled_weights(every_sample(undirected=True)),
        }
        path = Path(learned.__file__).with_name("default_weights.json")
        path.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")
        return
    table = {}
    for place, (name, public_set) in enumerate(FORECAST_SETS.items()):
        others = {"directed": pooled_weights(directed[:place] + directed[place + 1 :])}
        with (
            patch.object(learned, "default_weights", return_value=others),
            dyncent_sql.connect(":memory:") as db,
        ):
            public_set.load(db)
            table[name] = figures(db)
        print(name, table[name], file=sys.stderr)
    print(pd.DataFrame(table).fillna("").to_string())


if __name__ == "__main__":
    main()
