"""What a forecast is asked: how far into an interval, and how far ahead of it."""

from typing import NamedTuple

from dyncent_sql.forecast.models import BASELINE, SO_FAR

SCORE_SUMS = [
    *("share_so_far", "share_last", "share_second_last", "share_season_ago"),
    *("share_mean_1", "share_mean_4", "share_mean_16", "times_on_top"),
]
EDGE_SUMS = [
    *("edges_1_64", "edges_1_16", "edges_1_4", "edges_1", "edges_4", "edges_16"),
    "active",
]
FEATURES = [
    *SCORE_SUMS,
    *("share_so_far_1", "share_so_far_16", "share_staying_in", "share_staying_out"),
    *(f"{way}_{name}" for way in ("in", "out") for name in EDGE_SUMS),
    "age",
]
"""What the learned model is fitted on; see `features.py`."""


class Task(NamedTuple):
    """A list has the id of the interval in which it is made. By default that is at
    its start, and it is the predicted one."""

    passed: float = 0.0
    ahead: int = 0
    so_far: str = "internal.no_lists"
    """The relation of the top lists at the moments when the lists are made."""
    is_stored: bool = False
    """It is the backtest's, whose features and lists are cached results."""

    @property
    def is_start(self) -> bool:
        return not (self.passed or self.ahead)

    @property
    def features(self) -> list[str]:
        return [f for f in FEATURES if not (self.is_start and "so_far" in f)]

    @property
    def baseline(self) -> str:
        return SO_FAR if self.passed and not self.ahead else BASELINE


START = Task(is_stored=True)
