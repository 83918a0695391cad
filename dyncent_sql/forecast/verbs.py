"""`backtest` and `forecast` as methods of `Database`."""

from typing import TYPE_CHECKING

from dyncent_sql.choices import Names
from dyncent_sql.forecast.backtest import backtest
from dyncent_sql.forecast.forecast import forecast
from dyncent_sql.verbs import Verbs

if TYPE_CHECKING:
    from pandas import DataFrame


class ForecastVerbs(Verbs):
    def backtest(
        self, models: Names = None, measures: Names = None, metrics: Names = None
    ) -> "DataFrame":
        """Replay history, and return the leaderboard; by default for NDCG."""
        return backtest(self.session, models, measures, metrics).df()

    def forecast(
        self, model: str | None = None, measure: Names = None, explain: bool = False
    ) -> "DataFrame":
        """Who is expected next, with each node's chance."""
        return forecast(self.session, model, measure, explain).df()
