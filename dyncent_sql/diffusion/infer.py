"""Inferring the network that cascades spread over, and scoring it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from shlex import join
from typing import Any, Self

from dyncent_sql.cache.ensure import ensure
from dyncent_sql.cache.relations import storage
from dyncent_sql.cache.results import Result
from dyncent_sql.cache.work import Work
from dyncent_sql.choices import Names
from dyncent_sql.diffusion.choices import MIN_DELAY, MODELS
from dyncent_sql.diffusion.inferred_measures import graph_measures
from dyncent_sql.diffusion.lists import staged_list
from dyncent_sql.diffusion.needs import hours_in, one_of, require
from dyncent_sql.errors import DyncentError, Undefined
from dyncent_sql.ingest.inputs import Data
from dyncent_sql.ingest.options import ReadOptions
from dyncent_sql.store.session import Relation, Session

MOST_PAIRS = 20 * 10**9
MOST_MOMENTS = 1000
_MOST_HALVINGS = 10
"""A cascade that weighs under a thousandth is left out."""

_CASCADES = ("cascade", "cascade_id")
_ADOPTERS = ("node", "node_id", "adopter", "user", "user_id")


@dataclass(frozen=True)
class Method:
    """The options of `infer` that decide the rates. All but the model are lengths."""

    model: str = MODELS[0]
    window: str | None = None
    min_delay: str = MIN_DELAY
    half_life: str | None = None
    every: str | None = None

    @classmethod
    def parse(cls, options: str) -> Self:
        pairs = (each.split() for each in options.split("--")[1:])
        return cls(**{option.replace("-", "_"): value for option, value in pairs})

    def given(self) -> dict[str, str]:
        """Each option that has a value, as the command spells it."""
        fields = asdict(self).items()
        return {"--" + key.replace("_", "-"): value for key, value in fields if value}

    def hours(self, session: Session) -> dict[str, float]:
        """The lengths that are given, checked."""
        lengths = replace(self, model="").given().items()
        return {option: hours_in(session, option, text) for option, text in lengths}

    def __str__(self) -> str:
        given = self.given().items()
        return " ".join(f"{option} {''.join(text.split())}" for option, text in given)


def infer(
    session: Session,
    cascades: Data | None,
    method: Method,
    measures: Names,
    options: ReadOptions,
) -> Relation:
    """Fill `transmission_rates` and return it; with `measures`, their top lists.

    A file may be gone tomorrow, so its rates are stored as data and not in the cache.
    """
    method = replace(method, model=one_of("model", method.model, MODELS))
    method.hours(session)
    if method.every and not method.half_life:
        raise DyncentError("--every is for rates that vary in time: add --half-life.")
    names = ",".join(graph_measures(measures) if measures else [])
    arguments = f"{method} --measures {names}" if names else str(method)
    if cascades is None:
        require(session, "Inferring a network", "retweet_posts")
        with session.transaction():
            if _retweet_method(session) != str(method):
                _start(session, None, method)
            ensure(session, f"inferred_measures/{names}/{arguments}")
    else:
        session.begin_change()
        with (
            staged_list(session, cascades, options, _CASCADES, _ADOPTERS) as listed,
            session.temporary(
                "diffusion/infer/file_adoptions", staged=listed[1]
            ) as staged,
            session.transaction(),
        ):
            _start(session, listed[0], method)
            tables = "internal.inferred_nodes", "internal.inferred_rates"
            _infer_rates(session, staged, method, *tables)
            arguments = f"{_reading_again(cascades, options)} {arguments}"
            ensure(session, f"inferred_measures/{names}/{arguments}")
    return session.select(f"diffusion/infer/list_{'top' if names else 'rates'}")


def _reading_again(cascades: Data, options: ReadOptions) -> str:
    """The options that read the same rows. FILE stands for what was not a file."""
    is_file = isinstance(cascades, str | PathLike) and Path(cascades).is_file()
    words = ["--cascades", str(cascades) if is_file else "FILE"]
    for name in "columns", "time_format", "encoding":
        if value := getattr(options, name):
            words += ["--" + name.replace("_", "-"), value]
    return join(words + ["--skip-bad-rows"] * options.skip_bad_rows)


def _start(session: Session, file: str | None, method: Method) -> None:
    session.run(
        "diffusion/infer/start_inference",
        file=file,
        model=method.model,
        options=str(method),
    )


def _retweet_method(session: Session) -> str:
    return session.value("select options from internal.retweet_inference")


def _from_retweets(session: Session, work: Work) -> None:
    method = Method.parse(_retweet_method(session))
    tables = map(storage, work.result.table_names)
    _infer_rates(session, "internal.retweet_adoptions", method, *tables)


RETWEET_RATES = Result(
    "retweet_rates",
    reads=("inference", "tweets", "study"),
    reach="everything",
    over="internal.retweet_inference",
    tables={
        "retweet_nodes": "adopter integer, node varchar",
        "retweet_rates": "as_of timestamptz, source_id integer, target_id integer, "
        "rate double, transmissions double",
    },
    build=_from_retweets,
)


def _infer_rates(
    session: Session, staged: str, method: Method, nodes: str, rates: str
) -> None:
    """Fill the tables `nodes` and `rates` from the cascades in `staged`."""
    hours = method.hours(session)
    with session.temporary(
        "diffusion/infer/number_adoptions", staged=staged, window=hours.get("--window")
    ) as adoptions:
        moments = _plan(session, adoptions, method, hours)
        session.insert(nodes, "diffusion/infer/list_adopters", adoptions=adoptions)
        for moment, found in _fit(session, adoptions, method.model, hours, moments):
            session.insert(
                rates, "diffusion/infer/dated_rates", moment=moment, rates=found
            )


def _plan(
    session: Session, adoptions: str, method: Method, hours: dict[str, float]
) -> list[str | None]:
    """The moments to fit rates for, or `[None]`. Raises if there is too much to do."""
    [(window, spreading, pairs)] = session.run(
        "diffusion/infer/size_up", adoptions=adoptions
    ).fetchall()
    if not spreading:
        raise DyncentError(
            "No cascade has one adopter after another"
            + (f" within {method.window}.\nWiden --window." if method.window else ".")
        )
    if not method.window:
        session.note(
            f"Each cascade counts as watched for {window:.4g} hours, as long as the "
            "longest lasted; --window changes that."
        )
    moments: list[str | None] = [None]
    if method.half_life:
        every = method.every or method.half_life
        found = session.run(
            "diffusion/infer/list_moments", adoptions=adoptions, every=every
        ).fetchall()
        moments = [moment for moment, _ in found]
        overlap = hours["--half-life"] / hours.get("--every", hours["--half-life"])
        pairs *= min(len(moments), max(1, _MOST_HALVINGS * overlap))
    if len(moments) > MOST_MOMENTS:
        raise DyncentError(
            f"That is {len(moments):,} networks to infer, and the limit is "
            f"{MOST_MOMENTS:,}.\nChoose a longer --every."
        )
    if pairs > MOST_PAIRS:
        raise DyncentError(
            f"These cascades have {pairs:,.0f} pairs of adopters to weigh, and the "
            f"limit is {MOST_PAIRS:,}.\nChoose a shorter --window."
        )
    return moments


def _fit(
    session: Session,
    table: str,
    model: str,
    hours: dict[str, float],
    moments: list[str | None],
) -> Iterator[tuple[str | None, dict[str, Any]]]:
    """Each moment's rates, from the adoptions in `table`."""
    import numpy as np

    from dyncent_sql.kernels.exposure import Adoptions
    from dyncent_sql.kernels.netrate import PARTS, Rates, netrate

    with session.progress("Inferring", PARTS * len(moments)) as advance:
        for moment in moments:
            columns = session.fetch(
                "diffusion/infer/list_adoptions",
                adoptions=table,
                moment=moment,
                half_life=hours.get("--half-life"),
                most_halvings=_MOST_HALVINGS,
            )
            if not len(columns["node"]):
                continue
            adoptions, parts = Adoptions(**columns), []
            threads = session.resources.threads
            try:
                for part in netrate(adoptions, model, hours["--min-delay"], threads):
                    parts.append(part)
                    advance(1)
            except Undefined as reason:
                raise DyncentError(
                    f"Nothing was changed: {reason}.\nTry another --model or --window."
                ) from None
            yield (
                moment,
                Rates(*map(np.concatenate, zip(*parts, strict=True)))._asdict(),
            )
