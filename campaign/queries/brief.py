"""A recap cut down to the story: the notes, who was met, how fights ended, deaths, loot and progress."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from campaign.mechanics.agenda import PROJECT, STUDY, TRAVEL
from campaign.mechanics.d20.sheet import LEVEL
from campaign.queries.recap import Recap
from campaign.queries.view import View
from campaign.sheet.pools import ITEM, MONEY
from events import character as about
from events import table
from events.base import Event
from projections.differences import Difference

_ALWAYS_TOLD = (
    *(table.NoteWritten, table.SessionStarted, about.Died),
    *(about.CharacterAdded, about.CharacterRetired, about.CharacterReturned, about.CharacterRenamed),
)
_OF_A_FIGHT = (table.FightJoined, table.TurnPassed, table.FightEnded)
_GAINS = (MONEY, "xp", LEVEL)
_GEAR = (ITEM, "weapon:")


class Fought(Struct):
    """A fight, as far as the recap saw it. Characters are ids."""

    time: int
    group: str
    place: int
    """That of the entry which began it, among the recap's."""
    foes: list[str] = []
    rounds: int = 1
    dead: list[str] = []
    fallen: list[str] = []
    """The player characters who were dying, and lived."""
    over: bool = False


class Brief(Struct, frozen=True):
    recap: Recap
    """With only the events and the differences that tell the story. An entry may be left with none."""
    met: list[str]
    fights: list[Fought]


def brief_of(recap: Recap, view: View) -> Brief:
    npcs = view.non_players()
    met = dict.fromkeys(who for event in recap.events for who in _named(event) if who in npcs)
    fights = _fights(recap, npcs)
    told_there = {who for fight in fights for who in fight.dead}
    entries = (
        replace(entry, events=[event for event in entry.events if _is_story(event, told_there)])
        for entry in recap.entries
    )
    differences = list(filter(_is_loot_or_progress, recap.differences))
    cut = replace(recap, entries=list(entries), differences=differences)
    return Brief(cut, list(met), fights)


def _named(event: Event) -> Iterator[str]:
    yield event.who
    if isinstance(event, about.OutcomeReached):
        yield from map(str, event.facts.values())
    elif isinstance(event, table.FightStarted | table.FightJoined):
        yield from (fighter.id for fighter in event.fighters)
    elif isinstance(event, about.StepBegun):
        yield event.step.partner


def _fights(recap: Recap, npcs: set[str]) -> list[Fought]:
    fights: list[Fought] = []
    going_on: dict[str, Fought] = {}
    told = (
        (place, entry.group, event) for place, entry in enumerate(recap.entries) for event in entry.events
    )
    for place, group, event in told:
        fight = going_on.get(group)
        if isinstance(event, table.FightStarted) or (fight is None and isinstance(event, _OF_A_FIGHT)):
            fight = going_on[group] = Fought(event.time, group, place)
            fights.append(fight)
        if fight is None:
            continue
        fight.foes += [who for who in dict.fromkeys(_named(event)) if who in npcs and who not in fight.foes]
        if isinstance(event, table.TurnPassed):
            fight.rounds = event.round
        elif isinstance(event, about.Died):
            fight.dead.append(event.who)
            fight.fallen = [who for who in fight.fallen if who != event.who]
        elif isinstance(event, about.HealthChanged) and event.new == "dying":
            fight.fallen += [event.who] * (event.who not in fight.fallen)
        elif isinstance(event, table.FightEnded):
            going_on.pop(group).over = True
    return fights


def _is_story(event: Event, told_with_a_fight: set[str]) -> bool:
    if isinstance(event, about.StepEnded):
        return event.why == "done" and event.step.kind in (TRAVEL, PROJECT, STUDY)
    if isinstance(event, about.OutcomeReached):
        return event.what == "ruling_given"
    if isinstance(event, about.CharacterAdded):
        return not event.role
    if isinstance(event, about.Died) and event.who in told_with_a_fight:
        return False
    return isinstance(event, _ALWAYS_TOLD)


def _is_loot_or_progress(each: Difference) -> bool:
    if each.section in ("gauge", "value"):
        return each.name in _GAINS or each.name.startswith(_GEAR)
    return each.section in ("skill", "attribute")
