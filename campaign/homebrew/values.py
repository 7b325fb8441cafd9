"""What a name in braces stands for."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from campaign.calendar.calendar import DAWN, days_passed, from_stored
from campaign.calendar.durations import DAY, HOUR
from campaign.dice.expression import parse
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.book import SELF, TARGET
from campaign.homebrew.in_force import Homebrew, counter_names, counter_of, homebrew_of
from campaign.language.i18n import _
from campaign.language.words import as_number, find, normalise, spellings, unknown
from campaign.mechanics import agenda, supplies
from campaign.mechanics.nights import REST
from campaign.mechanics.privation import deprived
from campaign.sheet.keys import fields_of
from campaign.sheet.pools import ITEM, MONEY, known_items
from events.base import TABLE
from projections.state import Character, State

ROLL, TIMES, AMOUNT, MARGIN, DICE = "roll", "times", "amount", "margin", "dice"
OF_A_BODY = (ROLL, TIMES, AMOUNT, MARGIN, DICE)
"""The names that the running rule gives, and no sheet."""
OWNERS = (SELF, TARGET, TABLE)
_NOT_NUMBERS = ("name", "player", "group", "known", "health", "activity", "carer")

Kind = Literal["attribute", "skill", "sheet", "maximum", "condition", "date", "status"]


class Meaning(NamedTuple):
    kind: Kind
    key: str
    """Its stored name. A `sheet` key is a gauge, or else a value."""
    owner: str = ""
    """One of `OWNERS`, if the name begins with it."""


def _month(state: State) -> int:
    calendar = from_stored(state.calendar)
    months = (
        [month.name for month in calendar.almanac.months if not month.festival] if calendar.almanac else []
    )
    name = calendar.date(state.time).month
    return months.index(name) + 1 if name in months else 0


def _weekday(state: State) -> int:
    calendar = from_stored(state.calendar)
    if calendar.almanac is None:
        return days_passed(state.time) % 7 + 1
    name, week = calendar.date(state.time).weekday, calendar.almanac.weekdays
    return week.index(name) + 1 if name in week else 0


DATES: dict[str, Callable[[State], int]] = {
    "day": lambda state: from_stored(state.calendar).date(state.time).day,
    "month": _month,
    "year": lambda state: from_stored(state.calendar).date(state.time).year,
    "weekday": _weekday,
    "elapsed": lambda state: days_passed(state.time),
    "hour": lambda state: (state.time + DAWN) % DAY // HOUR,
    "round": lambda state: state.fight.round if state.fight else 0,
}


def _on_step(kind: str) -> Callable[[State, Character], int]:
    return lambda state, hero: (step := agenda.running(hero)) is not None and step.kind == kind


_STATUSES: dict[str, Callable[[State, Character], int]] = {
    REST: lambda state, hero: hero.activity == REST,
    **{kind: _on_step(kind) for kind in (agenda.TRAVEL, agenda.WORK, agenda.STUDY, agenda.PROJECT)},
    "fight": lambda state, hero: (
        any(each.id == hero.id for each in state.fight.fighters) if state.fight else 0
    ),
    "npc": lambda state, hero: hero.npc,
    "dying": lambda state, hero: hero.health == "dying",
    "deprived": lambda state, hero: deprived(hero),
}
RESERVED = (*OF_A_BODY, *OWNERS, *DATES, *_STATUSES)


@lru_cache(maxsize=32)
def lasting_meanings(homebrew: Homebrew) -> dict[str, Meaning]:
    """The names that mean the same whatever the sheets hold. Of two that are alike, the later wins."""
    system = homebrew.system
    keys = {
        word: f.key for word, f in fields_of(system).items() if not f.family and f.key not in _NOT_NUMBERS
    }
    layers: tuple[tuple[Kind, dict[str, str]], ...] = (
        ("condition", homebrew.condition_names),
        ("skill", {word: skill for skill, more in system.skills.items() for word in (skill, *more.split())}),
        ("sheet", {**keys, **spellings(system.pools), MONEY: MONEY, system.life: system.life}),
        ("sheet", {each.name: each.name for each in homebrew.counters.values()}),
        ("attribute", system.attribute_spellings),
        ("status", {word: word for word in _STATUSES}),
        ("date", {word: word for word in DATES}),
    )
    return {normalise(word): Meaning(kind, key) for kind, words in layers for word, key in words.items()}


@lru_cache(maxsize=4096)
def drifts(homebrew: Homebrew, formula: str) -> bool:
    """Whether time alone can change it, with no event on any sheet."""
    words = {normalise(name).rpartition(".")[2] for name in parse(formula).names}
    meanings = filter(None, map(lasting_meanings(homebrew).get, words))
    return TIMES in words or any(each.kind == "date" or each.key in supplies.NEEDS for each in meanings)


def _met(system: System, state: State) -> dict[str, Meaning]:
    """The names that the campaign's sheets have brought in."""
    sheets = state.characters.values()
    return {
        **{name: Meaning("condition", name) for hero in sheets for name in hero.conditions},
        **{item: Meaning("sheet", ITEM + item) for item in known_items(state)},
        **{skill: Meaning("skill", skill) for skill in system.known_skills(state)},
        **{name: Meaning("sheet", name) for hero in sheets for name in hero.gauges if ":" not in name},
        **{name: Meaning("sheet", name) for name in counter_names(system, state)},
    }


def _of_family(system: System, state: State, family: str, name: str) -> Meaning | None:
    field = fields_of(system).get(normalise(family) + ":")
    if field is None:
        return None
    if field.key == "skill":
        return Meaning("skill", system.find_skill(state, name) or name)
    if field.key == "effect":
        return Meaning("condition", homebrew_of(system, state).condition_names.get(normalise(name), name))
    if field.key == "item":
        name = find(name, known_items(state)) or name
    return Meaning("sheet", name if field.key == "counter" else f"{field.key}:{name}")


