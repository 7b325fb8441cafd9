"""TOML as people type it, with the line of each key, which `tomli` does not keep."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

import tomli

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import on_line

KeyPath: TypeAlias = tuple[str | int, ...]

_STRING_OR_COMMENT = (
    r'"""(?:[^\\]|\\[\s\S])*?"{3,5}' r"|'''[\s\S]*?'{3,5}" r'|"(?:[^"\\\n]|\\.)*+"?' r"|'[^'\n]*'?|#.*"
)
_TOKEN = re.compile(
    _STRING_OR_COMMENT
    + r'|(?P<curly>[“”„][^“”"\n]{0,1000}[“”]|«[^«»"\n]{0,1000}»)'
    + r"|(?P<space>[\xa0\u202f])"
    + r"|(?P<number>=[^\S\n]*+[-+−–]?[0-9]++(?:,[0-9]{1,2})?(?=[^\S\n]*+(?:[#\n]|$))|[−–](?=[0-9]))"
    + r"|(?P<word>[\w:’-]+)(?P<key>(?=[^\S\n]*[=.\]]))?"
)
_PLAIN_NUMBER = str.maketrans("−–,\xa0\u202f", "--.  ")
_STRUCTURE = re.compile(_STRING_OR_COMMENT + r"|[\[\]{}\n]")


class TomlSource:
    def __init__(self, text: str, hint: str) -> None:
        """`hint` is the next step if the text is malformed."""
        quoted = _TOKEN.sub(_mend, text)
        try:
            self.document: dict[str, object] = tomli.loads(quoted)
            self._lines = _key_lines(quoted)
        except (ValueError, RecursionError) as error:
            raise _malformed(text, error, hint) from None

    def line(self, path: KeyPath) -> int:
        """Where a key is, or else the nearest table that holds it."""
        return next(
            (self._lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self._lines), 1
        )


def _mend(found: re.Match[str]) -> str:
    """TOML has no curly quote, `−1`, `2,0` or unbreakable space, and wants `Épée` and `skill:Name` quoted."""
    if found["space"] or found["number"]:
        return found[0].translate(_PLAIN_NUMBER)
    if found["curly"]:
        return '"' + found[0][1:-1].strip().replace("\\", "\\\\") + '"'
    word = found["word"]
    if found["key"] is None or word[0].isdigit() or (word.isascii() and ":" not in word):
        return found[0]
    return f'"{word}"'


def _malformed(text: str, error: Exception, hint: str) -> Refused:
    if not isinstance(error, tomli.TOMLDecodeError):
        return Refused(_("This TOML is nested too deeply, or holds too long a number."), hint)
    lines = text.rstrip().split("\n")
    line = min(error.lineno, len(lines))
    quoted = " ".join("".join(each if each.isprintable() else " " for each in lines[line - 1]).split())
    cause = _("“{text}” is not valid TOML here.").format(
        text=quoted if len(quoted) <= 60 else quoted[:59] + "…"
    )
    return Refused(on_line(line, cause), hint)


def _key_lines(text: str) -> dict[KeyPath, int]:
    lines: dict[KeyPath, int] = {}
    repeats: Counter[KeyPath] = Counter()
    table: KeyPath = ()
    for line, statement in _statements(text):
        keys = _keys(tomli.loads(statement))
        if statement.startswith("["):
            table = ()
            for depth, key in enumerate(keys, 1):
                table += (key,)
                repeats[table] += statement.startswith("[[") and depth == len(keys)
                table += (repeats[table] - 1,) if repeats[table] else ()
            keys = ()
        path = (*table, *keys)
        for end in range(1, len(path) + 1):
            lines.setdefault(path[:end], line)
    return lines


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each header or key with its value, in valid TOML: they end at a newline outside all brackets."""
    text += "\n"
    line, start, depth = 1, 0, 0
    for token in _STRUCTURE.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] == "\n" and depth == 0:
            statement = text[start : token.end()]
            if statement.strip():
                yield line, statement.strip()
            line, start = line + statement.count("\n"), token.end()


def _keys(parsed: object) -> tuple[str, ...]:
    keys = []
    while isinstance(parsed, dict) and len(parsed) == 1:
        [(key, parsed)] = parsed.items()
        keys.append(key)
    return tuple(keys)
