"""The rules in force: the game's own, the table's file over them, and each sheet's over both."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TypeVar

from msgspec.structs import fields, replace

from campaign.commands.effects import Effect
from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew.book import Book, Condition, Counter, Named, Occasion, Trigger, from_stored
from campaign.language.words import find, normalise, spellings
from events.base import TABLE
from events.homebrew import HomebrewSet
from projections.state import Character, State

N = TypeVar("N", bound=Named)

FILE = "file"
"""Where the table keeps its file, beside the rules of its own sheet."""


def _by_name(*layers: Iterable[N]) -> dict[str, N]:
    return {normalise(each.name): each for layer in layers for each in layer}


class Homebrew:
    """A game's own rules and the table's, under their normalised names."""

    def __init__(self, system: System, book: Book) -> None:
        self.system, self.book = system, book
        under = from_stored(Book, system.homebrew)
        self.counters = _by_name(under.counters, book.counters)
        self.conditions = _by_name(under.conditions, book.conditions)
        self.actions = _by_name(under.actions, book.actions)
        self.tables = _by_name(under.tables, book.tables)
        self.triggers = _by_name(under.triggers, book.triggers)

    def named(self, rules: dict[str, N], word: str) -> N | None:
        """One of those, by its name or by a label that the game gives it."""
        labelled = (rule for rule in rules.values() if find(word, self.system.spellings_of(rule.name)))
        return rules.get(normalise(word)) or next(labelled, None)

    def __iter__(self) -> Iterator[Named]:
        for kind in (self.counters, self.conditions, self.actions, self.tables, self.triggers):
            yield from kind.values()

    @cached_property
    def triggers_on(self) -> dict[Occasion, list[Trigger]]:
        found: dict[Occasion, list[Trigger]] = {}
        for trigger in self.triggers.values():
            on = trigger.on
            found.setdefault(on if isinstance(on, int) else normalise(on), []).append(trigger)
        return found

    @cached_property
    def _effects(self) -> list[str]:
        """As the lines that give them spell them."""
        commands = (line.read(self.system).command for r in self for b in r.bodies() for line in b.lines())
        return [command.name for command in commands if isinstance(command, Effect)]

    @cached_property
    def conditions_given(self) -> frozenset[str]:
        """The stored name of each condition that a line gives."""
        return frozenset(self.condition_names[normalise(name)] for name in self._effects)

    @cached_property
    def condition_names(self) -> dict[str, str]:
        """The stored name of each condition that is known, or that a line gives, by its normalised spellings."""
        labels = {name: name for name in self._effects}
        own = {
            word: each.name
            for each in self.conditions.values()
            for word in self.system.spellings_of(each.name)
        }
        game = spellings({name: f"{name} {others}" for name, others in self.system.conditions.items()})
        return {normalise(word): name for words in (labels, own, game) for word, name in words.items()}


@lru_cache(maxsize=32)
def _homebrew(system: System, stored: str) -> Homebrew:
    return Homebrew(system, from_stored(Book, stored))


def homebrew_of(system: System, state: State) -> Homebrew:
    return _homebrew(system, state.characters[TABLE].homebrew.get(FILE, ""))


def own_rules(hero: Character, kind: type[N]) -> list[N]:
    start = f"{kind.kind}:"
    return [from_stored(kind, text) for key, text in hero.homebrew.items() if key.startswith(start)]


def own_key(kind: type[Named], name: str) -> str:
    return f"{kind.kind}:{normalise(name)}"


def set_own(turn: Turn, hero: Character, rule: Named, *, told: str = "") -> None:
    """Write a rule on one sheet. `told` is how the answer says it."""
    key, stored = own_key(type(rule), rule.name), rule.stored()
    if hero.homebrew.get(key) != stored:
        turn.homebrewed = True
        turn.record(HomebrewSet(hero.id, key, stored, stored, (told,) if told else ()), rule=rule.rule)


def drop_own(turn: Turn, hero: Character, rule: Named) -> None:
    turn.record(HomebrewSet(hero.id, own_key(type(rule), rule.name), None), rule=rule.rule)


def _laid_over(under: N | None, hero: Character, kind: type[N], name: str) -> N | None:
    """What a sheet's rule leaves out is the file's."""
    if (stored := hero.homebrew.get(own_key(kind, name))) is None:
        return under
    own = from_stored(kind, stored)
    if under is None:
        return own
    given = (field.name for field in fields(kind) if getattr(own, field.name) != field.default)
    return replace(under, **{field: getattr(own, field) for field in given})


def condition_of(homebrew: Homebrew, hero: Character, name: str) -> Condition | None:
    under = homebrew.conditions.get(normalise(name))
    return _laid_over(under, hero, Condition, name) if hero.homebrew else under


def counter_of(homebrew: Homebrew, hero: Character, name: str) -> Counter | None:
    under = homebrew.counters.get(normalise(name))
    return _laid_over(under, hero, Counter, name) if hero.homebrew else under


def counters_of(homebrew: Homebrew, hero: Character) -> Iterable[Counter]:
    """Those that a sheet has, or could have."""
    if not hero.homebrew:
        return homebrew.counters.values()
    names = _by_name(homebrew.counters.values(), own_rules(hero, Counter))
    return [counter for name in names if (counter := counter_of(homebrew, hero, name))]


def counter_names(system: System, state: State) -> list[str]:
    own = (each for hero in state.characters.values() if hero.homebrew for each in own_rules(hero, Counter))
    return [each.name for each in _by_name(own, homebrew_of(system, state).counters.values()).values()]


def catalogue(system: System, state: State) -> dict[str, Rule]:
    """For `rules` and `why`, by id."""
    own = (
        rule
        for hero in state.characters.values()
        for rule in (*own_rules(hero, Counter), *own_rules(hero, Condition))
    )
    return {each.rule.id: each.rule for each in (*own, *homebrew_of(system, state))}
