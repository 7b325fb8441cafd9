"""Dodge, parry and shield. They are rolled only against an attack that has succeeded."""

from typing import NamedTuple

from campaign.engine.turn import Turn
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings
from campaign.mechanics.conditions import gain_condition
from campaign.systems.potter import rules, stances, traits
from campaign.systems.potter.testing import pool_of, roll_test, successes_of
from campaign.systems.potter.weapons import in_hand
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

DODGE, PARRY, SHIELD, NONE = "dodge", "parry", "shield", "none"
DEFENCES = {DODGE: "dodge esquive", PARRY: "parry parade", SHIELD: "shield bouclier", NONE: "none aucune"}
OFF_BALANCE = "off_balance"
_TESTS = {
    DODGE: (traits.LEGS, traits.DODGE, rules.DODGE),
    PARRY: (traits.HANDS, traits.PARRY, rules.PARRY),
    SHIELD: (traits.ARMS, traits.PARRY, rules.SHIELD),
}


class Defence(NamedTuple):
    kind: str
    against: int
    bonus: int
    magic: int


def _has_the_means(hero: Character, kind: str) -> bool:
    if kind == PARRY:
        return in_hand(hero) is not None
    return kind != SHIELD or SHIELD in hero.values


def choose_defence(turn: Turn, target: Character, word: str | None, unseen: bool) -> str:
    """By default the sheet's own habit, or a dodge. Nobody defends against what they are not aware of."""
    aware = not unseen and turn.system.unable(target) is None
    if word is None:
        habit = target.text("defence", DODGE)
        return NONE if not aware else habit if _has_the_means(target, habit) else DODGE
    kind = choose(word, spellings(DEFENCES), N_("“{word}” is not a defence."))
    hint = _("Choose another --defence, or add --force and a --reason.")
    unaware = _("{name} is not aware of this attack.")
    turn.require(aware or kind == NONE, unaware.format(name=target.name), hint)
    lacking = _("{name} has no shield.") if kind == SHIELD else _("{name} holds no weapon to parry with.")
    turn.require(_has_the_means(target, kind), lacking.format(name=target.name), hint)
    return kind


def wards_off(turn: Turn, target: Character, defence: Defence, attack: RollMade) -> bool:
    if defence.kind == NONE:
        return False
    attribute, skill, rule = _TESTS[defence.kind]
    pool = pool_of(target, attribute, skill, Modifier("bonus", defence.bonus), magic=defence.magic)
    needed = 1 if defence.kind == DODGE else successes_of(attack)
    roll = roll_test(turn, target, pool, defence.against, "defence", rule, needed)
    with turn.following(roll):
        if roll.success:
            turn.tell(target, "dodged" if defence.kind == DODGE else "parried", other=attack.who)
            stances.earn_change(turn, target)
            if defence.kind == DODGE:
                gain_condition(turn, target, OFF_BALANCE, lasting=turn.setting(rules.TURN))
        elif defence.kind == PARRY and roll.total == 0:
            turn.tell(target, "may_break")
    return bool(roll.success)
