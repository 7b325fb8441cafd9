"""Whether the rules that are data can make one character's time depend on another's."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import astuple, replace

from campaign.commands.sheets import Set
from campaign.engine.system import System
from campaign.homebrew.book import GROUP, SELF, TARGET, Action, Book, Condition, Line, Stored, Table, Trigger
from campaign.homebrew.calls import Draw, Use
from campaign.homebrew.games.model import game_of
from campaign.homebrew.in_force import Homebrew, homebrew_of, own_rules
from campaign.homebrew.lines import reading_of
from campaign.homebrew.occasions import ON_THE_CLOCK, PERSONAL
from campaign.homebrew.timers import BODY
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
    )
