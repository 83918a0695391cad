"""A dynamic graph in GEXF 1.3, for Gephi. See https://gexf.net/schema.html."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from dyncent_sql.explore.markup import DECLARATION, text
from dyncent_sql.explore.network import Edge, Network, Node


def gexf(network: Network) -> Iterator[str]:
    """The file's text, piece by piece."""
    whole_days = all(
        edge.time() == time() for span in network.spans.values() for edge in span
    )
    spells = {key: _spell(*span, whole_days) for key, span in network.spans.items()}
    weighted = network.session.value("select weighted from internal.config")
    yield DECLARATION
    yield '<gexf xmlns="http://gexf.net/1.3" version="1.3">\n'
    yield "<meta><creator>dyncent</creator></meta>\n"
    yield (
        f'<graph mode="dynamic" defaultedgetype="{network.direction}" '
        'timerepresentation="interval" '
        f'timeformat="{"date" if whole_days else "dateTime"}">\n'
    )
    names = [(name, name, "string") for name in ("name", "side")]
    yield _attributes("node", "static", [*names, *network.attributes.values()])
    yield _attributes("node", "dynamic", [(m, m, "double") for m in network.measures])
    if weighted:
        yield _attributes("edge", "dynamic", [("weight", "weight", "double")])
    yield "<nodes>\n"
    for node in network.nodes():
        yield _node(node, spells)
    yield "</nodes>\n<edges>\n"
    for number, edge in enumerate(network.edges()):
        yield _edge(number, edge, spells, weighted)
    yield "</edges>\n</graph>\n</gexf>\n"


def _spell(start: datetime, end: datetime, whole_days: bool) -> str:
    """GEXF's ends are inclusive, and Gephi refuses values that overlap.

    It takes a bare date for its midnight, so a day's end needs its time too. It
    prints dates in UTC, so days have no offset.
    """
    last = end - timedelta(milliseconds=1)
    if whole_days:
        return f'start="{start.date()}" end="{last.date()}T23:59:59.999"'
    return f'start="{start.isoformat()}" end="{last.isoformat("T", "milliseconds")}"'


def _attributes(owner: str, mode: str, columns: list[tuple[str, str, str]]) -> str:
    lines = "".join(
        f'<attribute id="{key}" title="{text(title)}" type="{kind}"/>'
        for key, title, kind in columns
    )
    return f'<attributes class="{owner}" mode="{mode}">{lines}</attributes>\n'


def _node(node: Node, spells: dict[int, str]) -> str:
    values = {"name": node.name, "side": node.side}
    values |= {each.key: value for each, value in node.facts.items()}
    facts = "".join(
        f'<attvalue for="{key}" value="{text(value)}"/>'
        for key, value in values.items()
        if value
    )
    scores = "".join(
        f'<attvalue for="{measure}" value="{score:.9g}" {spells[interval]}/>'
        for interval, measure, score in node.scores
    )
    present = "".join(f"<spell {spells[interval]}/>" for interval in node.intervals)
    return (
        f'<node id="{node.id}" label="{text(node.label or node.name)}"><attvalues>'
        f"{facts}{scores}</attvalues><spells>{present}</spells></node>\n"
    )


def _edge(number: int, edge: Edge, spells: dict[int, str], weighted: bool) -> str:
    present = "".join(f"<spell {spells[interval]}/>" for interval in edge.weights)
    body = f"<spells>{present}</spells>"
    if weighted:
        weights = "".join(
            f'<attvalue for="weight" value="{weight}" {spells[interval]}/>'
            for interval, weight in edge.weights.items()
        )
        body = f"<attvalues>{weights}</attvalues>{body}"
    ends = f'source="{edge.source}" target="{edge.target}"'
    return f'<edge id="{number}" {ends}>{body}</edge>\n'