def find_meaning(system: System, state: State, name: str) -> Meaning | None:
    lasting = lasting_meanings(homebrew_of(system, state))
    if found := lasting.get(normalise(name)):
        return found
    owner, dot, rest = name.partition(".")
    if dot and normalise(owner) in OWNERS:
        found = find_meaning(system, state, rest)
        return found._replace(owner=normalise(owner)) if found and not found.owner else None
    if normalise(name).endswith(".max"):
        found = find_meaning(system, state, name.rpartition(".")[0])
        return Meaning("maximum", found.key) if found and found.kind == "sheet" else None
    family, colon, rest = name.partition(":")
    if colon:
        return _of_family(system, state, family, " ".join(rest.split())) if normalise(rest) else None
    met = _met(system, state)
    return met.get(find(name, met) or "")


def meaning_of(system: System, state: State, name: str, also: Sequence[str] = ()) -> Meaning:
    if found := find_meaning(system, state, name):
        return found
    known = [system.label(each.key) for each in lasting_meanings(homebrew_of(system, state)).values()]
    parts = (part for part in name.split(".") if normalise(part) not in (*OWNERS, "max"))
    refusal = unknown(
        next(parts, name),
        (*known, *_met(system, state), *also),
        "",
        _("A skill, an item or a condition that no sheet has yet is named as in {skill:Name}."),
    )
    raise type(refusal)(_("No value is called “{word}”.").format(word=name), refusal.hint)


def is_secret_key(turn: Turn, hero: Character, key: str) -> bool:
    """Whether it names a secret counter or condition."""
    homebrew, meaning = homebrew_of(turn.system, turn.state), find_meaning(turn.system, turn.state, key)
    if meaning is None or meaning.kind not in ("condition", "sheet", "maximum"):
        return False
    if meaning.kind == "condition":
        condition = homebrew.conditions.get(normalise(meaning.key))
        return condition is not None and condition.secret
    counter = counter_of(homebrew, hero, meaning.key.removeprefix("refill:"))
    return counter is not None and counter.secret


def is_secret_value(system: System, state: State, hero: Character, meaning: Meaning) -> bool:
    """Whether the players' idea of it may be wrong. An untaught skill is as secret as what its base reads."""
    kind, key, owner = meaning
    counter = homebrew_of(system, state).counters.get(normalise(key))
    hero = state.table if owner == TABLE or (counter and counter.who == TABLE) else hero
    if kind == "skill" and key not in hero.skills and (base := system.untaught(key)):
        read = filter(None, (find_meaning(system, state, name) for name in parse(base).names))
        if any(is_secret_value(system, state, hero, each) for each in read if each.kind != "skill"):
            return True
    asks: dict[str, Callable[[str], bool]] = {
        "attribute": hero.is_secret_attribute,
        "skill": hero.is_secret_skill,
        "sheet": lambda key: hero.is_secret_value(key) or hero.is_secret_gauge(key),
        "maximum": hero.is_secret_gauge,
        "condition": lambda key: key in hero.conditions and hero.conditions[key].secret,
    }
    return kind in asks and asks[kind](key)


def skill_level(system: System, state: State, hero: Character, skill: str, asked: Sequence[str] = ()) -> int:
    """Untaught, it is what the game gives. `asked` are the skills whose own such level waits on this one."""
    if (held := skill if skill in hero.skills else find(skill, hero.skills)) is not None:
        return hero.skills[held]

    def value(name: str) -> int:
        meaning = find_meaning(system, state, name)
        if meaning and meaning.kind == "skill":
            return skill_level(system, state, hero, meaning.key, (*asked, skill))
        return (
            read_value(system, state, state.table if meaning.owner == TABLE else hero, meaning)
            if meaning
            else 0
        )

    formula = "" if skill in asked else system.untaught(skill)
    return parse(formula).given(value).constant or 0 if formula else 0


def _on_sheet(state: State, hero: Character, key: str) -> int:
    if key in supplies.NEEDS:
        stock = supplies.stock_of(state, hero, key)
        return 10**6 if stock is None else int(stock.lasts(state.time) // DAY)
    if gauge := hero.gauges.get(key) or hero.gauges.get(find(key, hero.gauges) or ""):
        return gauge.value
    value = hero.values.get(find(key, hero.values) or "", 0)
    number = value if isinstance(value, int) else 1 if value == "yes" else as_number(value)
    if number is None:
        raise Refused(
            _("{name}'s “{word}” is not a number.").format(name=hero.name, word=key), _("Name another value.")
        )
    return number


def read_value(system: System, state: State, hero: Character, meaning: Meaning) -> int:
    """What a sheet lacks is 0. The table rests, travels or fights when one of the party does."""
    kind, key, _owner = meaning
    if kind == "attribute":
        return hero.attributes.get(key, 0)
    if kind == "date":
        return DATES[key](state)
    if kind == "status":
        heroes = state.party() if hero.id == TABLE else [hero]
        return int(any(_STATUSES[key](state, each) for each in heroes))
    if kind == "condition":
        return int(key in hero.conditions or find(key, hero.conditions) is not None)
    if kind == "skill":
        return skill_level(system, state, hero, key)
    if key not in hero.gauges:
        counter = homebrew_of(system, state).counters.get(normalise(key))
        hero = state.table if counter and counter.who == TABLE else hero
    if kind == "maximum":
        return hero.maximum(find(key, hero.gauges) or key)
    if key not in hero.values and (setting := system.personal_settings.get(key)):
        return int(state.settings.get(key, setting.default))
    return _on_sheet(state, hero, key)
