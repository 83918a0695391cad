"""What every reader of tables hands on."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dyncent_sql.ingest.options import Tally
from dyncent_sql.ingest.time_shapes import mostly

SAMPLE_ROWS = 500
INDEX_HEADINGS = ("column 1", "unnamed: 0")
"""What the unnamed first column of pandas and R, their row labels, is called."""

Roles = dict[str, int]
"""The position of each role's column. `clock` is a time of day beside a date."""

_PLACEHOLDER = re.compile(r"(v|x|_?c|col|column|field|var|unnamed:)?[ _]?\d+")


@dataclass
class Table:
    """Describes the temporary view `input_table`.

    The view has `columns`, and `input_line`: the row's line number if the table
    `is_numbered`, as it is on the careful pass, and otherwise 0.
    """

    tally: Tally
    columns: list[str]
    sample: list[list[str]]
    """The first rows, as trimmed text."""
    has_header: bool = True
    first_comment: str = ""
    is_numbered: bool = False
    separator: str = ","
    line_word: str = "line"
    """What messages call the number of a row."""

    @property
    def is_named(self) -> bool:
        """Whether the columns have names, other than such as R's V1, V2, V3."""
        return not all(_PLACEHOLDER.fullmatch(name.lower()) for name in self.columns)

    def where(self, test: Callable[[str], object], among: Iterable[int]) -> list[int]:
        """Those of the columns in which most cells pass the test."""
        return [at for at in among if mostly(test, self.cells(at))]

    def cells(self, position: int) -> list[str]:
        """The sample's non-empty cells in a column."""
        return [row[position] for row in self.sample if row[position]]


def are_float_ids(cells: list[str]) -> bool:
    """Whether a column of whole numbers has been saved as 1.0, 2.0, 3.0."""
    return bool(cells) and all(re.fullmatch(r"\d+\.0", cell) for cell in cells)


def column_names(header: list[str]) -> list[str]:
    """The header in lower case, with a name of its own for every column."""
    names = [" ".join(cell.lower().split()) for cell in header]
    seen = Counter(["", "input_line", "input_nothing"])
    for position, name in enumerate(names):
        if seen[name]:  # a repeat is numbered as pandas does it
            repeat = f"{name}.{seen[name]}"
            is_free = name and repeat not in names
            names[position] = repeat if is_free else f"column {position + 1}"
        seen[name] += 1
    return names
