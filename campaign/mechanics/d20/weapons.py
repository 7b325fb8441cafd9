"""Weapons, and the part of an attack that does not depend on the game."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from campaign.catalogue import Rule
from campaign.commands import actions
from campaign.dice.expression import Expression, parse
from campaign.errors import Refused, Unreadable
from campaign.i18n import _
from campaign.mechanics import fields
from campaign.mechanics.d20.rolls import CRITICAL, total_of
from campaign.mechanics.traits import read_weapon
from campaign.turn import Turn
from campaign.words import find, fold, yes_or_no
from events.base import Event
from events.values import Modifier
from projections.state import Character

BARE_HANDS = "bare_hands"
_NO_WEAPON = ("none", "aucune", "mains nues", "unarmed", "poings", "fists")
_MISSILES = frozenset(
    (
        *("arc", "arbalete", "fronde", "sarbacane", "flechette", "mousquet", "pistolet", "petoire"),
        *("bow", "shortbow", "longbow", "crossbow", "sling", "blowgun", "dart", "musket", "pistol"),
    )
)


def _damage(text: str) -> str:
    expression = parse(text)
    return f"{expression.text} [{expression.label}]" if expression.label else expression.text


FIELDS = (
    fields.family("weapon", _damage, "arme"),
    fields.family("ranged", lambda text: "yes" if yes_or_no(text) else "no", "distance"),
)


def is_called(weapon: str, kinds: Collection[str]) -> bool:
    """Whether a word of its name, or two words together, is one of these folded names."""
    words = [fold(word) for word in re.findall(r"\w+", weapon)]
    return any("".join(words[i : i + n]) in kinds for i in range(len(words)) for n in (1, 2))


def property_of(hero: Character, family: str, weapon: str) -> str | None:
    """What a key such as `ranged:Javelot` says of a weapon."""
    name = find(weapon, hero.family(family))
    return hero.text(f"{family}:{name}") if name else None


class Weapon(NamedTuple):
    name: str
    damage: Expression
    label: str
    """What stands in brackets after its dice."""
    ranged: bool
    adds_ability: bool
    """False for damage that the command gives in full."""


class WeaponAttack(actions.Attack, frozen=True):
    ranged: bool = False
    melee: bool = False
    damage: str | None = None
    extra: str | None = None

    def wield(self, attacker: Character, bare_damage: str) -> Weapon:
        if self.defence is not None:
            raise Refused(_("In this game the target makes no roll."), _("Leave --defence out."))
        if self.ranged and self.melee:
            raise Unreadable(_("An attack is in melee or at range."), _("Give --melee or --ranged."))
        unarmed = find(self.weapon, _NO_WEAPON) if self.weapon else self.damage
        name = None if unarmed else read_weapon(attacker, self.weapon)
        own = parse(self.damage or (attacker.text(f"weapon:{name}") if name else bare_damage))
        damage = parse(f"{own.text}+{parse(self.extra).text}") if self.extra else own
        typed = property_of(attacker, "ranged", name or "")
        missile = typed == "yes" if typed else is_called(name or "", _MISSILES)
        shown = name or (own.text if self.damage else BARE_HANDS)
        return Weapon(shown, damage, own.label, self.ranged or (missile and not self.melee), not self.damage)


def roll_damage(
    turn: Turn,
    attacker: Character,
    damage: Expression,
    modifiers: Sequence[Modifier],
    rule: Rule,
    *,
    double_dice: bool = False,
    double_total: bool = False,
) -> tuple[int, Event | None]:
    """The amount, never below 0, and its roll if it had dice."""
    if damage.constant is not None:
        return max(0, damage.constant + total_of(modifiers)) * (1 + double_total), None
    throw = turn.throw(attacker, "damage", traits=(damage.text,))
    amount = max(0, throw.expression(damage, double_dice=double_dice) + total_of(modifiers))
    again = Modifier(CRITICAL, amount if double_total else 0)
    total = amount + again.value
    return total, throw.close(
        total, rule=rule, modifiers=(*modifiers, again), grade="critical_hit" if double_dice else ""
    )
