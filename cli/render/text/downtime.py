"""The report after a long `advance`: each character before and after, and the turning points between."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import msgspec

from campaign.calendar.durations import DAY, spell_duration
from campaign.language.i18n import _
from campaign.queries.sheet import agenda_of, sheet_of
from campaign.sheet.pools import MONEY
from cli.render.json.data import Json, event_json
from cli.render.output import Line, Span
from cli.render.text import steps
from cli.render.text.differences import difference, differences_json
from cli.render.text.layout import joined, shorten, table
from cli.render.text.story import is_silent
from cli.render.text.voice import Voice, colon
from events import character as about
from events.base import TABLE, Event
from events.clock import ClockHalted, TimePassed, TimerFired
from events.homebrew import RowDrawn
from projections.differences import Difference, sheet_differences
from projections.state import Character, State

LONG = 2 * DAY
_LONGEST_NAME = 24
_TURNING_POINTS = (
    *(about.HealthChanged, about.Died, about.SkillSet, about.AttributeSet),
    *(about.ConditionGained, about.ConditionLost, about.WoundInflicted, about.WoundHealed),
    *(about.StepBegun, about.StepPaused, about.StepEnded, about.OutcomeReached),
)


def is_turning_point(event: Event) -> bool:
    if isinstance(event, about.WoundChanged):
        return not is_silent(event)
    if isinstance(event, RowDrawn):
        return bool(event.text)
    return isinstance(event, _TURNING_POINTS)


T = TypeVar("T", Event, Difference)


def _by_character(items: Iterable[T]) -> dict[str, list[T]]:
    found: dict[str, list[T]] = {}
    for item in items:
        found.setdefault(item.who, []).append(item)
    return found


@dataclass
class Downtime:
    before: State
    after: State
    events: Sequence[Event]

    @cached_property
    def _differences(self) -> dict[str, list[Difference]]:
        return _by_character(sheet_differences(self.before, self.after))

    @cached_property
    def _events(self) -> dict[str, list[Event]]:
        return _by_character(self.events)

    def changes(self, who: str) -> list[Difference]:
        return self._differences.get(who, [])

    def events_of(self, who: str) -> list[Event]:
        return self._events.get(who, [])

    def cast(self) -> list[Character]:
        """The player characters who were alive, and whoever else has changed."""
        elsewhere = {hero.id for hero in self.before.everyone() if self.before.waits(hero)}
        living = {hero.id for hero in self.before.characters.values() if hero.alive}
        return [
            hero
            for hero in self.after.cast()
            if hero.id not in elsewhere
            if self.changes(hero.id) or (not hero.npc and hero.id in living)
        ]

    def accounts(self, who: str) -> dict[str, int]:
        """Money, by what it came from or went on."""
        sums: Counter[str] = Counter()
        for event in self.events_of(who):
            if isinstance(event, about.GaugeSet) and event.name == MONEY:
                sums[event.detail] += event.new - event.old
        return dict(sums)

    def outline(self) -> list[Event]:
        """The events without the routine ones, for a story that would be too long to read."""
        return [
            event
            for event in self.events
            if is_turning_point(event) or isinstance(event, TimerFired | TimePassed | ClockHalted)
        ]


def _summary(voice: Voice, downtime: Downtime, hero: Character) -> Iterator[Line]:
    accounts, parts = downtime.accounts(hero.id), []
    itemised = ", ".join(
        f"{voice.coins.show(amount, signed=True)} {voice.label(what)}".strip()
        for what, amount in accounts.items()
    )
    for each in downtime.changes(hero.id):
        if each.section == "maximum" and each.old is None:
            continue  # it came with a new gauge
        is_money = (each.section, each.name) == ("gauge", MONEY)
        parts.append(difference(voice, each) + (f" ({itemised})" if is_money and len(accounts) > 1 else ""))
    yield joined(parts, ", ") or (Span(_("no change"), "dim"),)
    for step in agenda_of(downtime.after, hero)[:1] if hero.alive else ():
        yield (Span(colon(_("now"), steps.standing(voice, step)), "warn" if step.paused else "dim"),)


def downtime_lines(voice: Voice, downtime: Downtime) -> Iterator[Line]:
    """The turning points are left to the story, which comes just before."""
    shown = [*downtime.cast(), *([downtime.after.table] if downtime.changes(TABLE) else [])]
    if not any(downtime.changes(hero.id) or hero.agenda for hero in shown):
        return
    span = spell_duration(downtime.after.time - downtime.before.time)
    yield (Span(_("After {time}").format(time=span), "bold"),)
    rows = [
        ("" if place else shorten(voice.name(hero.id), _LONGEST_NAME), line)
        for hero in shown
        for place, line in enumerate(_summary(voice, downtime, hero))
    ]
    yield from table(rows, voice.width, "  ")


def _sheet_json(state: State, who: str) -> Json | None:
    """None for someone who has not come in yet."""
    hero = state.characters.get(who)
    return msgspec.to_builtins(sheet_of(state, hero)) if hero else None


def downtime_json(voice: Voice, downtime: Downtime) -> Json:
    before, after = downtime.before, downtime.after
    characters = {
        hero.name: {
            "before": _sheet_json(before, hero.id),
            "after": _sheet_json(after, hero.id),
            "changes": differences_json(voice, downtime.changes(hero.id)),
            "money": downtime.accounts(hero.id),
            "turning_points": [
                event_json(voice, event) for event in downtime.events_of(hero.id) if is_turning_point(event)
            ],
        }
        for hero in downtime.cast()
    }
    table_changes = differences_json(voice, downtime.changes(TABLE))
    return {"from": before.time, "to": after.time, "characters": characters, "table": table_changes}
