"""A typed line to words and back, for `play`, scripts and the page. `d'Artagnan` needs no quotes."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaign.errors import Unreadable
from campaign.language.i18n import _

_CLOSERS = {'"': '"', "“": '”"', "”": '”"', "„": "“”", "«": "»"}
_SINGLE = re.compile(r"['‘’](.*?)['’](?=\s|$)", re.DOTALL)
_PLAIN = re.compile(rf"[^\s=:{''.join(_CLOSERS)}]*[=:]?")
"""As much of a word as can hold no quotation."""
_CURSOR = "\0"


class Unfinished(NamedTuple):
    """A line that is still being typed."""

    words: list[str]
    last: str
    """The word under the cursor, which may be empty."""
    start: int
    """Where that word begins in the line."""


def split(line: str) -> list[str]:
    """A word that begins with `#` starts a comment. A leading `campaign` is dropped, so lines can be pasted."""
    return _tidied(word for _start, word in _words(line))


def split_unfinished(line: str) -> Unfinished | None:
    """As `split`, but the last quotation may be open. None inside a comment."""
    *before, (start, last) = list(_words(line + _CURSOR, finished=False)) or [(0, "")]
    if not last.endswith(_CURSOR):
        return None
    return Unfinished(_tidied(word for _start, word in before), last.removesuffix(_CURSOR), start)


def _words(line: str, *, finished: bool = True) -> Iterator[tuple[int, str]]:
    word, start, at = None, 0, 0
    while at < len(line):
        char, start = line[at], at if word is None else start
        if char.isspace():
            if word is not None:
                yield start, word
            word = None
        elif char == "#" and word is None:
            break
        elif char in _CLOSERS:
            text, at = _quoted(line, at, finished)
            word = (word or "") + text
        elif (word is None or word.endswith(("=", ":"))) and (single := _SINGLE.match(line, at)):
            word, at = (word or "") + single[1], single.end() - 1
        else:
            plain = _PLAIN.match(line, at)
            assert plain
            word, at = (word or "") + plain[0], plain.end() - 1
        at += 1
    if word is not None:
        yield start, word


def _tidied(typed: Iterable[str]) -> list[str]:
    # Word processors turn two hyphens into a dash.
    words = [re.sub(r"^[–—](?=[a-z][a-z0-9-]+(=|$)|$)", "--", each) for each in typed]
    return words[next((n for n, each in enumerate(words) if each not in ("$", "campaign")), len(words)) :]


def _quoted(line: str, start: int, finished: bool) -> tuple[str, int]:
    text: list[str] = []
    at = start + 1
    while at < len(line) and line[at] not in _CLOSERS[line[start]]:
        at += line[at] == "\\" and line[at + 1 : at + 2] in ('"', "\\", "”")
        text.append(line[at])
        at += 1
    if finished and at == len(line):
        raise Unreadable(_("A quotation mark is not closed."), _("Close it, or take it out."))
    return "".join(text).strip() if line[start] == "«" else "".join(text), at


def join(words: Iterable[str]) -> str:
    """A line that `split` reads back as these words."""
    return " ".join(map(_quote, words))


def _quote(word: str) -> str:
    if word and not re.search(r"""[\s"“”„«]|^[#'‘’]|[=:]['‘’]""", word):
        return word
    return '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
