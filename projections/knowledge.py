"""What an event means to those whose idea of a sheet is not the true one."""

from collections.abc import Iterator

from msgspec.structs import replace

from events import character as about
from events import clock, table
from events.base import Event
from events.homebrew import HOMEBREW, HomebrewSet
from projections import expectations
from projections.state import Character, Known

UNEXPLAINED = "unexplained"
"""Stands for the source of a change, or of a modifier, that the players may not know."""


def as_known(event: Event, hero: Character, known: Known, *, on_clock: bool) -> Iterator[Event]:
    """An event that they may see, as a change to what they know. It is dropped if that does not change.

    `hero` is the true sheet before the event. Each event is taken in before the next is asked for.
    """
    sheet = known.sheet
    match event:
        case about.GaugeSet():
            yield from _points(event, sheet, on_clock)
        case clock.TimerSet() | clock.TimerFired():
            yield event
        case about.MaximumSet():
            old = sheet.gauges[event.name].max if event.name in sheet.gauges else None
            yield from [replace(event, old=old)] * (old != event.new)
        case about.StepPlanned() | about.StepBegun() | about.StepPaused() | about.StepEnded():
            yield from expectations.step_as_known(event, hero, sheet)
        case about.ConditionLost() if event.name in sheet.conditions:
            yield event
            for timer in [each for each in sheet.timers.values() if each.id == f"effect:{event.name}"]:
                yield clock.TimerCancelled(sheet.id, timer.id, timer.kind, time=event.time)
        case HomebrewSet():
            yield replace(event, rules=event.known)
        case _ if not _is_known_already(event, known):
            yield event


def _is_known_already(event: Event, known: Known) -> bool:
    sheet = known.sheet
    match event:
        case about.AttributeSet():
            return sheet.attributes.get(event.name) == event.new
        case about.SkillSet():
            return sheet.skills.get(event.name) == event.new
        case about.ValueSet():
            return sheet.values.get(event.name) == event.new
        case about.CharacterRenamed():
            return sheet.name == event.new
        case about.ConditionGained():
            return event.name in sheet.conditions and sheet.conditions[event.name].level == event.level
        case about.ConditionLost():
            return event.name not in sheet.conditions
        case about.SkillMarked():
            return event.name in sheet.marks
        case table.SettingChanged():
            return known.settings.get(event.name) == event.new
        case clock.TimerCancelled():
            return event.id not in sheet.timers
    return False


def _points(event: about.GaugeSet, sheet: Character, on_clock: bool) -> Iterator[Event]:
    """Points are counted from the number that they know, and a number that the GM writes is taken as it is."""
    have, change = sheet.points(event.name), event.new - event.old
    if have == event.old:
        yield from [event] * (
            change != 0 or event.name not in sheet.gauges or type(event) is not about.GaugeSet
        )
        return
    if isinstance(event, about.PointsSpent) and have < min(-change, event.old) and not on_clock:
        yield about.GaugeSet(event.who, event.name, have, event.old, UNEXPLAINED, time=event.time)
        yield event
        return
    new = event.new
    if type(event) is not about.GaugeSet or event.cause is not None:
        most = sheet.gauges[event.name].max if event.name in sheet.gauges else None
        new = max(min(have, 0), have + change)
        new = new if most is None else min(new, max(have, most))
    if new != have:
        yield replace(event, old=have, new=new)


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
