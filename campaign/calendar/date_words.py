"""Cutting a typed date into words and numbers, when the names of months may hold numbers too."""

import re
import unicodedata
from collections.abc import Sequence

from campaign.language.words import MINUS, normalise

_ORDINAL = "st|nd|rd|th|er|ème|eme|e"
_TOKEN = re.compile(rf"(?<![^\s,])-[0-9]+|[0-9]+(?:(?:{_ORDINAL})\b)?|[^\W0-9_]+")
_NUMBER = re.compile(rf"(-?[0-9]{{1,9}})(?:{_ORDINAL})?")


def tokens(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text.replace("ʼ", "'")).translate(MINUS).lower()
    return _TOKEN.findall(plain)


def number_in(token: str) -> int | None:
    found = _NUMBER.fullmatch(token)
    return int(found[1]) if found else None


def key(words: Sequence[str]) -> str:
    """The form under which two names are the same. `Month 1 1` stays apart from `Month 11`."""
    return "".join(normalise(word) if word[0].isalpha() else f"<{word.lstrip('-')}>" for word in words)


def name_key(name: str) -> str:
    return key(tokens(name))


def has_letter(name: str) -> bool:
    return any(word[0].isalpha() for word in tokens(name))
