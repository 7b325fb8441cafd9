"""Matching what was typed to a known word, whatever the case, accents, spacing or apostrophe."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from campaign.errors import Refused, Unknown, Unreadable
from campaign.language.i18n import N_, _

T = TypeVar("T")

LARGEST_NUMBER = 10**12
_SAME = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"} | dict.fromkeys("’‘ʼ`´", "'") | dict.fromkeys("-_‐‑–", "")
)
_ACCENTS = re.compile(r"[\u0300-\u036f\s]")
_WHOLE_NUMBER = re.compile(r"([+-]?)\s*([0-9]{1,13})(?:[.,]00?)?")
MINUS = str.maketrans("−–—", "---")


@lru_cache(maxsize=4096)
def normalise(word: str) -> str:
    """The form under which two spellings are the same word. It also sorts words as a dictionary does."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", word.casefold().translate(_SAME)))


def find(typed: str, known: Iterable[str]) -> str | None:
    wanted = normalise(typed)
    for word in known:
        if normalise(word) == wanted:
            return word
    return None


def unknown(typed: str, known: Iterable[str], cause: str, hint: str = "") -> Refused:
    """The refusal of an unknown word, naming the nearest ones. `cause` may hold `{word}`."""
    from difflib import get_close_matches

    by_form = {normalise(word): word for word in known}
    wanted = normalise(typed)[:100]
    near = [form for form in by_form if wanted and form.startswith(wanted)]
    near += [form for form in get_close_matches(wanted, by_form) if form not in near]
    if near:
        advice = _("Did you mean {words}?").format(words=", ".join(by_form[form] for form in near[:3]))
    elif by_form:
        listed = ", ".join(list(by_form.values())[:20]) + (", …" if len(by_form) > 20 else "")
        advice = _("Known: {words}.").format(words=listed)
    else:
        advice = ""
    return Unknown(cause.format(word=typed), f"{advice} {hint}".strip() or _("Check the spelling."))


def choose(typed: str, choices: Mapping[str, T], cause: str = N_("“{word}” is not known here.")) -> T:
    """The meaning of a word, from a table of its spellings. `cause` is translated here."""
    word = find(typed, choices)
    if word is None:
        raise unknown(typed, choices, _(cause))
    return choices[word]


def spellings(words: Mapping[T, str]) -> dict[str, T]:
    """Turn `{"rest": "rest repos"}` into a table for `choose`."""
    return {spelling: meaning for meaning, listed in words.items() for spelling in listed.split()}


_YES_NO = spellings({True: "yes on true 1 oui vrai", False: "no off false 0 non faux"})


def yes_or_no(typed: str) -> bool:
    # `normalise` drops hyphens, and -1 is not 1.
    return choose(typed.replace("-1", "−1"), _YES_NO, N_("“{word}” is neither yes nor no."))


@lru_cache(maxsize=1024)
def as_number(typed: str) -> int | None:
    """A whole number as people write it (`+2`, `−1`, `2,0`), or None."""
    found = _WHOLE_NUMBER.fullmatch(typed.translate(MINUS).strip())
    return int(found[1] + found[2]) if found else None


def number(typed: str, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> int:
    value = as_number(typed)
    if value is None:
        raise Unreadable(
            _("“{text}” is not a whole number.").format(text=typed[:40]), _("Write it like 3, +2 or -1.")
        )
    return within(value, low, high)


def within(value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise Refused(
            _("{value} is out of range.").format(value=value),
            _("Give a number from {low} to {high}.").format(low=low, high=high),
        )
    return value


def on_line(place: int | str, cause: str) -> str:
    """A cause, with the place in a file or a script where it arose."""
    return _("Line {line}: {cause}").format(line=place, cause=cause)
