"""JSON as people pass it on: pasted from a chat, a document to a line, or inside a list or a wrapper."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import on_line

Document = dict[str, object]

# What a text picks up in a chat or a forum. Line numbers stay as they were.
_PASTED = re.compile(r"^(?:```\w*[ \t]*|[ \t]*//.*)$", re.MULTILINE)
_HARD_SPACES = str.maketrans("\u00a0\u202f", "  ")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[\]}])')
_START = re.compile(r'\s*(?:\{|\[\s*[{\]]|"\{)')
_BLANK = re.compile(r"\s*")
_DEEPEST_WRAPPER = 4


def unpasted(text: str) -> str:
    return _PASTED.sub("", text.translate(_HARD_SPACES))


def is_json(text: str) -> bool:
    return bool(_START.match(unpasted(text)))


def read_json(text: str, hint: str, hook: Callable[[Document], Document] | None = None) -> object:
    """Several documents in a row, as in a compendium's `.db`, come as a list. `hint` is for a malformed text."""
    text, decoder = _STRING_OR_LAST_COMMA.sub(r"\1", unpasted(text)), json.JSONDecoder(object_hook=hook)
    documents: list[object] = []
    try:
        place = _past_blanks(text, 0)
        while place < len(text) or not documents:
            document, end = decoder.raw_decode(text, place)
            documents.append(document)
            place = _past_blanks(text, end)
    except json.JSONDecodeError as error:
        raise Refused(on_line(error.lineno, _("This is not valid JSON.")), hint) from None
    except (ValueError, RecursionError):
        raise Refused(_("This is not valid JSON."), hint) from None
    return documents[0] if len(documents) == 1 else documents


def _past_blanks(text: str, place: int) -> int:
    blanks = _BLANK.match(text, place)
    return blanks.end() if blanks else place


def unwrapped(
    data: object,
    wanted: Callable[[Document], bool],
    hook: Callable[[Document], Document] | None = None,
    depth: int = 0,
) -> Iterator[Document]:
    """The outermost objects that are `wanted`, in order. Foundry's settings hold theirs as JSON in a string."""
    if isinstance(data, str) and data.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            data = json.loads(data, object_hook=hook)
    if isinstance(data, dict) and wanted(data):
        yield data
    elif isinstance(data, dict | list) and depth < _DEEPEST_WRAPPER:
        for member in data.values() if isinstance(data, dict) else data:
            yield from unwrapped(member, wanted, hook, depth + 1)
