"""What an event means to those whose idea of a sheet is not the true one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, get_args

from msgspec.structs import replace

from events import character as about
from events import clock, table
from events.base import Event
from events.codec import EVENT_TYPES
from events.homebrew import HOMEBREW, HomebrewSet
from projections import expectations
from projections.state import Character, Known

UNEXPLAINED = "unexplained"
"""Stands for the source of a change, or of a modifier, that the players may not know."""


def as_known(event: Event, hero: Character, known: Known, on_clock: bool) -> Iterable[Event]:
    """An event that they may see, as a change to what they know. It is dropped if that does not change.

    `hero` is the true sheet before the event. Each event is taken in before the next is asked for.
    """
    if retell := RETOLD.get(type(event)):
        return retell(event, hero, known.sheet, on_clock)
    is_known = _KNOWN_ALREADY.get(type(event))
    return () if is_known and is_known(event, known) else (event,)


_KNOWN_ALREADY: dict[type[Event], Callable[[Any, Known], bool]] = {
    about.AttributeSet: lambda event, known: known.sheet.attributes.get(event.name) == event.new,
    about.SkillSet: lambda event, known: known.sheet.skills.get(event.name) == event.new,
    about.SkillRaised: lambda event, known: known.sheet.skills.get(event.name) == event.new,
    about.ValueSet: lambda event, known: known.sheet.values.get(event.name) == event.new,
    about.CharacterRenamed: lambda event, known: known.sheet.name == event.new,
    about.SkillMarked: lambda event, known: event.name in known.sheet.marks,
    table.SettingChanged: lambda event, known: known.settings.get(event.name) == event.new,
    clock.TimerCancelled: lambda event, known: event.id not in known.sheet.timers,
}
"""Such an event is no news, and taking it in would change nothing."""


def _points(event: about.GaugeSet, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    """Points are counted from the number that they know, and a number that the GM writes is taken as it is."""
    gauge, change = sheet.gauges.get(event.name), event.new - event.old
    have = gauge.value if gauge else 0
    if have == event.old:
        return (event,) if change or gauge is None or type(event) is not about.GaugeSet else ()
    if isinstance(event, about.PointsSpent) and have < min(-change, event.old) and not on_clock:
        return about.GaugeSet(event.who, event.name, have, event.old, UNEXPLAINED, time=event.time), event
    new = event.new
    if type(event) is not about.GaugeSet or event.cause is not None:
        new = max(min(have, 0), have + change)
        new = new if gauge is None or gauge.max is None else min(new, max(have, gauge.max))
    return (replace(event, old=have, new=new),) if new != have else ()


def _maximum(event: about.MaximumSet, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    old = sheet.gauges[event.name].max if event.name in sheet.gauges else None
    return (replace(event, old=old),) if old != event.new else ()


def _step(
    event: expectations.StepEvent, hero: Character, sheet: Character, on_clock: bool
) -> Iterable[Event]:
    return expectations.step_as_known(event, hero, sheet)


def _gained(
    event: about.ConditionGained, hero: Character, sheet: Character, on_clock: bool
) -> Iterable[Event]:
    held = sheet.conditions.get(event.name)
    return () if held and held.level == event.level else (event,)


def _lost(event: about.ConditionLost, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    if event.name not in sheet.conditions:
        return ()
    timer = sheet.timers.get(f"effect:{event.name}")
    return (
        (event, clock.TimerCancelled(sheet.id, timer.id, timer.kind, time=event.time)) if timer else (event,)
    )


def _rules(event: HomebrewSet, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    return (replace(event, rules=event.known),)


RETOLD: dict[type[Event], Callable[[Any, Character, Character, bool], Iterable[Event]]] = {
    **{kind: _points for kind in EVENT_TYPES.values() if issubclass(kind, about.GaugeSet)},
    **dict.fromkeys(get_args(expectations.StepEvent), _step),
    about.MaximumSet: _maximum,
    about.ConditionGained: _gained,
    about.ConditionLost: _lost,
    HomebrewSet: _rules,
}
"""The events that may do to a known sheet something else than to the true one."""


def revealed(hero: Character) -> Character:
    """The sheet of someone who is no longer hidden, without the secrets that it holds."""
    sheet = replace(hero, known={}).copy()
    sheet.conditions = {name: each for name, each in sheet.conditions.items() if not each.secret}
    sheet.wounds = {key: each for key, each in sheet.wounds.items() if not each.secret}
    sheet.timers = {key: each for key, each in sheet.timers.items() if not each.secret}
    sheet.agenda = [step for step in sheet.agenda if not step.secret]
    return sheet


def earned_by(event: Event, sheet: Character) -> str | None:
    """The part of a sheet to which an event adds, if it follows from a roll: points, a mark, a level."""
    if isinstance(event, about.PointsGained) and not event.detail:
        # A counter of the table's own that the players have never seen may be a secret in itself.
        is_hidden = event.rule.startswith(HOMEBREW) and event.name not in sheet.gauges
        return None if is_hidden else f"gauge/{event.name}"
    if isinstance(event, about.SkillMarked):
        return f"mark/{event.name}"
    if isinstance(event, about.SkillRaised):
        return f"skill/{event.name}"
    return f"attribute/{event.name}" if isinstance(event, about.AttributeSet) else None


def earnings(hero: Character, known: Known, now: int) -> Iterator[Event]:
    """What secret rolls have earned, as one sum for each part."""
    sheet, who = known.sheet, hero.id
    owed, known.owed = known.owed, []
    for section, _slash, name in (part.partition("/") for part in owed):
        if section == "gauge" and (true := hero.gauges.get(name)):
            old = sheet.gauges.get(name)
            if true.max != (old and old.max):
                yield about.MaximumSet(who, name, old.max if old else None, true.max, time=now)
            if true.value != sheet.points(name):
                yield about.GaugeSet(who, name, sheet.points(name), true.value, UNEXPLAINED, time=now)
        elif section == "mark" and name in hero.marks and name not in sheet.marks:
            yield about.SkillMarked(who, name, time=now)
        elif section == "skill" and hero.skills.get(name) not in (None, sheet.skills.get(name)):
            yield about.SkillRaised(who, name, None, hero.skills[name], time=now)
        elif section == "attribute" and hero.attributes[name] != sheet.attributes.get(name):
            yield about.AttributeSet(who, name, None, hero.attributes[name], time=now)
