"""Formats that people bring and that are not read, each with its way out."""

import re

from dyncent_sql.ingest.files import NotData

_BY_GEPHI = (
    "Open it in Gephi, export the edges table from the Data Laboratory as CSV, and "
    "load that."
)
_AS_CSV = "Save its table of events as CSV or Parquet, and load that."
_UNPACK = "Unpack it and load the folder."

_FORMATS = [
    (rb"\s*<.*<gexf\b|\s*<gexf\b", "a GEXF graph", _BY_GEPHI),
    (rb"\s*<.*<graphml\b|\s*<graphml\b", "a GraphML graph", _BY_GEPHI),
    (rb"\s*<(\?xml|!doctype|html)\b", "XML or HTML", _AS_CSV),
    (rb"(%[^\n]*\n|\s)*\*(vertices|network)\b", "a Pajek network", _BY_GEPHI),
    (rb"((creator|version) [^\n]*\n|\s)*graph\s*\[", "a GML graph", _BY_GEPHI),
    (rb"\s*(strict )?(di)?graph( [^\n{]*)?\s*\{", "a Graphviz graph", _BY_GEPHI),
    (rb"\s*nodedef>", "a GDF graph", _BY_GEPHI),
    (rb"\s*dl[\s,]+n[rc]?\s*=", "a UCINET DL graph", _BY_GEPHI),
    (rb"SQLite format 3\0", "an SQLite database", _AS_CSV),
    (rb"(RDX\d\n)?X\n\0\0\0", "an R data file", _AS_CSV),
    (rb"ARROW1\0", "an Arrow file", _AS_CSV),
    (rb"\x93NUMPY|\x80[\x02-\x05]", "a NumPy or pickle file", _AS_CSV),
    (rb"7z\xbc\xaf|Rar!\x1a", "a 7-Zip or RAR archive", _UNPACK),
]


def refuse_other_formats(start: bytes, name: str) -> None:
    """Raise if a file with these first bytes is in one of the formats."""
    if start[8:12] == b"DUCK":
        raise NotData(
            f"{name} is a database, not a file to load. Nothing was loaded.\n"
            "The order is: dyncent load DB FILE."
        )
    for sign, format, way_out in _FORMATS:
        if re.match(sign, start.removeprefix(b"\xef\xbb\xbf"), re.I | re.S):
            raise NotData(
                f"{name} is {format}, a format that is not read. Nothing was loaded.\n"
                + way_out
            )
