"""A request with every default filled in, which names its result in the cache."""

import json
from dataclasses import dataclass

from dyncent_sql.rising.windows import Cutoffs


@dataclass(frozen=True)
class Plan:
    """Which models predict, with what windows, and when."""

    models: list[str]
    windows: list[tuple[str, str]]
    """Pairs of a past and a future window. Only a sweep has several."""
    cutoffs: Cutoffs
    lengths: list[int]
    """How long the lists are, shortest first."""
    risers: bool = False
    """Whether scores and truth are what exceeds twice a node's share so far."""
    pbp_lambda: float = 0.98
    tbp_gamma: float | None = None
    """Per day; None means 1.8/past."""
    damping: float = 0.9

    def text(self) -> str:
        return json.dumps(vars(self), default=lambda number: number.item())

    @classmethod
    def read(cls, text: str) -> "Plan":
        fields = json.loads(text)
        fields["windows"] = [*map(tuple, fields["windows"])]
        return cls(**fields | {"cutoffs": Cutoffs(*fields["cutoffs"])})
