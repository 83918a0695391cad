"""Running the centrality measures on an inferred network."""

from collections.abc import Iterable

from dyncent_sql.cache.results import ONCE, Result
from dyncent_sql.cache.work import Work
from dyncent_sql.centrality.measures import MEASURES, chosen
from dyncent_sql.errors import DyncentError
from dyncent_sql.settings import listed
from dyncent_sql.store.session import Session


def graph_measures(measures: str | Iterable[str]) -> list[str]:
    """The names asked for. "all" leaves out the temporal ones, which cannot run."""
    names = chosen(measures)
    temporal = [name for name in names if MEASURES[name].is_temporal]
    if temporal and len(names) < len(MEASURES):
        raise DyncentError(
            f"{temporal[0]} follows the order of events, and an inferred network has "
            "only rates.\nChoose another measure, such as harmonic_out."
        )
    return [name for name in names if name not in temporal]


def _inputs(measures: str, arguments: str) -> list[str]:
    rates = ["retweet_rates", "inference", "inferred_nodes", "inferred_rates"]
    families = [MEASURES[name] for name in listed(measures)]
    settings = [name for each in families for name in ("weighted", *each.parameters)]
    return rates + settings


def _score(session: Session, work: Work) -> None:
    [variant] = work.missing
    if not (measures := listed(variant.key["measures"])):
        return
    from dyncent_sql.centrality.scoring import score_pairs

    with session.temporary("diffusion/infer/inferred_pairs") as pairs:
        scores = score_pairs(session, pairs, measures)
        keys = {"interval_id": scores.interval_id, "node_id": scores.node_id}
        for name in measures:
            work.store(
                session,
                "inferred_measures",
                "diffusion/infer/adopter_scores",
                pairs=pairs,
                scores=keys | {"score": scores.columns[name]},
                measure=name,
                **variant.key,
            )
    notes = (f"{name}: {why}." for (name, _), why in scores.notes.items())
    for note in dict.fromkeys(notes):
        session.note(note)


INFERRED_MEASURES = Result(
    "inferred_measures",
    per=("measures", "arguments"),
    reads=_inputs,
    reach=lambda measures, arguments: "everything" if measures else "nothing",
    over=ONCE,
    tables={
        "inferred_measures": "measure varchar, as_of timestamptz, adopter integer, "
        "score double"
    },
    build=_score,
    latest_only=True,
    command="dyncent infer DB {arguments}",
    subject="transmission_rates",
)
"""The last step of `infer`, even with no measures, so it stands for it in `status`."""
