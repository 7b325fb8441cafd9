"""Lines of text with styles, and where they go. Users' text is never markup, and never a control code."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

Style = Literal["", "bold", "dim", "good", "bad", "warn"]


@dataclass(frozen=True)
class Span:
    text: str
    style: Style = ""


Line = str | tuple[str | Span, ...]

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_RAW_IN_JSON = re.compile("[\x7f-\x9f\ud800-\udfff]")


def spans(line: Line) -> list[Span]:
    return [
        part if isinstance(part, Span) else Span(part)
        for part in ((line,) if isinstance(line, str) else line)
    ]


def visible(text: str) -> str:
    """Control codes, and the marks that reverse the direction of text, shown as `\\x1b`."""
    return _CONTROLS.sub(lambda found: " " if found[0] == "\t" else ascii(found[0])[1:-1], text)


def plain(line: Line) -> str:
    return visible("".join(span.text for span in spans(line)))


def to_json(value: object) -> str:
    return _RAW_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


class Output:
    """Keeps what is said, for a script that prints after its commit, for the page, and for tests."""

    width = 80

    def __init__(self) -> None:
        self.said: list[tuple[Line, bool]] = []
        """Each line, and whether it is an error or a warning."""
        self.lost: OSError | None = None
        """Why the answers can no longer be written, once they cannot."""
        self.before_writing: Callable[[], None] = lambda: None

    def write(self, line: Line, *, error: bool = False) -> None:
        self.said.append((line, error))

    def lines(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.write(line)
