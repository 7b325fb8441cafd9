"""From the text of a homebrew file to its rules, or to a refusal that names the line and the key of each fault."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from campaign.engine.system import System
from campaign.errors import Refused
from campaign.files.homebrew.keys import Keys, as_table, as_text, each_named, inline, section, spelt_in
from campaign.files.homebrew.sections import ReadLine, Sections
from campaign.files.toml_source import KeyPath, TomlSource
from campaign.homebrew.book import Book, Named
from campaign.homebrew.checking import checked
from campaign.homebrew.faults import Fault, Place
from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.language.words import on_line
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


def _summary(table: object) -> str:
    text = "; ".join(f"{key} = {inline(value)}" for key, value in as_table(table).items())
    return text if len(text) <= _LONGEST_SUMMARY else text[: _LONGEST_SUMMARY - 1] + "…"


def _each(read: Callable[[str, Keys], N]) -> Callable[[object], tuple[N, ...]]:
    def rule(name: str, table: object) -> N:
        def described(keys: Keys) -> N:
            about = keys.take("about", as_text, "")
            return replace(read(name, keys), text=about or _summary(table))

        return section(described)(table)

    return lambda value: each_named(as_table(value).items(), rule)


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
            key = key if key in document else next(iter(spelt_in(document, key)), key)
            document = document.get(key)
        path.append(key)
    return tuple(path)


@contextmanager
def naming_lines(source: TomlSource) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        placed = (
            (source.line(_as_written(source.document, each[0])), Fault.of(each)) for each in fault.found
        )
        said = {on_line(line, each.cause): each.hint for line, each in sorted(placed, key=itemgetter(0))}
        if len(said) == 1:
            raise Refused(*said.popitem()) from None
        listed = "".join(f"\n{cause}\n  {hint}" for cause, hint in said.items())
        raise Refused(
            _("{count} faults were found.").format(count=len(said)) + listed,
            _("Mend them and give the file again: they may hide others."),
        ) from None


def read_book(text: str, system: System, state: State, read_line: ReadLine) -> Book:
    source = TomlSource(text, _("`homebrew --example` prints a file to start from."))
    round_length = int(state.settings.get(system.round.key, system.round.default))
    sections = Sections(read_line, round_length, coins_of(state))
    with naming_lines(source):
        book = section(lambda keys: take_book(keys, sections))(source.document)
        return checked(system, state, replace(book, source=text))
