"""Damage and healing: resistance, temporary points, and the blow that leaves 0 PV."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign.commands import actions
from campaign.dice.expression import parse
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.d20.hit_points import is_down
from campaign.mechanics.d20.sheet import PV
from campaign.sheet import changes
from campaign.systems.dagger import dying, rests, rules
from campaign.systems.dagger.conditions import PETRIFIED
from campaign.systems.dagger.sheet import (
    ALL,
    IMMUNE,
    RESISTANT,
    TEMP,
    VULNERABLE,
    labelled_type,
    read_damage_type,
)
from events.base import Event
from projections.state import Character


class Blow(NamedTuple):
    amount: int
    kind: str = ""
    """Its type of damage, if known."""
    critical: bool = False
    cause_of_death: str = "wounds"
    resisted: bool = False
    vulnerable: bool = False
    """These two are the GM's word, for this blow only."""

    def _meets(self, hero: Character, family: str) -> bool:
        return f"{family}:{self.kind}" in hero.values or f"{family}:{ALL}" in hero.values

    def reactions(self, hero: Character) -> list[str]:
        if self._meets(hero, IMMUNE):
            return [IMMUNE]
        resisted = self.resisted or PETRIFIED in hero.conditions or self._meets(hero, RESISTANT)
        vulnerable = self.vulnerable or self._meets(hero, VULNERABLE)
        return [RESISTANT] * resisted + [VULNERABLE] * vulnerable

    def on(self, hero: Character) -> int:
        """Resistance first, rounding down; then vulnerability."""
        reactions = self.reactions(hero)
        if IMMUNE in reactions:
            return 0
        amount = self.amount // 2 if RESISTANT in reactions else self.amount
        return amount * 2 if VULNERABLE in reactions else amount

    def would_kill(self, turn: Turn, hero: Character) -> bool:
        through = self.on(hero) - hero.points(TEMP)
        if through <= 0 or through < hero.points(PV):
            return False
        if hero.npc or not dying.uses_saves(turn):
            return hero.npc
        last_failure = is_down(hero) and dying.is_last(hero, self.failures)
        return last_failure or through - hero.points(PV) >= hero.maximum(PV)

    @property
    def failures(self) -> int:
        return 2 if self.critical else 1


def type_of(target: Character, typed: str | None, labels: Iterable[str]) -> str:
    """A blow has one type. Several, as in `1d8[slashing]+1d6[fire]`, pass if they are all one to the target."""
    if typed:
        return read_damage_type(typed)
    kinds = [labelled_type(each) for label in labels for each in label.split(", ")]
    if len({tuple(Blow(0, kind).reactions(target)) for kind in kinds}) > 1:
        raise Refused(
            _("{name} does not take these types of damage alike.").format(name=target.name),
            _("Deal each type with its own `hurt`, or name one for the whole blow with --type."),
        )
    return kinds[0]


def _reacts_in_secret(hero: Character, kind: str, reactions: list[str]) -> bool:
    veiled = any(hero.is_secret_value(f"{reaction}:{each}") for reaction in reactions for each in (kind, ALL))
    return hero.npc or veiled or (PETRIFIED in hero.conditions and hero.conditions[PETRIFIED].secret)


def take_damage(turn: Turn, hero: Character, blow: Blow, because: Event | None) -> None:
    amount, fatal, was_down = blow.on(hero), blow.would_kill(turn, hero), is_down(hero)
    if blow.amount and (reactions := blow.reactions(hero)):
        with turn.keeping_secret(_reacts_in_secret(hero, blow.kind, reactions)):
            turn.tell(hero, "_".join(reactions), rules.DAMAGE, before=blow.amount, after=amount)
    cushioned = min(amount, hero.points(TEMP))
    first = changes.damage(turn, hero, TEMP, cushioned, because=because, rule=rules.TEMPORARY)
    left_over = amount - cushioned - hero.points(PV)
    loss = changes.damage(turn, hero, PV, amount - cushioned, floor=0, detail=blow.kind, because=because)
    if taken := loss or first:
        with turn.following(taken):
            rests.interrupt(turn, hero, by_fight=False)
            if fatal and (hero.npc or left_over >= hero.maximum(PV)):
                changes.kill(turn, hero, blow.cause_of_death, rule=rules.HIT_POINTS)
            elif loss and was_down:
                dying.struck(turn, hero, blow.failures, blow.cause_of_death)


def give_temporary(turn: Turn, hero: Character, amount: int, because: Event | None = None) -> None:
    """They do not stack: the higher amount stays."""
    changes.gain(turn, hero, TEMP, amount - hero.points(TEMP), because=because, rule=rules.TEMPORARY)


class Hurt(actions.Hurt, frozen=True):
    damage_type: str | None = None
    critical: bool = False
    resistant: bool = False
    vulnerable: bool = False

    @property
    def doubles_dice(self) -> bool:
        return self.critical

    def apply(self, turn: Turn, hero: Character) -> None:
        expression = parse(self.amount)
        kind = type_of(hero, self.damage_type, [expression.label])
        if self.critical and expression.dice:
            amount, roll = turn.roll(hero, "damage", expression, double_dice=True)
        else:
            amount, roll = self.rolled(turn, hero, "damage")
        blow = Blow(max(0, amount), kind, self.critical, resisted=self.resistant, vulnerable=self.vulnerable)
        take_damage(turn, hero, blow, roll)


class Heal(actions.Heal, frozen=True):
    temporary: bool = False

    def apply(self, turn: Turn, hero: Character) -> None:
        amount, roll = self.rolled(turn, hero, "healing")
        if self.temporary:
            give_temporary(turn, hero, amount, roll)
        else:
            changes.heal(turn, hero, PV, amount, because=roll)
