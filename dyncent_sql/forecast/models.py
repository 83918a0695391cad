"""The registry of forecast models."""

from dataclasses import dataclass
from importlib import import_module

from dyncent_sql.choices import Names, choose
from dyncent_sql.store.session import Session


@dataclass(frozen=True)
class Model:
    """`source` is a SQL script's name, or "module:function" under `dyncent_sql`.

    A function is handed (session, measures, interval_ids), outside any transaction.
    It yields arrays of (measure, interval_id, node_id, score), with each list's best
    nodes, at least top_k of them, in one part. Only positive scores are listed.

    `reads` are the settings and results that it reads beyond the measure's scores,
    such as "link_predictions/sgd": the results are built first. A model that is
    `batched` is asked for a bounded number of intervals at once, oldest first.
    """

    source: str
    reads: tuple[str, ...] = ()
    batched: bool = False

    def predict(
        self, session: Session, measures: list[str], interval_ids: list[int]
    ) -> None:
        module, _, name = self.source.partition(":")
        if name:
            function = getattr(import_module(f"dyncent_sql.{module}"), name)
            for rows in function(session, measures, interval_ids) or ():
                names = ("measure", "interval_id", "node_id", "score")
                session.insert("predicted_scores", {n: rows[n] for n in names})
        else:
            session.run(self.source)


MODELS = {
    "previous": Model("forecast/previous"),
    "moving_average": Model("forecast/moving_average", batched=True),
    "learned": Model("forecast.learned:predict", batched=True),
    "sgd": Model("links.graphs:sgd", reads=("sgd", "top_links")),
    "homophily_oracle": Model("links.graphs:homophily_oracle"),
}

BASELINE = "previous"
DEFAULT = "learned"
"""The model that forecasts when none is asked for."""

STANDARD = ("previous", "moving_average", "learned")
"""The models that are backtested when none is asked for."""


def sees_future(model: str) -> bool:
    """Whether a model reads the interval it predicts. SQL goes by the same ending."""
    return model.endswith("_oracle")


def chosen(models: Names) -> list[str]:
    return choose("model", models, MODELS, STANDARD)
