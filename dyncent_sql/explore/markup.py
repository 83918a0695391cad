"""Users' text inside XML."""

import re
from html import escape

from dyncent_sql.text import CONTROL, printable

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

_CONTROL = re.compile(f"[{CONTROL}]")
_NOT_CHARACTERS = {0xFFFE: "\ufffd", 0xFFFF: "\ufffd"}


def text(value: str) -> str:
    """For an attribute or an element. XML cannot hold control characters at all."""
    return escape(printable(value, _CONTROL)).translate(_NOT_CHARACTERS)
