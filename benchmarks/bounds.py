"""How often a gain's 95% bounds hold the true gain, in 2,000 simulated backtests."""

import dyncent_sql
from benchmarks.harness import print_table
from tests.backtest.coverage import coverage

LENGTHS = (3, 5, 10, 30, 100, 500)
SERIES: dict[str, dict[str, float]] = {
    "independent": {},
    "autocorrelation 0.5": {"persistence": 0.5},
    "autocorrelation 0.8": {"persistence": 0.8},
    "window of 3": {"window": 3},
    "window of 7": {"window": 7},
}


def main() -> None:
    with dyncent_sql.connect() as db:
        rows = (
            [name, *(f"{coverage(db, each, 2000, **shape):.0%}" for each in LENGTHS)]
            for name, shape in SERIES.items()
        )
        print_table(["intervals", *map(str, LENGTHS)], rows)


if __name__ == "__main__":
    main()
