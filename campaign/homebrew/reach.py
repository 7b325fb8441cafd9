"""Whether the rules that are data can make one character's time depend on another's."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from campaign.commands.sheets import Set
from campaign.engine.system import System
from campaign.homebrew.book import (
    GROUP,
    SELF,
    TARGET,
    Action,
    Book,
    Condition,
    Counter,
    Line,
    Stored,
    Table,
    Trigger,
)
from campaign.homebrew.calls import Draw, Use
from campaign.homebrew.games.model import game_of
from campaign.homebrew.in_force import Homebrew, counters_of, homebrew_of, own_rules
from campaign.homebrew.lines import reading_of
from campaign.homebrew.occasions import ON_THE_CLOCK, PERSONAL
from campaign.homebrew.scenes import BRACES
from campaign.homebrew.timers import BODY
from campaign.homebrew.values import find_meaning
from campaign.language.words import normalise
from campaign.mechanics.shared_keys import CARER
from events.base import TABLE
from projections.state import State

_ON_OWN_SHEET = frozenset(
    {"hurt", "heal", "effect", "end", "check", "expose", "award", "spend", "set", "mark", "eat", "drink"}
    | {"use", "draw", "roll", "note"}
)
"""The commands that reach nobody but whom they name. Any other may reach anyone."""
_NEED_NOBODY = ("draw", "roll", "note")
_TIES = frozenset(map(normalise, CARER.split()))


def _lines_in(part: object) -> Iterator[Line]:
    if isinstance(part, Line):
        yield part
    elif isinstance(part, Stored | tuple):
        for each in astuple(part) if isinstance(part, Stored) else part:
            yield from _lines_in(each)


def _names_in(part: object) -> Iterator[str]:
    """All that stands in braces, in any formula or text."""
    if isinstance(part, str):
        yield from BRACES.findall(part)
    elif isinstance(part, Struct | tuple):
        for each in astuple(part) if isinstance(part, Struct) else part:
            yield from _names_in(each)


def _ask_about_the_party(homebrew: Homebrew, state: State) -> bool:
    """The table rests or travels when anyone does, so a formula that asks it reads every sheet."""
    system, table, kinds = homebrew.system, state.table, (Counter, Condition)
    own = (rule for hero in state.characters.values() for kind in kinds for rule in own_rules(hero, kind))
    game = replace(game_of(system), book=Book()) if system.written else ()
    held = (each for each in counters_of(homebrew, table) if each.who == TABLE or each.name in table.gauges)
    of_the_table = set(_names_in(tuple(held)))
    for name in {name for name in _names_in((*homebrew, *own, game)) if "." in name} | of_the_table:
        meaning = find_meaning(system, state, name)
        if meaning and meaning.kind == "status" and (meaning.owner == TABLE or name in of_the_table):
            return True
    return False


def _stay_at_home(homebrew: Homebrew, rules: object) -> bool:
    """Whether their lines, and those of the actions and tables that they call, keep to `self` and `target`."""
    lines, called = list(_lines_in(rules)), set[Action | Table]()
    while lines:
        reading = reading_of(homebrew.system, lines.pop())
        command, named = reading.command, {part for _field, parts in reading.people for part in parts}
        if command.type not in (_ON_OWN_SHEET if named else _NEED_NOBODY) or named - {SELF, TARGET}:
            return False
        if isinstance(command, Set) and any(normalise(each.key) in _TIES for each in command.values):
            return False
        if isinstance(command, Use | Draw) and (rule := command.rule_in(homebrew)) and rule not in called:
            called.add(rule)
            lines += _lines_in(rule)
    return True


def _can_come_with_time(trigger: Trigger) -> bool:
    on = trigger.on
    return isinstance(on, int) or on in ON_THE_CLOCK or on.partition(":")[0] in PERSONAL


@lru_cache(maxsize=32)
def _is_personal(homebrew: Homebrew) -> bool:
    system = homebrew.system
    triggers = tuple(filter(_can_come_with_time, homebrew.triggers.values()))
    # A game's own book is among the table's rules, where it may have been replaced.
    game = replace(game_of(system), book=Book()) if system.written else ()
    return all(each.who not in (GROUP, TABLE) for each in triggers) and _stay_at_home(
        homebrew, (triggers, tuple(homebrew.conditions.values()), game)
    )


def keeps_to_each_sheet(system: System, state: State) -> bool:
    """Whether all that time can set off acts on one character, or on their patient. In doubt, it does not."""
    homebrew = homebrew_of(system.in_force(state), state)
    own = tuple(rule for hero in state.characters.values() for rule in own_rules(hero, Condition))
    reminders = state.table.timers.values()
    return (
        all(timer.kind == "reminder" and BODY not in timer.facts for timer in reminders)
        and _is_personal(homebrew)
        and _stay_at_home(homebrew, own)
        and not _ask_about_the_party(homebrew, state)
    )
