"""`add` and `set`, whose keys may come in any order; and the keys that make a sheet again."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from campaign.commands import sheets
from campaign.commands.sheets import Assignment
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.language.words import find, normalise
from campaign.sheet import changes
from campaign.sheet.keys import fields_of
from campaign.systems.arpeges.actions import motivation
from campaign.systems.arpeges.character import experience
from campaign.systems.arpeges.character.sheet import DISABLING, MADNESS, MORTALITY, NEGLECTED, PAIN, PX
from campaign.systems.arpeges.character.sheet_fields import DEPENDENT
from campaign.systems.arpeges.harm import wounds
from campaign.systems.arpeges.harm.care import FOLLOWS_WOUNDS, NEVER_BELOW
from campaign.systems.arpeges.harm.convalescence import missed_watches
from projections.state import Character, State


def _in_order(values: Iterable[Assignment]) -> tuple[Assignment, ...]:
    """What speaks of a skill or of a weapon comes after the keys that introduce them."""
    return tuple(sorted(values, key=lambda each: find(each.key.partition(":")[0], DEPENDENT) is not None))


class Add(sheets.Add, frozen=True):
    def bind(self, state: State) -> Self:
        return sheets.Add.bind(replace(self, values=_in_order(self.values)), state)


class Set(sheets.Set, frozen=True):
    def bind(self, state: State) -> Self:
        return sheets.Set.bind(replace(self, values=_in_order(self.values)), state)

    def decide(self, turn: Turn) -> None:
        sheets.Set.decide(self, turn)
        written = {fields_of(turn.system).get(normalise(each.key)) for each in self.values}
        keys = {field.key for field in written if field}
        for hero in turn.many(self.who, table=True, dead=True, stashes=True, models=True):
            of_wounds = wounds.mortality_of(wounds.bodily(hero))
            if MORTALITY in keys and hero.points(MORTALITY) < of_wounds:
                turn.notices.append(_(FOLLOWS_WOUNDS))
            elif PAIN in keys and hero.points(PAIN) < hero.points(MORTALITY):
                turn.notices.append(_(NEVER_BELOW))


def complete(turn: Turn, hero: Character) -> None:
    motivation.give_defaults(turn, hero)
    if (madness := wounds.mortality_of(wounds.mental(hero))) and MADNESS not in hero.gauges:
        changes.set_gauge(turn, hero, MADNESS, madness)
    experience.buy_levels(turn, hero)
    for skill in hero.family("cost"):
        if skill not in hero.skills and f"familiarity:{skill}" not in hero.values:
            advice = _("{name} has a cost for {skill}, but no level in it: that takes skill:{skill}=N.")
            turn.notices.append(advice.format(name=hero.name, skill=skill))


def as_typed(hero: Character, stored: dict[str, str]) -> dict[str, str]:
    keys = {}
    for key, text in stored.items():
        family, _colon, skill = key.partition(":")
        if family == "cost" and (f"access:{skill}" in stored or f"trade:{skill}" in stored):
            # The keys for accessibility and trade would take themselves off the cost a second time.
            keys[f"field:{skill}"] = str(experience.own_field(hero, skill))
        else:
            keys[key] = text.partition("/")[0] if key.startswith(PX) else text
    borne = hero.wounds.values()
    counts = Counter(f"wound:{wound.severity}" for wound in borne)
    counts += Counter(f"unstable:{wound.severity}" for wound in borne if wound.state == wounds.UNSTABLE)
    keys |= {key: str(count) for key, count in counts.items()}
    keys |= {name: "yes" for name in DISABLING if name in hero.conditions}
    if NEGLECTED in hero.conditions:
        keys[NEGLECTED] = str(missed_watches(hero))
    if "offhand" in keys:
        keys["offhand"] = keys.pop("offhand")
    return keys
