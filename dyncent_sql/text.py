"""Keeping users' text as text wherever it is written, and wording amounts."""

import re

CONTROL = r"\x00-\x1f\x7f-\x9f"
_LAYOUT = r"\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
"""Unicode's direction controls, and its line and paragraph separators."""
ACTIVE = re.compile(f"[{CONTROL}{_LAYOUT}]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def printable(text: str, active: re.Pattern[str] = ACTIVE) -> str:
    """With the characters spelled out that would drive a terminal or reorder a line."""
    return active.sub(lambda found: repr(found[0])[1:-1], text)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def inert(text: str) -> str:
    """With an apostrophe before whatever a spreadsheet would run as a formula.

    Such text gets one more if it has some already, so that a load can undo this.
    """
    risky = text.lstrip("'").lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r"))
    return "'" + text if risky and not _NUMBER.fullmatch(text) else text


def identifier(name: str) -> str:
    """A name as SQL quotes it."""
    return '"' + name.replace('"', '""') + '"'


def quoted(text: str) -> str:
    """Text as SQL quotes it, for where a statement takes no parameters."""
    return "'" + text.replace("'", "''") + "'"


def counted(amount: int, noun: str) -> str:
    """Such as "1 event" or "2,000 events"."""
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def roughly(number: float) -> str:
    """To three significant digits, and never with an exponent unless it is tiny."""
    return f"{float(f'{number:.3g}'):,.12g}"
