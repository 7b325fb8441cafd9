"""What an event means to those whose idea of a sheet is not the true one."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, get_args

from msgspec.structs import replace

from events import character as about
from events import clock, table
from events.base import ADJUSTMENT, Event, Fact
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
    about.SkillRaised: lambda event, known: known.sheet.skills.get(event.name) == event.new,
    about.CharacterRenamed: lambda event, known: known.sheet.name == event.new,
    about.SkillMarked: lambda event, known: event.name in known.sheet.marks,
    table.SettingChanged: lambda event, known: known.settings.get(event.name) == event.new,
    clock.TimerCancelled: lambda event, known: event.id not in known.sheet.timers,
}
"""Such an event is no news, and taking it in would change nothing."""


def _adds(event: Event) -> bool:
    """Whether it adds to a figure, as `+=` and a condition of the table's do."""
    return event.rule == ADJUSTMENT or event.rule.startswith(f"{HOMEBREW}.condition.")


def _counted_from(have: Fact | None, event: about.ValueSet | about.MaximumSet) -> Iterable[Event]:
    """What is added to a secret figure is added to theirs. A skill or a maximum that they lack stays so."""
    figures = [have, event.old, event.new]
    if have == event.old or not _adds(event):
        return (event,) if have != event.new else ()
    if isinstance(event, about.ValueSet):
        figures = [each or 0 for each in figures]
    match figures:
        case [int(known), int(old), int(new)] if old != new:
            return (replace(event, new=known + new - old),)
    return ()


def _figure(event: about.ValueSet, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    of_its_kind = {about.AttributeSet: sheet.attributes, about.SkillSet: sheet.skills}.get(
        type(event), sheet.values
    )
    return _counted_from(of_its_kind.get(event.name), event)


def _points(event: about.GaugeSet, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    """Points are counted from the number that they know, and a number that the GM writes is taken as it is."""
    gauge, change = sheet.gauges.get(event.name), event.new - event.old
    have = gauge.value if gauge else 0
    if have == event.old:
        return (event,) if change or gauge is None or type(event) is not about.GaugeSet else ()
    if isinstance(event, about.PointsSpent) and have < min(-change, event.old) and not on_clock:
        return about.GaugeSet(event.who, event.name, have, event.old, UNEXPLAINED, time=event.time), event
    new = event.new
    if type(event) is not about.GaugeSet or event.cause is not None or _adds(event):
        new = max(min(have, 0), have + change)
        new = new if gauge is None or gauge.max is None else min(new, max(have, gauge.max))
    return (replace(event, old=have, new=new),) if new != have else ()


def _maximum(event: about.MaximumSet, hero: Character, sheet: Character, on_clock: bool) -> Iterable[Event]:
    old = sheet.gauges[event.name].max if event.name in sheet.gauges else None
    return [replace(each, old=old) for each in _counted_from(old, event)]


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
    **dict.fromkeys((about.AttributeSet, about.SkillSet, about.ValueSet), _figure),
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
