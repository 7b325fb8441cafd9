"""The three stances, being outnumbered, and the difficulty of a blow that follows from them."""

from campaign.engine.command import Command
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings
from campaign.mechanics.fights import is_fighting
from campaign.sheet import changes
from campaign.sheet.traits import must_be_able
from campaign.systems.potter import rules
from campaign.systems.potter.testing import EASY, HARD, NORMAL
from events.values import Modifier
from projections.state import Character

STANCE, OUTNUMBERED = "stance", "outnumbered"
OFFENSIVE, PLAIN, DEFENSIVE = "offensive", "normal", "defensive"
_SPELLINGS = spellings(
    {OFFENSIVE: "offensive offensif", PLAIN: "normal normale none aucune", DEFENSIVE: "defensive défensif"}
)
_ATTACK_DICE = {OFFENSIVE: 1, PLAIN: 0, DEFENSIVE: -1}
_HIT_ON = {OFFENSIVE: EASY, PLAIN: NORMAL, DEFENSIVE: HARD}
_HELD, _EARNED = "stance_held", "stance_earned"
"""Memos of a fight: the stance cannot change in this round; a roll has succeeded in this round."""


def read_stance(word: str) -> str | None:
    """As it is stored: the normal stance is no value at all."""
    stance = choose(word, _SPELLINGS, N_("“{word}” is not a stance."))
    return None if stance == PLAIN else stance


def stance_dice(hero: Character) -> Modifier:
    stance = hero.text(STANCE, PLAIN)
    return Modifier(stance, _ATTACK_DICE[stance], hero.is_secret_value(STANCE))


def to_hit(target: Character, *, alone: bool, surrounded: bool) -> tuple[int, Rule]:
    """`alone`: the attacker is outnumbered. `surrounded`: the target is."""
    if alone or surrounded:
        return HARD if alone else EASY, rules.OUTNUMBERED
    stance = target.text(STANCE, PLAIN)
    return _HIT_ON[stance], rules.ATTACK if stance == PLAIN else rules.STANCES


def adopt(turn: Turn, hero: Character, word: str) -> None:
    stance = read_stance(word)
    turn.require(
        stance == hero.values.get(STANCE) or _HELD not in hero.memos,
        _("{name} cannot change stance in this round.").format(name=hero.name),
        _("See `rule stances`, or write it with `set {name} stance=…`.").format(name=hero.name),
    )
    changes.set_value(turn, hero, STANCE, stance, rule=rules.STANCES)


def hold(turn: Turn, hero: Character) -> None:
    """Whoever has attacked in a stance keeps it for the rest of the round."""
    if is_fighting(turn.state, hero):
        changes.set_memo(turn, hero, _HELD, 1)


def earn_change(turn: Turn, hero: Character) -> None:
    if is_fighting(turn.state, hero):
        changes.set_memo(turn, hero, _EARNED, 1)


def new_round(turn: Turn, hero: Character) -> None:
    when = turn.setting(rules.STANCE_CHANGES)
    may_change = when == "free" or (when == "earned" and _EARNED in hero.memos)
    changes.set_memo(turn, hero, _HELD, None if may_change else 1)
    changes.set_memo(turn, hero, _EARNED, None)


def release(turn: Turn, hero: Character) -> None:
    changes.set_memo(turn, hero, _HELD, None)
    changes.set_memo(turn, hero, _EARNED, None)


class Stance(Command, frozen=True):
    who: str
    stance: str

    def decide(self, turn: Turn) -> None:
        heroes = turn.many(self.who)
        for hero in [each for each in heroes if each.alive] or heroes:
            must_be_able(turn, hero)
            adopt(turn, hero, self.stance)
