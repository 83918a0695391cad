"""From what the user typed to windows and cutoffs that the data can support.

Times are epoch microseconds here. The calendar is left to SQL.
"""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from dyncent_sql.errors import DyncentError
from dyncent_sql.store.session import Session

Time = str | date | int
Length = str | timedelta

_SECOND = 10**6
_MOST = 100_000


class Cutoffs(NamedTuple):
    """Evenly spaced, or drawn at random if there is a seed; in whole `unit`s."""

    first: int
    last: int
    number: int = 1
    seed: int | None = None
    unit: int = 1

    def times(self) -> list[int]:
        first, last, count, seed, unit = self
        if seed is None:
            shares = [at / (count - 1) if count > 1 else 0.5 for at in range(count)]
        else:
            draw = random.Random(seed).random
            shares = [draw() for _ in range(count)]
        times = (first + int(share * (last - first)) for share in shares)
        return sorted({time - time % unit for time in times})


@dataclass(frozen=True)
class History:
    """The graph's events before `end`."""

    session: Session
    zone: str
    end: int
    start: int
    usual_window: str
    round_windows: list[str]
    """The round lengths that fit into a third of that span, shortest first."""

    @classmethod
    def before(cls, session: Session, at: Time | None = None) -> "History":
        """Raises if there is none. By default it ends just after the newest event."""
        [row] = session.run("rising/describe_data", at=at).fetchall()
        return cls(session, *row)

    def window(self, given: Length, option: str) -> str:
        """The name of a window, which must fit into the data."""
        name, earlier = self._read(given, self.end)
        if earlier < self.start:
            raise DyncentError(
                f"{option} {name} is longer than the study period, which runs from "
                f"{self.clock(self.start)} to {self.clock(self.end)}.\n"
                f"Try {option} {self.usual_window}."
            )
        return name

    def cutoffs(self, futures: list[str], count: int, seed: int | None) -> Cutoffs:
        """Cutoffs in the middle third whose futures are wholly observed."""
        third = (self.end - 1 - self.start) // 3
        first = self.start + third
        latest, future = min((self._read(each, self.end)[1], each) for each in futures)
        last = min(first + third, latest)
        if last < first or not third:
            raise DyncentError(
                f"The study period runs from {self.clock(self.start)} to "
                f"{self.clock(self.end)}: too short for a cutoff in its middle "
                f"third with {future} still to come.\n"
                "Choose a shorter future window, or load more data."
            )
        unit = _SECOND if third > 3600 * _SECOND else 1
        return Cutoffs(first, last, count, seed, unit)

    def require_observed(self, cutoff: int, future: str) -> None:
        latest = self._read(future, self.end)[1]
        if cutoff > latest:
            raise DyncentError(
                f"The study period ends on {self.clock(self.end)}, less than "
                f"{future} after the cutoff.\nChoose one up to {self.clock(latest)}, "
                "or a shorter future window."
            )

    def require_recent(self, cutoff: int, past: str) -> None:
        if self._read(past, cutoff)[1] >= self.end:
            raise DyncentError(
                f"The study period ends on {self.clock(self.end)}, more than {past} "
                "before the cutoff, so nothing is recent.\nChoose an earlier time."
            )

    def clock(self, time: int) -> str:
        return self.session.value(
            "select internal.time_text(make_timestamptz(?::bigint), ?)",
            [time, self.zone],
        )

    def _read(self, window: Length, last: int) -> tuple[str, int]:
        return self.session.run(
            "rising/read_window", window=window, last=last, zone=self.zone
        ).fetchall()[0]


def count_of(given: object, option: str) -> int:
    """A list length or a number of cutoffs."""
    text = str(given).strip()
    if not (text.isdecimal() and 1 <= int(text) <= _MOST):
        raise DyncentError(
            f'{option} cannot be "{given}": give a whole number from 1 to {_MOST:,}.'
        )
    return int(text)
