"""The templates of the two pages, and the few shapes in which they take the terminal's lines."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cli.render.html.environment import environment
from cli.render.output import Line, Span, plain, spans

TEMPLATES = Path(__file__).parent / "templates"
UNWRAPPED = sys.maxsize
"""A width at which no line is broken, since the browser does that."""
_DEEPEST = 2


class Row(NamedTuple):
    """A line without its margin of spaces."""

    depth: int
    line: Line


def rows(lines: Iterable[Line]) -> list[Row]:
    found = []
    for line in lines:
        text, parts = plain(line), spans(line)
        if text.strip():
            start = next(index for index, part in enumerate(parts) if part.text.strip())
            first = Span(parts[start].text.lstrip(), parts[start].style)
            margin = len(text) - len(text.lstrip(" "))
            found.append(Row(min(_DEEPEST, margin // 2), (first, *parts[start + 1 :])))
    return found


def render(template: str, /, **values: object) -> str:
    return environment(TEMPLATES).get_template(template).render(values, rows=rows)
