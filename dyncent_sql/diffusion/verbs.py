"""The diffusion commands as methods of `Database`."""

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Any

from dyncent_sql.diffusion import ego as ego_networks
from dyncent_sql.diffusion import follows, surges
from dyncent_sql.diffusion.cascades import cascades as list_cascades
from dyncent_sql.diffusion.choices import MIN_DELAY, MODELS
from dyncent_sql.diffusion.hashtags import hashtags as find_hashtags
from dyncent_sql.diffusion.infer import Method, infer
from dyncent_sql.diffusion.influence import influence as seed_influence
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.verbs import Verbs, verb

if TYPE_CHECKING:
    from pandas import DataFrame


class DiffusionVerbs(Verbs):
    hashtags = verb(find_hashtags)
    events = verb(surges.events)
    bursts = verb(surges.bursts)
    ego = verb(ego_networks.ego)
    likely_followers = verb(ego_networks.likely_followers)
    cascades = verb(list_cascades)
    influence = verb(seed_influence)

    def follows(
        self, file: Data | None = None, at: str | date | None = None, **reading: Any
    ) -> "DataFrame":
        """Add a follow list, if one is given, and return the follower graph.

        Further keywords are reader options, as in `load`.
        """
        if file is not None:
            follows.load_follows(self.session, file, ReadOptions(**reading))
        return follows.follows(self.session, at).df()

    def infer(
        self,
        cascades: Data | None = None,
        model: str = MODELS[0],
        window: str | None = None,
        min_delay: str = MIN_DELAY,
        half_life: str | None = None,
        every: str | None = None,
        measures: str | Iterable[str] | None = None,
        **reading: Any,
    ) -> "DataFrame":
        """Fill and return `transmission_rates`; with `measures`, return top lists.

        `cascades` has the columns cascade, node and time; by default the stored
        retweets are used. Further keywords are reader options, as in `load`.
        """
        method = Method(model, window, min_delay, half_life, every)
        options = ReadOptions(**reading)
        return infer(self.session, cascades, method, measures, options).df()
