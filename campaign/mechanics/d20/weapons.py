"""Weapons, and the part of an attack that does not depend on the game."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from campaign.dice.expression import Expression, parse
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.language.words import find, normalise, yes_or_no
from campaign.mechanics import bonus_dice
from campaign.mechanics.d20.rolls import CRITICAL, total_of
from campaign.sheet import fields
from events.base import Event
from events.values import Modifier
from projections.state import Character

BARE_HANDS, PRINTED = "bare_hands", "printed"
NO_WEAPON = ("none", "aucune", "mains nues", "unarmed", "poings", "fists")
MISSILES = frozenset(
    (
        *("arc", "arbalete", "fronde", "sarbacane", "flechette", "mousquet", "pistolet", "petoire"),
        *("bow", "shortbow", "longbow", "crossbow", "sling", "blowgun", "dart", "musket", "pistol"),
    )
)


FIELDS = (
    fields.family("weapon", lambda text: parse(text).labelled, "arme"),
    fields.family("ranged", lambda text: "yes" if yes_or_no(text) else "no", "distance"),
    fields.value(PRINTED, lambda text: "yes" if yes_or_no(text) else "no", "imprimé"),
)


def added_to_damage(turn: Turn, hero: Character, damage: Expression, ability: Modifier) -> list[Modifier]:
    """A printed profile has counted the ability already. Where a sheet looks like one and does not say, warn."""
    if hero.text(PRINTED) == "yes":
        return []
    has_a_bonus = re.search(r"[-+][0-9]+(?![0-9d])", damage.text)
    if ability.value and hero.npc and PRINTED not in hero.values and has_a_bonus:
        warning = _(
            "{ability} {value:+} is added to {damage}. If that is the damage as printed, give the sheet"
            " printed=yes; if not, printed=no."
        ).format(ability=turn.system.label(ability.source), value=ability.value, damage=damage.text)
        turn.notices += [warning] * (warning not in turn.notices)
    return [ability]


def is_called(weapon: str, kinds: Collection[str]) -> bool:
    """Whether a word of its name, or two words together, is one of these folded names."""
    words = [normalise(word) for word in re.findall(r"\w+", weapon)]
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
        added = bonus_dice.thrown(turn, attacker, modifiers, bonus_dice.DAMAGE, double_dice=double_dice)
        return max(0, damage.constant + total_of(added)) * (1 + double_total), None
    throw = turn.throw(attacker, "damage", traits=(damage.text,))
    own = throw.expression(damage, double_dice=double_dice)
    modifiers = bonus_dice.thrown(turn, attacker, modifiers, bonus_dice.DAMAGE, double_dice=double_dice)
    amount = max(0, own + total_of(modifiers))
    again = Modifier(CRITICAL, amount if double_total else 0)
    total = amount + again.value
    return total, throw.close(
        total, rule=rule, modifiers=(*modifiers, again), grade="critical_hit" if double_dice else ""
    )
