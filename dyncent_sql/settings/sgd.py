"""The factor model's parameters, and their text form in the `sgd` setting."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, Self

from dyncent_sql.errors import DyncentError, unknown


def _parameter(default: Any, text: str, least: float = 0, most: float = 1) -> Any:
    return field(default=default, metadata={"help": text, "range": (least, most)})


@dataclass(frozen=True)
class Sgd:
    """How the factor model learns. The defaults are those of Béres 2015, ch. 7."""

    learning_rate: float = _parameter(0.05, "Size of each step.", 1e-6, 10)
    negatives: int = _parameter(100, "Non-links drawn for each event.", 0, 10_000)
    regularization: float = _parameter(0.0, "Pull of the factors towards zero.")
    dimension: int = _parameter(10, "Factors for each node and role.", 1, 256)
    biased: bool = _parameter(False, "Add a bias for each source and target.")
    sigmoid: bool = _parameter(False, "Pass scores through the logistic function.")
    batch: bool = _parameter(False, "Train afresh on all past pairs, each interval.")
    epochs: int = _parameter(3, "Passes of batch training.", 1, 1000)
    seed: int = _parameter(0, "Seed of every random choice.", 0, 2**32 - 1)

    @classmethod
    def parse(cls, text: str | None) -> Self:
        """From "negatives=50,biased". What the text leaves out keeps its default."""
        parts = [part.partition("=") for part in (text or "").split(",")]
        return cls().changed(
            {
                name.strip().lower().replace("-", "_"): value if equals else "true"
                for name, equals, value in parts
                if name.strip().lower() not in ("", "default")
            }
        )

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """With these values, checked. None leaves a parameter as it is."""
        for name in changes:
            if name not in PARAMETERS:
                raise unknown("SGD parameter", name, PARAMETERS)
        given = {name: value for name, value in changes.items() if value is not None}
        return replace(self, **{name: _read(name, given[name]) for name in given})

    @property
    def bytes_per_node(self) -> int:
        """Room for two padded rows of factors, and the copies made of them."""
        return 32 * (self.dimension + 2)

    def __str__(self) -> str:
        """What differs from the defaults, in the form that `parse` reads."""
        parts = [
            f"{name}={value}".lower()
            for name, value in asdict(self).items()
            if value != PARAMETERS[name].default
        ]
        return ",".join(parts) or "default"


PARAMETERS = {each.name: each for each in fields(Sgd)}


def _read(name: str, value: Any) -> Any:
    kind: Any = PARAMETERS[name].type
    least, most = PARAMETERS[name].metadata["range"]
    text = str(value).strip().lower()
    try:
        number = bool(("false", "true").index(text)) if kind is bool else kind(text)
        if least <= number <= most:
            return number
    except ValueError:
        pass
    wanted = {
        bool: "true or false",
        int: f"a whole number from {least:,} to {most:,}",
        float: f"a number from {least:g} to {most:g}",
    }
    raise DyncentError(f'{name} cannot be "{value}": give {wanted[kind]}.')
