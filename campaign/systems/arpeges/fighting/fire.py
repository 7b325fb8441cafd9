"""Lobbed fire and bursts (chapter 16). An aimed shot is an attack."""

from fractions import Fraction
from math import hypot
from typing import Self

from msgspec.structs import replace

from campaign.commands.actions import Attempt
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.sheet.traits import must_be_able, must_be_present, weapon_in_full
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids
from campaign.systems.arpeges.actions.rolls import Cast
from campaign.systems.arpeges.fighting import arms, ballistics
from campaign.systems.arpeges.fighting.weapons import TABLE, Lobbed, Weapon
from campaign.systems.arpeges.harm.damage import CLASSES
from campaign.systems.arpeges.harm.soaking import soak
from campaign.systems.arpeges.numbers.dice import CLOSED
from campaign.systems.arpeges.numbers.measures import measure_of, spell_measure, value_of
from projections.state import State

_FARTHEST = 1000


class Lob(Attempt, frozen=True):
    """`distance` is a Value in metres. Whoever stands at the point aimed at takes the blast, if any."""

    people = ("who", "target")
    who: str
    distance: int
    target: str | None = None
    weapon: str | None = None
    ammunition: str | None = None
    dodge: int | None = None
    aids: Aids = NO_AIDS

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, weapon=weapon_in_full(state, self.who, self.weapon, TABLE))

    def decide(self, turn: Turn) -> None:
        hero = turn.one(self.who)
        must_be_able(turn, hero)
        weapon = arms.chosen(hero, self.weapon, lambda each: each.lobbed)
        ammunition = arms.projectile(hero, self.ammunition)
        if weapon.lobbed is None:
            raise arms.unsuited(weapon)
        precision, stability = map(sum, zip(weapon.lobbed, ammunition.lobbed or Lobbed(), strict=True))
        level = arms.level_with(turn, hero, weapon, self.aids.tools).plus(bonus=self.bonus)
        cast = Cast(turn, hero, "lob", level, aids=self.aids, spend=self.spend, test=False)
        with turn.following(cast.close(rules.LOBBED)):
            hand = turn.throw(hero, "drift")
            drift = CLOSED.throw(hand.die)
            hand.close(drift.result)
            impact = ballistics.impact(self.distance, precision, stability, cast.margin, drift)
            short, aside = (
                measure_of(within(each, -_FARTHEST, _FARTHEST)) for each in (impact.short, impact.aside)
            )
            what = "falls_left" if impact.left else "falls_right"
            turn.tell(hero, what, short=spell_measure(short), aside=spell_measure(aside))
            if self.target:
                charge = weapon if ammunition.blast is None else ammunition
                self._explode(turn, self.target, charge, value_of(Fraction(hypot(short, aside))))

    def _explode(self, turn: Turn, who: str, charge: Weapon, distance: int) -> None:
        if charge.blast is None:
            raise Refused(
                _("{weapon} does not explode.").format(weapon=charge.name),
                _("Name no target, or add its damage to its line, such as blast:+15."),
            )
        for target in turn.many(who):
            must_be_present(turn, target)
            level = ballistics.blast_level(charge.blast, target.number("size"), distance)
            with turn.following(turn.tell(target, "blasted", rules.EXPLOSIVES, damage=level)):
                soak(turn, target, level, charge.damage_class or CLASSES["blast"], dodge=self.dodge)


class Burst(Command, frozen=True):
    """No roll to hit: everyone in the sweep soaks. `distance` and `size` are Values in metres."""

    people = ("who", "target")
    who: str
    target: str
    distance: int
    degrees: int = 15
    factor: int = 0
    weapon: str | None = None
    ammunition: str | None = None
    size: int | None = None
    dodge: int | None = None

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, weapon=weapon_in_full(state, self.who, self.weapon, TABLE))

    def decide(self, turn: Turn) -> None:
        hero = turn.one(self.who)
        must_be_able(turn, hero)
        weapon = arms.chosen(hero, self.weapon, lambda each: each.burst is not None)
        ammunition = arms.projectile(hero, self.ammunition)
        if weapon.burst is None:
            raise arms.unsuited(weapon)
        level, bonus = arms.level_with(turn, hero, weapon).total, weapon.burst + (ammunition.burst or 0)
        angle, factor = ballistics.sweep(within(self.degrees, 1, 360)), within(self.factor, -100, 100)
        for target in arms.targets_of(turn, hero, self.target):
            size = target.number("size") if self.size is None else self.size
            damage = ballistics.burst_level(level, bonus, factor, size, angle, self.distance)
            told = turn.tell(hero, "hits", rules.BURST, target=target.id, weapon=weapon.name, damage=damage)
            with turn.following(told):
                soak(turn, target, damage, arms.class_of(weapon, ammunition), dodge=self.dodge)
