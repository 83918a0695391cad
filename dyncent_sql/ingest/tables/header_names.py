"""The names that people give to the columns of an edge list."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

_EQUALS = "node vertex user id person actor agent member player character"
_PAIRS = [
    ("source src", "target tgt trg destination dest dst"),
    ("from", "to"),
    ("sender giver donor", "receiver recipient"),
    ("actor initiator", "target receiver recipient"),
    ("caller", "callee"),
    ("citing", "cited"),
    ("follower", "followee followed"),
    ("retweeter", "retweeted"),
    ("rater", "ratee"),
    ("ego", "alter"),
    ("origin orig", "destination dest"),
    ("absender quelle", "empfänger ziel"),
    ("expéditeur", "destinataire"),
    ("remitente origen", "destinatario destino"),
]
_EXACT_PAIRS = [
    *((f"{word}1 {word}a", f"{word}2 {word}b") for word in _EQUALS.split()),
    ("von", "an nach"),
    ("u", "v i"),
    ("i", "j"),
]
_IN_ORDER = """1/2 0/1 a/b first/second left/right start/end er/ee or/ee s/d s/t tx/rx
    subject/object author/mentioned author/mentioneduser replier/repliedto
    lender/borrower exporter/importer voter/candidate"""
_ADDRESSEES = "target tgt destination dest dst receiver recipient callee"
_PEOPLE = "user customer reviewer visitor"
_ITEMS = "item movie product book song track artist business asin"
_OTHERS = {
    "time": "timestamp datetime time ts unixtime epoch createdat created sentat sent "
    "date datum when onset timeset t day year start",
    "kind": "kind interactiontype edgetype eventtype interaction relation "
    "relationship action type",
    "weight": "weight w count rating strength amount value score",
}
_AROUND_ENDS = "node vertex user account screen name id handle address email"
_AROUND_OTHERS = """utc gmt unix epoch iso event edge relationship block contact start
    seconds ms us ns s"""


def named_columns(
    columns: Sequence[str], sources: Iterable[str] = (), targets: Iterable[str] = ()
) -> dict[str, int]:
    """The position of each role whose usual name is among the columns.

    `sources` and `targets` are further names for the two ends.
    """
    names = _squeezed(columns)
    found = {
        role: _find(names, words, _AROUND_OTHERS) for role, words in _OTHERS.items()
    }
    time = found["time"]
    if time is not None and names[time] in ("day", "year") and "month" in names:
        found["time"] = None  # only a part of the date
    any_source = " ".join([*sources, *(pair[0] for pair in _PAIRS), _PEOPLE])
    any_target = " ".join([*targets, *(pair[1] for pair in _PAIRS), _ITEMS])
    own = (" ".join(sources), " ".join(targets))
    # An edge of statnet's goes from tail to head, a knowledge graph's the other way.
    spells = [("tail", "head")] * bool({"onset", "start", "timestep"} & set(names))
    anything = (any_source, any_target)
    for pair in [own, *_PAIRS, *_EXACT_PAIRS, *spells, *_twins(names), anything]:
        found["source"], found["target"] = (
            _find(names, words, _AROUND_ENDS) for words in pair
        )
        if None not in (found["source"], found["target"]):
            break
    return {role: position for role, position in found.items() if position is not None}


def names_both_ends(columns: Sequence[str]) -> bool:
    """Whether the header is an edge list's, even if the rows have a text too.

    A lone `to` is not enough: tables of posts use it for replies.
    """
    names = _squeezed(columns)
    has_target = (
        _find(names, _ADDRESSEES, _AROUND_ENDS) is not None
        or _find(names, _ITEMS, "id") is not None
    )
    return any(
        pair <= set(names) for pair in ({"from", "to"}, {"vertex1", "vertex2"})
    ) or (has_target and "source" in named_columns(columns))


def are_in_order(source: str, target: str) -> bool:
    """Whether two headings differ only as `n1` and `n2`, or `payer` and `payee`, do."""
    one, other = squeezed(source), squeezed(target)
    return any(
        (one.startswith(first) and other == second + one.removeprefix(first))
        or (one.endswith(first) and other == one.removesuffix(first) + second)
        for first, second in (pair.split("/") for pair in _IN_ORDER.split())
    )


def lists_things(columns: Sequence[str]) -> bool:
    """Whether the header is that of a list of people or items, not of events."""
    return not {"name", "node", "vertex", "label", "title"}.isdisjoint(
        _squeezed(columns)
    )


def are_people_and_items(source: str, target: str) -> bool:
    """Whether two column names are like `userId` and `movieId`."""
    return all(
        _find(_squeezed([name]), words, "id") is not None
        for name, words in [(source, _PEOPLE), (target, _ITEMS)]
    )


def squeezed(heading: str) -> str:
    """A heading without what sets its words apart."""
    return re.sub(r"[\W_]", "", heading.lower())


def _squeezed(columns: Sequence[str]) -> list[str]:
    return [squeezed(column) for column in columns]


def _twins(names: list[str]) -> list[tuple[str, str]]:
    """Pairs such as `src_ip` and `dst_ip`, but not `from_date` and `to_date`."""
    return [
        (name, target + name.removeprefix(source))
        for sources, targets in _PAIRS
        for source, target in product(sources.split(), targets.split())
        for name in names
        if name.startswith(source) and not name.endswith(("date", "time", "year"))
    ]


def _find(names: list[str], words: str, around: str) -> int | None:
    """The column named by the earliest of the words, with the least around it."""
    filler = re.compile(f"({'|'.join(around.split())}){{0,3}}")
    for word in words.split():
        matches = [
            (len(name), position)
            for position, name in enumerate(names)
            if word in name and all(map(filler.fullmatch, name.split(word, 1)))
        ]
        if matches:
            return min(matches)[1]
    return None
