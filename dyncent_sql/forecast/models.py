"""The registry of forecast models."""

from dataclasses import dataclass

from dyncent_sql.choices import Names, choose_with_own
from dyncent_sql.store.session import Session


@dataclass(frozen=True)
class Model:
    """`source` is a SQL file's name, or "module:function" under `dyncent_sql`.

    The query gives the rows of `internal.forecast_lists` for the relation `$wanted` of
    (model, measure, interval_id). The function is handed (session, measures,
    interval_ids), outside any transaction, and yields arrays of (measure, interval_id,
    node_id, score): each list's best nodes, at least top_k of them. Only positive
    scores are listed.
    It may also yield what lies behind them, as ("weights" or "terms", arrays).

    `reads` are the settings and results that it reads beyond the measure's scores.
    """

    source: str
    reads: tuple[str, ...] = ()
    takes_name: bool = False
    """Its function takes the model's name first."""
    takes_task: bool = False
    """Its function takes a `Task` last. Any other model gives every task its list for
    the interval in which the forecast is made, from the whole intervals before."""


class _Models(dict[str, Model]):
    def __missing__(self, name: str) -> Model:
        if name == SO_FAR:
            return Model("forecast/so_far")
        return Model("forecast.own:predict", (f"model.{name}",), takes_name=True)


_BUILT_IN = {
    "previous": Model("forecast/previous"),
    "moving_average": Model("forecast.moving_average:predict"),
    "learned": Model(
        "forecast.learned:predict", ("forecast_features/{measure}",), takes_task=True
    ),
    "learned_links": Model(
        "links.graphs:predicted", ("link_predictions/learned",), takes_name=True
    ),
    "sgd": Model("links.graphs:predicted", ("link_predictions/sgd",), takes_name=True),
    "homophily_oracle": Model("links.graphs:homophily_oracle", ("graph_stats",)),
}
MODELS = _Models(_BUILT_IN)
"""Any other name stands for a researcher's own function."""

BASELINE = "previous"
SO_FAR = "so_far"
"""The baseline for an interval under way. It has no list at an interval's start."""
DEFAULT = "learned"
"""The model that forecasts when none is asked for."""

STANDARD = ("previous", "moving_average", "learned")
"""The models that are backtested when none is asked for."""


def sees_future(model: str) -> bool:
    """Whether a model reads the interval it predicts. As `internal.sees_future`."""
    return model.endswith("_oracle")


def chosen(models: Names, session: Session | None = None) -> list[str]:
    return choose_with_own(session, "model", models, MODELS, STANDARD)
