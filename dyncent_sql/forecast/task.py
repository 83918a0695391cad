"""What a forecast is asked: how far into an interval, and how far ahead of it."""

from typing import NamedTuple

from dyncent_sql.forecast.models import BASELINE, SO_FAR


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
    def baseline(self) -> str:
        return SO_FAR if self.passed and not self.ahead else BASELINE


START = Task(is_stored=True)
