"""A character sheet as programs read it. Its keys are a contract."""

from msgspec import UNSET, Struct, UnsetType

from campaign.calendar.durations import DAY
from campaign.engine.lengths import ROUND_LENGTH
from campaign.language.words import normalise
from campaign.mechanics import supplies
from campaign.sheet.fields import TEXT
from events.base import Fact
from events.values import Health, Role, Step
from projections.state import Character, Gauge, State


class Due(Struct, frozen=True, omit_defaults=True):
    kind: str
    due: int
    label: str = ""
    round_length: int = 0
    """The seconds in a round, for a span that was given in rounds."""


class Ration(Struct, frozen=True):
    source: str
    """`provided`, `none`, `carried`, or the name of a shared supply."""
    days: float | None
    """How long it lasts at the present rate."""


class Planned(Struct, frozen=True):
    kind: str
    name: str
    skills: tuple[str, ...]
    partner: str | None
    daily: int
    done: int
    length: int | None
    until_healed: bool
    running: bool
    paused: str
    ends: int | None
    """When it will end, if that can be known and nothing holds it up."""


class Noted(Struct, frozen=True):
    time: int
    text: str
    secret: bool


class Sheet(Struct, frozen=True):
    name: str
    npc: bool
    alive: bool
    retired: bool
    health: Health
    activity: str
    away: bool
    attributes: dict[str, int]
    skills: dict[str, int]
    marks: list[str]
    gauges: dict[str, Gauge]
    conditions: list[str]
    levels: dict[str, int]
    """Of the conditions that have one."""
    wounds: list[dict[str, Fact]]
    timers: list[Due]
    values: dict[str, Fact]
    water: Ration
    food: Ration
    agenda: list[Planned]
    role: Role | UnsetType = UNSET
    """Only a model and a stash have one."""
    notes: list[Noted] | UnsetType = UNSET
    """They are read from the story, for a sheet that is asked for by itself."""


def ration(state: State, hero: Character, need: str) -> Ration:
    state = state.around(hero)
    source, stock = supplies.source_of(hero, need), supplies.stock_of(state, hero, need)
    days = None if stock is None else round(stock.lasts(state.time) / DAY, 2)
    return Ration(source.removeprefix(supplies.SHARED), days)


def _name(state: State, value: Fact) -> Fact:
    return state.characters[value].name if isinstance(value, str) and value in state.characters else value


def agenda_of(state: State, hero: Character) -> list[Planned]:
    state = state.around(hero)
    steps, clock = [], state.time if hero.agenda and hero.agenda[0].since is not None else None
    for step in hero.agenda:
        done = step.progress(state.time)
        clock = None if clock is None or step.length is None else clock + step.length - done
        steps.append(_planned(state, step, done, clock))
    return steps


def _planned(state: State, step: Step, done: int, ends: int | None) -> Planned:
    partner = str(_name(state, step.partner)) or None
    terms = (step.kind, step.name, step.skills, partner, step.daily)
    return Planned(*terms, done, step.length, step.until_healed, step.since is not None, step.paused, ends)


def timers_of(hero: Character) -> list[Due]:
    running = (timer for timer in hero.timers.values() if timer.frozen_at is None)
    return [
        Due(t.kind, t.due, t.label, t.number(ROUND_LENGTH))
        for t in sorted(running, key=lambda t: (t.due, t.phase, t.kind))
    ]


def gauges_of(hero: Character) -> dict[str, Gauge]:
    return {name: Gauge(gauge.value, gauge.max) for name, gauge in hero.gauges.items()}


def sheet_of(state: State, hero: Character) -> Sheet:
    return Sheet(
        name=hero.name,
        npc=hero.npc,
        role=hero.role or UNSET,
        alive=hero.alive,
        retired=hero.retired,
        health=hero.health,
        activity=hero.activity,
        away=hero.away,
        attributes=dict(hero.attributes),
        skills={name: hero.skills[name] for name in sorted(hero.skills, key=normalise)},
        marks=list(hero.marks),
        gauges=gauges_of(hero),
        conditions=list(hero.conditions),
        levels={name: each.level for name, each in hero.conditions.items() if each.level},
        wounds=[{"severity": w.severity, "state": w.state, **w.facts} for w in hero.wounds.values()],
        timers=timers_of(hero),
        values={
            name: value if name.startswith(TEXT) else _name(state, value)
            for name, value in hero.values.items()
        },
        water=ration(state, hero, "water"),
        food=ration(state, hero, "food"),
        agenda=agenda_of(state, hero),
    )
