"""From the text of a homebrew file to its rules, or to a refusal that names the line and the key at fault."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from campaign.engine.system import System
from campaign.errors import Refused
from campaign.files.homebrew.keys import IN_FRENCH, Keys, as_table, as_text, inline
from campaign.files.homebrew.sections import ReadLine, Sections
from campaign.files.toml_source import KeyPath, TomlSource
from campaign.homebrew.book import Book, Named
from campaign.homebrew.checking import checked
from campaign.homebrew.faults import Fault, Place, at
from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, on_line
from projections.state import State

N = TypeVar("N", bound=Named)

LARGEST_FILE = 500_000
"""In bytes."""
_LONGEST_SUMMARY = 400


def example_text(system: System | None = None) -> str:
    """A commented file that fits the game, to start from."""
    text = Path(__file__).with_name("example.toml").read_text(encoding="utf-8")
    if system is None or not system.attributes:
        return text
    first, last = (system.label(each.key) for each in (system.attributes[0], system.attributes[-1]))
    return text.replace("EN", first).replace("VO", last).replace("hurt self 1d3", system.small_harm)


def _summary(section: object) -> str:
    text = "; ".join(f"{key} = {inline(value)}" for key, value in as_table(section).items())
    return text if len(text) <= _LONGEST_SUMMARY else text[: _LONGEST_SUMMARY - 1] + "…"


def _each(read: Callable[[str, Keys], N]) -> Callable[[object], tuple[N, ...]]:
    def read_all(value: object) -> tuple[N, ...]:
        rules = []
        for name, section in as_table(value).items():
            with at(name):
                keys = Keys(section)
                about = keys.take("about", as_text, "")
                rules.append(replace(read(clean_name(name), keys), text=about or _summary(section)))
                keys.close()
        return tuple(rules)

    return read_all


def take_book(keys: Keys, sections: Sections) -> Book:
    """Take the five kinds of section out of a file, and leave any others to the caller."""
    return Book(
        counters=keys.take("counter", _each(sections.counter), ()),
        conditions=keys.take("condition", _each(sections.condition), ()),
        actions=keys.take("action", _each(sections.action), ()),
        tables=keys.take("table", _each(sections.table), ()),
        triggers=keys.take("trigger", _each(sections.trigger), ()),
    )


def _as_written(document: object, place: Place) -> KeyPath:
    """The keys as this file spells them, as far as it has them."""
    path: list[str | int] = []
    for key in place:
        if isinstance(document, list) and isinstance(key, int) and key < len(document):
            document = document[key]
        elif isinstance(document, dict) and isinstance(key, str):
            spellings = (key, *IN_FRENCH.get(key, "").split())
            key = key if key in document else next((each for each in document if find(each, spellings)), key)
            document = document.get(key)
        path.append(key)
    return tuple(path)


@contextmanager
def naming_lines(source: TomlSource) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        line = source.line(_as_written(source.document, fault.place))
        raise Refused(on_line(line, fault.cause), fault.hint) from None


def read_book(text: str, system: System, state: State, read_line: ReadLine) -> Book:
    source = TomlSource(text, _("`homebrew --example` prints a file to start from."))
    round_length = int(state.settings.get(system.round.key, system.round.default))
    with naming_lines(source):
        keys = Keys(source.document)
        book = take_book(keys, Sections(read_line, round_length, coins_of(state)))
        keys.close()
        return checked(system, state, replace(book, source=text))
