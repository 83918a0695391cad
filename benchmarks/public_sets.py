"""The public data sets, found in the folder that DYNCENT_DATA names."""

import os
from dataclasses import dataclass
from pathlib import Path

from dyncent_sql.database import Database

_CITATIONS = """
    with dates as (
        select paper, min(day) as day
        from read_csv(
            'FOLDER/cit-HepPh-dates.txt',
            delim = '\t', comment = '#', columns = {paper: 'bigint', day: 'date'}
        )
        group by paper
    )

    select paper as source, cited as target, day as time
    from read_csv(
        'FOLDER/cit-HepPh.txt.gz',
        delim = '\t', skip = 4, columns = {paper: 'bigint', cited: 'bigint'}
    )
    join dates using (paper)
"""


def folder() -> Path:
    """Where the edge lists are."""
    if not os.environ.get("DYNCENT_DATA"):
        raise SystemExit("Set DYNCENT_DATA to the folder of public data sets.")
    return Path(os.environ["DYNCENT_DATA"]) / "edges"


@dataclass(frozen=True)
class PublicSet:
    file: str
    interval: str
    columns: str = "source=1,target=2,time=3"
    bipartite: bool = False
    query: str | None = None

    def load(self, db: Database, **settings: object) -> None:
        options: dict = {"interval": self.interval, "bipartite": self.bipartite}
        # Every row counts, so that the figures do not move with the defaults.
        options |= {"since": "all", "until": "all", "sign": "any"} | settings
        if self.query:
            quoted = str(folder()).replace("'", "''")
            db.load(query=self.query.replace("FOLDER", quoted), **options)
        else:
            db.load(folder() / self.file, columns=self.columns, **options)


_TIME_FOURTH = "source=1,target=2,time=4"

FORECAST_SETS = {
    "higgs": PublicSet(
        "higgs-activity_time.txt.gz", "6h", "source=1,target=2,time=3,kind=4"
    ),
    "tennis": PublicSet("tennis-rg17.csv", "1d", "source=1,target=2,time=3,weight=4"),
    "collegemsg": PublicSet("CollegeMsg.txt", "1d"),
    "digg": PublicSet("out.munmun_digg_reply", "1d", _TIME_FOURTH),
    "bitcoin": PublicSet("soc-sign-bitcoinotc.csv", "1mo", _TIME_FOURTH),
    "mathoverflow": PublicSet("sx-mathoverflow-a2q.txt", "1mo"),
    "hepph": PublicSet("cit-HepPh.txt.gz", "1mo", query=_CITATIONS),
}

PUBLIC_SETS = FORECAST_SETS | {
    "movielens": PublicSet(
        "ml-latest-small/ratings.csv", "3mo", _TIME_FOURTH, bipartite=True
    ),
    "facebook": PublicSet("facebook-first-contacts.txt", "1mo"),
}
