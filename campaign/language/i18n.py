"""Translation. English is the source language; `fr.mo` catalogues sit beside the code that they serve."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from campaign.language.pasting import pasteable

LANGUAGES = ("en", "fr")

_language: ContextVar[str] = ContextVar("language", default="en")


def language() -> str:
    return _language.get()


def set_language(code: str) -> None:
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use a language inside a block, in this thread or task only."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    if code != "en":
        here = Path(__file__).parents[1]
        for path in (*sorted(here.glob(f"locale/*/{code}.mo")), *sorted(here.glob(f"systems/*/{code}.mo"))):
            with path.open("rb") as file:
                chain.add_fallback(gettext.GNUTranslations(file))
    return chain


def _(message: str) -> str:
    code = _language.get()
    return pasteable(message if code == "en" or not message else catalogue(code).gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return pasteable(catalogue(_language.get()).ngettext(singular, plural, abs(count)))


def N_(message: str) -> str:
    """Mark a message that is kept in a table and translated with `_` when it is shown."""
    return message
