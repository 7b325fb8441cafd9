"""Hit points: the hit die, the maximum that levels give, and healing by the die."""

import re
from dataclasses import dataclass

from campaign.engine.rules import Number, Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import normalise, within
from campaign.mechanics.d20.sheet import CON, LEVEL, PV, TOP_LEVEL, ability_modifier, level_of
from campaign.sheet import changes
from events.character import PointsGained, RollMade
from events.values import Health, Modifier
from projections.state import Character

_DIE = re.compile(r"(?:1?d)?([0-9]{1,3})")


def read_die(text: str) -> str:
    """`d8`, `1d8` or `8`, as a sheet keeps it."""
    found = _DIE.fullmatch(normalise(text))
    if not found:
        raise Unreadable(_("“{text}” is not a hit die.").format(text=text[:40]), _("Write it like d8."))
    return f"d{within(int(found[1]), 2, 100)}"


def fixed_gain(sides: int) -> int:
    return sides // 2 + 1


@dataclass(frozen=True)
class HitDie:
    key: str
    """The value of the sheet that holds it."""
    default: Number
    rule: Rule

    def sides(self, turn: Turn, hero: Character) -> int:
        return int(hero.text(self.key).removeprefix("d") or turn.setting(self.default))

    def complete(self, turn: Turn, hero: Character) -> None:
        """Write the default on a new sheet, except that of an enemy whose PV were typed."""
        if not (hero.npc and PV in hero.gauges):
            changes.set_value(turn, hero, self.key, f"d{self.sides(turn, hero)}")

    def derive_maximum(self, turn: Turn, hero: Character) -> None:
        """The whole die at level 1; then what each level rolled, or the fixed gain if it never was."""
        if f"given:{PV}" in hero.memos:
            return
        sides, constitution = self.sides(turn, hero), ability_modifier(hero, CON).value
        later = (hero.memo(f"rolled:{level}", fixed_gain(sides)) for level in range(2, level_of(hero) + 1))
        maximum = sum(max(1, face + constitution) for face in (sides, *later))
        changes.derive_maximum(turn, hero, PV, maximum, self.rule)

    def roll(self, turn: Turn, hero: Character, purpose: str, rule: Rule, *extra: Modifier) -> RollMade:
        """The die + CON, and at least 1."""
        sides, modifiers = self.sides(turn, hero), (ability_modifier(hero, CON), *extra)
        throw = turn.throw(hero, purpose, traits=(f"d{sides}",))
        total = throw.pool(1, sides).sum + sum(each.value for each in modifiers)
        return throw.close(max(1, total), rule=rule, modifiers=modifiers)

    def heal(self, turn: Turn, hero: Character, rule: Rule, *extra: Modifier) -> None:
        roll = self.roll(turn, hero, "healing", rule, *extra)
        changes.heal(turn, hero, PV, roll.total or 0, because=roll)

    def gain_level(self, turn: Turn, hero: Character, rule: Rule, *, rolled: bool) -> PointsGained:
        level = level_of(hero) + 1
        if level > TOP_LEVEL:
            raise Refused(
                _("{name} cannot pass level {level}.").format(name=hero.name, level=TOP_LEVEL),
                _("Award fewer levels."),
            )
        gained = turn.record(PointsGained(hero.id, LEVEL, hero.points(LEVEL), level), rule=rule)
        with turn.following(gained):
            roll = self.roll(turn, hero, "hit_die", rule) if rolled else None
            face = (roll.stated_sum or roll.dice[0].face) if roll else fixed_gain(self.sides(turn, hero))
            changes.set_memo(turn, hero, f"rolled:{level}", face if roll else None)
        with turn.following(roll or gained):
            more = max(1, face + ability_modifier(hero, CON).value)
            changes.set_maximum(turn, hero, PV, hero.maximum(PV) + more)
            if hero.points(PV) > 0:  # a level wakes nobody
                changes.gain(turn, hero, PV, more)
        return gained


def is_down(hero: Character) -> bool:
    return hero.points(PV) <= 0


def is_hurt(hero: Character) -> bool:
    return hero.points(PV) < hero.maximum(PV)


def health_of(hero: Character) -> Health:
    return "dying" if is_down(hero) else "wounded" if is_hurt(hero) else "healthy"


def put_in_state(turn: Turn, hero: Character, health: Health) -> None:
    """The nearest PV that mean this state."""
    if health == "healthy" and PV not in hero.gauges:  # a new sheet, whose PV will be derived full
        return
    most = hero.maximum(PV)
    wounded = max(1, min(hero.points(PV), most - 1))
    changes.set_gauge(turn, hero, PV, {"healthy": most, "wounded": wounded}.get(health, 0))
