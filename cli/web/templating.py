"""The pages' templates, and the few shapes in which they take the terminal's lines."""

import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup, escape

from cli.render.html.environment import environment
from cli.render.output import Line, Span, plain, spans

UNWRAPPED = sys.maxsize
"""A width at which no line is broken, since the browser does that."""
_DEEPEST = 2
_QUOTED = re.compile(r"(?<![\w`])`([^`<\n]+)`(?![\w`])")


class Indented(NamedTuple):
    """A line without its margin of spaces."""

    depth: int
    line: Line


def indented(lines: Iterable[Line]) -> list[Indented]:
    found = []
    for line in lines:
        text, parts = plain(line), spans(line)
        if text.strip():
            start = next(index for index, part in enumerate(parts) if part.text.strip())
            first = Span(parts[start].text.lstrip(), parts[start].style)
            margin = len(text) - len(text.lstrip(" "))
            found.append(Indented(min(_DEEPEST, margin // 2), (first, *parts[start + 1 :])))
    return found


def coded(message: str) -> Markup:
    """What a message quotes between backticks, as code. The story is never shown so: its text is the users' own."""
    return Markup(_QUOTED.sub(r"<code>\1</code>", str(escape(message))))


@cache
def _environment() -> Environment:
    made = environment(Path(__file__).parent / "templates")
    made.filters.update(indented=indented, coded=coded)
    return made


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)
