"""A command in a message can be pasted as it stands, into `play` or into the user's own shell."""

import re
from typing import Any

_PLAIN = re.compile(r"[\w@%+=:,./±°…’-]+")
_WORD = re.compile(r'(?:"[^"]*"|\S)+')
_FIELD = re.compile(r"(?<!\{)\{[a-z_]+\}")


def quoted(word: str) -> str:
    if _PLAIN.fullmatch(word):
        return word
    if re.search(r"[$`!]", word) and not re.search("['’]", word):  # a shell reads these inside double quotes
        return f"'{word}'"
    return '"' + re.sub(r'(["”\\])', r"\\\1", word) + '"'


class _WithCommands(str):
    def format(self, *_unnamed: Any, **values: Any) -> str:
        def filled(word: re.Match[str]) -> str:
            if (
                not _FIELD.search(word[0]) or word.start() == 0
            ):  # a field that comes first is the command itself
                return word[0].format(**values)
            return quoted(word[0].replace('"', "").format(**values))

        parts = enumerate(self.split("`"))
        return "`".join(
            _WORD.sub(filled, part) if place % 2 else part.format(**values) for place, part in parts
        )


def pasteable(message: str) -> str:
    """The same message, whose `format` quotes the words that it fills in between backticks, where they need it."""
    return (
        _WithCommands(message)
        if "`" in message and any(map(_FIELD.search, message.split("`")[1::2]))
        else message
    )
