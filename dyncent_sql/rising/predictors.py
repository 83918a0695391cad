"""Running the predictors at a batch of cutoffs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from dyncent_sql.choices import Names, choose
from dyncent_sql.errors import DyncentError
from dyncent_sql.rising import learned, pagerank
from dyncent_sql.rising.windows import History
from dyncent_sql.store.session import Session

COUNTED = ("in_degree", "pbp", "tbp", "rbdm", "rbndm")
PAPERS = (*COUNTED, "pagerank")
MODELS = (*PAPERS, "learned")

READS = ("time_zone", "kinds", "hashtags")
"""The settings that every rising-node result depends on."""


@dataclass(frozen=True)
class Tuning:
    """The predictors' parameters. `tbp_gamma` is per day; None means 1.8/past."""

    pbp_lambda: float = 0.98
    tbp_gamma: float | None = None
    damping: float = 0.9
    prior: Mapping[str, float] = field(default_factory=learned.default_weights)

    def __post_init__(self) -> None:
        if not 0 < self.damping < 1:
            raise DyncentError("damping must be a number between 0 and 1.")


def chosen(models: Names, default: Iterable[str] = MODELS) -> list[str]:
    return choose("rising-node model", models, MODELS, default)


class Predictors:
    """Some models, ready for any cutoffs up to `until`, on any thread's session."""

    def __init__(
        self, data: History, models: list[str], tuning: Tuning, until: int
    ) -> None:
        self.models, self.tuning, self._zone = models, tuning, data.zone
        if "pagerank" in models:
            self._graph = pagerank.start_graph(data.session, until)

    def open_frames(
        self, session: Session, cutoffs: list[int], past: str, future: str
    ) -> None:
        """Make the temp tables `rising_frames` and `rising_counts`."""
        session.run(
            "rising/steps/open_frames",
            cutoffs=cutoffs,
            past=past,
            future=future,
            zone=self._zone,
            **vars(self.tuning),
        )

    def score_in_turn(self, session: Session, cutoffs: list[int]) -> Iterator[int]:
        """Fill `rising_scores` for the open frames, one family of models at a time.

        It yields how many models are in the table.
        """
        if counted := [model for model in self.models if model in COUNTED]:
            session.run(
                "rising/steps/score_counts", models=counted, **vars(self.tuning)
            )
            yield len(counted)
        if "pagerank" in self.models:
            pagerank.score(session, self._graph.result(), cutoffs, self.tuning.damping)
            yield 1
        if "learned" in self.models:
            learned.score(session, len(cutoffs), self.tuning.prior)
            yield 1
