"""One interval's graph in GraphML. See http://graphml.graphdrawing.org."""

from collections.abc import Iterator

from dyncent_sql.explore.markup import DECLARATION, text
from dyncent_sql.explore.network import Network


def graphml(network: Network) -> Iterator[str]:
    """The file's text, piece by piece."""
    keys = [
        ("graph", "interval_start", "string"),
        *(("node", name, "string") for name in ("name", "label", "side")),
        *(("node", measure, "double") for measure in network.measures),
        ("edge", "weight", "double"),
    ]
    yield DECLARATION
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for owner, name, kind in keys:
        yield f'<key id="{name}" for="{owner}" '
        yield f'attr.name="{name}" attr.type="{kind}"/>\n'
    for key, title, kind in network.attributes.values():
        yield f'<key id="{key}" for="node" '
        yield f'attr.name="{text(title)}" attr.type="{kind}"/>\n'
    yield f'<graph edgedefault="{network.direction}">\n'
    for start, _ in network.spans.values():
        yield _data({"interval_start": start.isoformat()}) + "\n"
    for node in network.nodes():
        words = {"name": node.name, "label": node.label or node.name, "side": node.side}
        words |= {each.key: value for each, value in node.facts.items()}
        values = {key: text(word) for key, word in words.items() if word}
        values |= {measure: str(score) for _, measure, score in node.scores}
        yield f'<node id="n{node.id}">{_data(values)}</node>\n'
    for edge in network.edges():
        [weight] = edge.weights.values()
        ends = f'source="n{edge.source}" target="n{edge.target}"'
        yield f"<edge {ends}>{_data({'weight': str(weight)})}</edge>\n"
    yield "</graph>\n</graphml>\n"


def _data(values: dict[str, str]) -> str:
    return "".join(f'<data key="{key}">{value}</data>' for key, value in values.items())
