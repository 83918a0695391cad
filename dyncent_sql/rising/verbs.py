"""`rising` as a method of `Database`."""

from typing import TYPE_CHECKING, Any

from dyncent_sql.verbs import Verbs

if TYPE_CHECKING:
    from pandas import DataFrame

    from dyncent_sql.rising.windows import Length, Time


class RisingVerbs(Verbs):
    def rising(
        self,
        past: "Length | None" = None,
        future: "Length | None" = None,
        *,
        at: "Time | None" = None,
        backtest: bool = False,
        sweep: str | None = None,
        **options: Any,
    ) -> "DataFrame":
        """Who is rising; with `backtest` or `sweep`, how well each model tells.

        The other options are those of `dyncent rising`: model or models, risers, top,
        n, cutoffs, seed, windows, pbp_lambda, tbp_gamma and damping.
        """
        from dyncent_sql.rising.request import answer

        given = {"past": past, "future": future, "at": at}
        with answer(self.session, backtest, sweep, **given, **options) as rows:
            return rows.df()
