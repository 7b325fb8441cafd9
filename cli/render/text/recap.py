"""A recap in words, before it is laid out as text, as Markdown or as a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from campaign.calendar.calendar import clock as hour_of
from campaign.calendar.calendar import days_passed
from campaign.calendar.durations import spell_duration
from campaign.language.i18n import _, ngettext
from campaign.queries import sheet
from campaign.queries.log import Logged
from campaign.queries.recap import Recap
from campaign.queries.view import View
from cli.render.json.data import Json, logged_json
from cli.render.output import Line, Span
from cli.render.text.differences import difference, differences_json
from cli.render.text.events import tell_one
from cli.render.text.layout import joined
from cli.render.text.status import troubles
from cli.render.text.story import dated
from cli.render.text.voice import Voice, colon
from events import character as about
from events import clock, groups, table
from events.base import MAIN, TABLE, Event
from projections.state import Character, Gauge

_AT_THE_TABLE = (
    *(table.SettingChanged, table.CalendarSet, table.TurnPassed, table.RulingDisputed, table.DisputeSettled),
    *(clock.TimePassed, clock.ClockHalted, clock.TimerSet, about.CharacterRecast, about.CharacterRevealed),
    groups.GroupFollowed,
)
"""What concerns those who play, and not those in the story."""


class Happening(NamedTuple):
    time: int
    line: Line
    secret: bool = False
    is_note: bool = False
    group: str = MAIN

    @property
    def hour(self) -> str:
        return hour_of(self.time)[:5]


class Standing(NamedTuple):
    """A character at the end, and what changed for them."""

    name: str
    state: Line
    changes: list[str]
    life: Gauge | None = None


@dataclass(frozen=True)
class Account:
    campaign: str
    title: str
    span: str
    for_players: bool
    highlights: list[Line]
    days: list[tuple[str, list[Happening]]]
    party: list[Standing]


def account_of(view: View, recap: Recap, *, full: bool = False) -> Account:
    """`full` keeps the dice, the turns of a fight, and the rest of what happens at the table."""
    voice = Voice.of(view)
    told = [each for entry in recap.entries for each in happenings_of(voice, entry, recap, full)]
    return account_from(view, recap, list(_highlights(voice, recap)), told, list(_standings(voice, recap)))


def account_from(
    view: View, recap: Recap, highlights: list[Line], told: list[Happening], party: list[Standing]
) -> Account:
    voice, start, end = Voice.of(view), recap.start, recap.end
    several = len({each.group for each in told}) > 1 and not recap.group
    days = (
        list(day)
        for _key, day in groupby(told, lambda each: (several and each.group, days_passed(each.time)))
    )
    span = voice.calendar.show(start)
    if end > start:
        span += f" → {voice.calendar.show(end)} · {spell_duration(end - start)}"
    title = (
        _("The story so far") if recap.session is None else _("Session {number}").format(number=recap.session)
    )
    title = colon(title, recap.title) if recap.title else title
    return Account(
        view.title,
        f"{title} · {recap.group}" if recap.group else title,
        span,
        view.player,
        highlights,
        [(voice.calendar.show_date(day[0].time) + f" · {day[0].group}" * several, day) for day in days],
        party,
    )


def happenings_of(voice: Voice, entry: Logged, recap: Recap, full: bool = False) -> list[Happening]:
    events = entry.events if full else list(_essentials(entry.events, recap))
    is_note = any(isinstance(event, table.NoteWritten) for event in events)
    told = (
        Happening(time, line, secret, is_note, entry.group)
        for secret in (False, True)
        for time, line in dated(voice, [event for event in events if event.secret == secret])
    )
    return sorted(told, key=lambda each: each.time)


def _essentials(events: Sequence[Event], recap: Recap) -> Iterator[Event]:
    added = {event.who for event in events if isinstance(event, about.CharacterAdded)}
    for event in events:
        if isinstance(event, about.CharacterAdded):
            yield from () if event.npc else (event,)
        elif isinstance(event, about.RollMade):
            # The other rolls, such as damage and initiative, are told by what follows from them.
            if event.success is not None or event.purpose == "roll":
                yield replace(event, dice=(), modifiers=(), stated="", ruled=False)
        elif isinstance(event, table.SessionStarted | table.SessionEnded):
            yield from (event,) if recap.session is None else ()
        elif (isinstance(event, table.DisputeSettled) and event.public) or (
            event.who not in added and not isinstance(event, _AT_THE_TABLE)
        ):
            yield event


def _highlights(voice: Voice, recap: Recap) -> Iterator[Line]:
    party, fights, tests = {hero.id for hero in recap.party}, 0, []
    milestones: dict[tuple[str, str], Event] = {}
    for event in recap.events:
        fights += isinstance(event, table.FightStarted)
        if event.who in party and isinstance(event, about.RollMade) and event.success is not None:
            tests.append(event.success)
        elif event.who in party and isinstance(event, about.Died | about.SkillRaised):
            milestones[event.who, event.name if isinstance(event, about.SkillRaised) else ""] = event
    yield from filter(None, (tell_one(voice, event) for event in milestones.values()))
    if fights:
        yield ngettext("{count} fight", "{count} fights", fights).format(count=fights)
    if tests:
        passed = ngettext("{passed} of {count} test passed", "{passed} of {count} tests passed", len(tests))
        yield passed.format(passed=sum(tests), count=len(tests))


def _standings(voice: Voice, recap: Recap) -> Iterator[Standing]:
    for hero in (*recap.party, recap.after.table):
        changes = [difference(voice, each) for each in recap.differences if each.who == hero.id]
        if hero.id != TABLE:
            life = hero.gauges.get(voice.system.life) if hero.alive else None
            yield Standing(hero.name, _state(voice, hero), changes, life)
        elif changes:
            yield Standing(_("The table"), "", changes)


def _state(voice: Voice, hero: Character) -> Line:
    if hero.is_stash:
        return _("stash")
    health = Span(voice.label(hero.health), "" if hero.health == "healthy" else "bad")
    if not hero.alive:
        return (health, f" ({voice.label(hero.died_of)})" if hero.died_of else "")
    life = voice.system.life
    points = f"{voice.label(life)} {hero.points(life)}" + f"/{hero.maximum(life)}" * bool(hero.maximum(life))
    return joined([points, (health,), *((each,) for each in troubles(voice, hero))], " · ")


def recap_json(view: View, recap: Recap) -> Json:
    voice = Voice.of(view)
    return {
        "name": view.title,
        "session": recap.session,
        "title": recap.title,
        "from": recap.start,
        "to": recap.end,
        "group": recap.group,
        "entries": [logged_json(voice, entry) for entry in recap.entries],
        "differences": differences_json(voice, recap.differences),
        "characters": msgspec.to_builtins([sheet.sheet_of(recap.after, hero) for hero in recap.party]),
    }
