"""Each seed's influence, and a regression tree that predicts the next period's."""

from typing import Any

import numpy as np

from dyncent_sql.backtest.loop import Columns, joined, replay
from dyncent_sql.diffusion.choices import RULES
from dyncent_sql.diffusion.follows import note_basis
from dyncent_sql.diffusion.needs import hours_in, one_of, require
from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Relation, Session

_SCORED_PERIODS = 10
_LEAST_EXAMPLES = 20
_FOLDS = 5
_LEAF_SHARES = (0.4, 0.2, 0.1, 0.05, 0.02, 0.01)
"""The choices for the least share of the examples that a leaf holds."""


def influence(
    session: Session,
    rule: str = RULES[0],
    period: str | None = None,
    predict: bool = False,
    backtest: bool = False,
) -> Relation:
    """Each seed's influence; or `predict` the next period's; or `backtest` that."""
    rule = one_of("rule", rule, RULES)
    if predict and backtest:
        raise DyncentError("Give --predict or --backtest, not both.")
    if period is not None:
        hours_in(session, "--period", period)
    require(session, "Measuring influence", "retweet_posts")
    note_basis(session)
    if not (predict or backtest):
        return session.select("diffusion/influence/list", rule=rule, period=period)
    [(newest, coming)] = session.run(
        "diffusion/influence/newest_period", period=period
    ).fetchall()
    with session.temporary(
        "diffusion/influence/list_examples", rule=rule, period=period
    ) as examples:
        columns = session.fetch("diffusion/influence/list_features", examples=examples)
        predicted = _predict(session, columns, newest, coming if predict else None)
        query = "name_predictions" if predict else "score_predictions"
        with session.temporary(predicted) as table:
            return session.collect(
                f"diffusion/influence/{query}", predicted=table, examples=examples
            )


def _predict(
    session: Session, examples: Columns, newest: float, coming: float | None
) -> Columns:
    """Predict the `coming` period or the last whole ones, each from those before it.

    The newest period is usually cut short, so it is neither learned from nor scored.
    """
    number, period, outcome = map(examples.pop, ("example", "target_period", "outcome"))
    features = np.column_stack(list(examples.values()))
    known = ~np.isnan(outcome) & (period < newest)
    asked = period == coming if coming else known
    cutoffs = [
        cutoff
        for cutoff in np.unique(period[asked])[-_SCORED_PERIODS:]
        if np.sum(known & (period < cutoff)) >= _LEAST_EXAMPLES
    ]
    if not cutoffs:
        raise DyncentError(
            f"There is too little to learn from: the tree needs {_LEAST_EXAMPLES} "
            "seeds that post in two periods running, and a later period to predict.\n"
            "Try another --period."
        )

    def step(session: Session, model: str, batch: list[float]) -> Columns:
        past, now = known & (period < batch[0]), asked & (period == batch[0])
        tree = _fit_tree(features[past], outcome[past])
        return {
            "example": number[now],
            "predicted": tree.predict(features[now]),
            "usual": np.full(now.sum(), outcome[past].mean()),
        }

    trees = {"regression_tree": cutoffs}
    return joined(replay(session, trees, step, batch_size=1, label="Fitting trees"))


def _fit_tree(features: Any, outcome: Any) -> Any:
    """A regression tree whose leaf size is chosen by cross-validation."""
    try:
        from sklearn.model_selection import GridSearchCV, KFold
        from sklearn.tree import DecisionTreeRegressor
    except ImportError:
        raise DyncentError(
            "The regression tree needs scikit-learn.\n"
            "Install it with: pip install 'dyncent-sql[influence]'"
        ) from None
    return GridSearchCV(
        DecisionTreeRegressor(random_state=0),
        {"min_samples_leaf": _LEAF_SHARES},
        scoring="neg_mean_squared_error",
        cv=KFold(_FOLDS, shuffle=True, random_state=0),
    ).fit(features, outcome)
