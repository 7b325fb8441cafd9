"""A character's card. It is made from a view, so it holds no more than that view may show."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from campaign.homebrew.actions import actions_of
from campaign.homebrew.in_force import homebrew_of
from campaign.language.i18n import _
from campaign.queries.sheet import Due, agenda_of, timers_of
from campaign.sheet.pools import ITEM
from cli.render.output import Line, Span
from cli.render.text import steps
from cli.render.text.rounds import delay_of
from cli.render.text.sheet import sections, standing
from cli.render.text.status import due_text, gauge_text, is_harmful, other_gauges, rations, troubles
from cli.render.text.voice import Voice
from projections.state import Character, Gauge, State


class Meter(NamedTuple):
    label: str
    value: int
    max: int | None
    text: str = ""
    """The value, where it is not shown as a number."""

    @property
    def percent(self) -> float:
        return round(100 * max(0.0, min(1.0, self.value / self.max)), 1) if self.max else 0.0


class Deadline(NamedTuple):
    what: str
    delay: str
    date: str
    harmful: bool


class AgendaLine(NamedTuple):
    text: str
    paused: bool
    progress: Meter


@dataclass(frozen=True)
class Card:
    key: str
    """Names the card in the page. Not the character's id, which holds an entry number."""
    name: str
    player: str
    health: str
    standing: list[str]
    acting: bool
    life: Meter
    gauges: list[Meter]
    troubles: list[Span]
    deadlines: list[Deadline]
    agenda: list[AgendaLine]
    sheet: dict[str, list[Line]]
    actions: list[str]
    """Those of the table's own that this character can use."""


def key_of(hero: Character) -> str:
    return blake2b(hero.name.encode(), digest_size=6).hexdigest()


def meter(voice: Voice, name: str, gauge: Gauge) -> Meter:
    return Meter(voice.label(name), gauge.value, gauge.max, voice.amount(name, gauge.value))


def card_of(voice: Voice, state: State, hero: Character) -> Card:
    life = voice.system.life
    return Card(
        key=key_of(hero),
        name=hero.name,
        player=hero.text("player"),
        health=hero.health,
        standing=[word for word in standing(voice, hero) if word != _("non-player")],
        acting=state.fight is not None and state.fight.current == hero.id,
        life=meter(voice, life, hero.gauges.get(life, Gauge())),
        gauges=[meter(voice, name, gauge) for name, gauge in other_gauges(voice, hero).items()],
        troubles=[*troubles(voice, hero), *rations(voice, state, hero)] if hero.alive else [],
        deadlines=[_deadline(voice, state, due) for due in timers_of(hero) if due.kind != "agenda"],
        agenda=[
            AgendaLine(steps.standing(voice, step), bool(step.paused), Meter("", step.done, step.length))
            for step in agenda_of(state, hero)
        ],
        sheet=_sheet(voice, state, hero),
        actions=[action.name for action in actions_of(homebrew_of(voice.system, state), state, hero)],
    )


def _deadline(voice: Voice, state: State, due: Due) -> Deadline:
    delay, harmful = delay_of(due, state.time), is_harmful(voice, due)
    return Deadline(due_text(voice, due), delay, voice.calendar.brief(due.due), harmful)


def _sheet(voice: Voice, state: State, hero: Character) -> dict[str, list[Line]]:
    """The sections of `sheet` that the face of the card leaves out."""
    on_the_face = (_("Gauges"), _("State"), _("Supplies"), _("Agenda"), _("Next"))
    found = {
        title: items for title, items in sections(voice, state, hero).items() if title not in on_the_face
    }
    counters: list[Line] = [
        gauge_text(voice, name, gauge)
        for name, gauge in hero.gauges.items()
        if ":" in name and not name.startswith(ITEM)
    ]
    return found | {_("Gauges"): counters} if counters else found
