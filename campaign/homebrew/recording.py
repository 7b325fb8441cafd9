"""`homebrew FILE`: a file's rules take the place of the last file's."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.book import GROUP, Action, Book, Condition, Counter, Named, Trigger
from campaign.homebrew.checking import checked
from campaign.homebrew.in_force import FILE, Homebrew, condition_of, counter_of, homebrew_of
from campaign.homebrew.known import known_part
from campaign.homebrew.scenes import in_rule
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import find, normalise
from events.base import TABLE
from events.homebrew import HomebrewSet
from projections.state import State


def _by_key(book: Book) -> dict[tuple[str, str], Named]:
    return {(each.kind, normalise(each.name)): each for each in book}


def _as_spelt(counter: Counter, state: State) -> Counter:
    """Sheets keep their points under the spelling that they have."""
    held = (name for hero in state.characters.values() for name in hero.gauges)
    return replace(counter, name=find(counter.name, held) or counter.name)


def _anchored(trigger: Trigger, before: Homebrew, now: int) -> Trigger:
    """The rent stays due on the same day when the file is recorded again."""
    old = before.triggers.get(normalise(trigger.name))
    if not isinstance(trigger.on, int):
        return trigger
    return replace(trigger, since=old.since if old and old.on == trigger.on else now)


def _orphans(turn: Turn, removed: list[Named]) -> Iterator[str]:
    after, sheets = homebrew_of(turn.system, turn.state), (turn.state.table, *turn.state.everyone())
    for rule in removed:
        if isinstance(rule, Counter):
            holders = [h for h in sheets if rule.name in h.gauges and not counter_of(after, h, rule.name)]
        elif isinstance(rule, Condition):
            holders = [
                h for h in sheets if find(rule.name, h.conditions) and not condition_of(after, h, rule.name)
            ]
        else:
            continue
        if holders:
            listed = ", ".join(turn.system.label(hero.name) for hero in holders)
            yield _("“{name}” is in use and now has no rule: {names}.").format(name=rule.name, names=listed)


def _for_nobody(state: State, book: Book) -> Iterator[str]:
    """A name is looked up when its rule fires, so a slip in one would go unseen."""
    rules: tuple[Counter | Action | Trigger, ...] = (*book.counters, *book.actions, *book.triggers)
    for rule in (each for each in rules if each.who not in ("", "*", GROUP)):
        for part in rule.who.split(","):
            try:
                names.identify(state, part)
            except Refused as refusal:
                yield f"{in_rule(rule.rule.id, refusal.cause)} {refusal.hint}"


def _of_the_game(system: System, added: list[Named]) -> Iterator[str]:
    """The file may have called it by another of its names, and meant a condition of its own."""
    for rule in added:
        if isinstance(rule, Condition) and rule.name in system.conditions:
            told = _(
                "“{name}” is the game's own condition ({words}): the file's rule adds to it. "
                "To keep them apart, give yours another name."
            )
            yield told.format(
                name=system.label(rule.name), words=", ".join(system.conditions[rule.name].split())
            )


class SetHomebrew(Command, frozen=True):
    """The rules are stored, and not the path."""

    book: Book

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, book=checked(system, state, self.book))

    def decide(self, turn: Turn) -> None:
        before = homebrew_of(turn.system, turn.state)
        book = replace(
            self.book,
            counters=tuple(_as_spelt(each, turn.state) for each in self.book.counters),
            triggers=tuple(_anchored(each, before, turn.now) for each in self.book.triggers),
        )
        if book == before.book:
            return
        old, new = _by_key(before.book), _by_key(book)
        removed = [rule for key, rule in old.items() if key not in new]
        added = [rule for key, rule in new.items() if key not in old]
        known = known_part(turn.system, book)
        event = HomebrewSet(
            TABLE,
            FILE,
            book.stored(),
            known.stored() if known != Book() else None,
            added=tuple(rule.name for rule in added),
            changed=tuple(rule.name for key, rule in new.items() if key in old and old[key] != rule),
            removed=tuple(rule.name for rule in removed),
        )
        turn.homebrewed = True
        turn.record(event, rule=house.HOMEBREW)
        turn.notices += _orphans(turn, removed)
        turn.notices += _of_the_game(turn.system, added)
        turn.notices += _for_nobody(turn.state, book)
