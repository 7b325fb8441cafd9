"""A typed line to words and back, for `play`, scripts and the page. `d'Artagnan` needs no quotes."""

import re
from collections.abc import Iterable

from campaign.errors import Unreadable
from campaign.i18n import _

_CLOSERS = {'"': '"', "“": '”"', "”": '”"', "„": "“”", "«": "»"}
_SINGLE = re.compile(r"['‘’](.*?)['’](?=\s|$)", re.DOTALL)


def split(line: str) -> list[str]:
    """A word that begins with `#` starts a comment. A leading `campaign` is dropped, so lines can be pasted."""
    words: list[str] = []
    word, at = None, 0
    while at < len(line):
        char = line[at]
        if char.isspace():
            words += [] if word is None else [word]
            word = None
        elif char == "#" and word is None:
            break
        elif char in _CLOSERS:
            text, at = _quoted(line, at)
            word = (word or "") + text
        elif (word is None or word.endswith(("=", ":"))) and (single := _SINGLE.match(line, at)):
            word, at = (word or "") + single[1], single.end() - 1
        else:
            word = (word or "") + char
        at += 1
    words += [] if word is None else [word]
    # Word processors turn two hyphens into a dash.
    words = [re.sub(r"^[–—](?=[a-z][a-z-]+(=|$)|$)", "--", each) for each in words]
    return words[next((n for n, each in enumerate(words) if each not in ("$", "campaign")), len(words)) :]


def _quoted(line: str, start: int) -> tuple[str, int]:
    text: list[str] = []
    at = start + 1
    while at < len(line):
        if line[at] in _CLOSERS[line[start]]:
            return "".join(text).strip() if line[start] == "«" else "".join(text), at
        at += line[at] == "\\" and line[at + 1 : at + 2] in ('"', "\\", "”")
        text.append(line[at])
        at += 1
    raise Unreadable(_("A quotation mark is not closed."), _("Close it, or take it out."))


def join(words: Iterable[str]) -> str:
    """A line that `split` reads back as these words."""
    return " ".join(map(_quote, words))


def _quote(word: str) -> str:
    if word and not re.search(r"""[\s"“”„«]|^[#'‘’]|[=:]['‘’]""", word):
        return word
    return '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
