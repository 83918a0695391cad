"""What every reader of tables hands on."""

from collections import Counter
from dataclasses import dataclass

from dyncent_sql.ingest.options import Tally

SAMPLE_ROWS = 500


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

    def cells(self, position: int) -> list[str]:
        """The sample's non-empty cells in a column."""
        return [row[position] for row in self.sample if row[position]]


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
