"""Conditions: what each does to the die, to attack and to DEF."""

from campaign.commands import effects
from campaign.engine.lengths import rounds
from campaign.engine.turn import Turn
from campaign.mechanics.conditions import gain_condition, modifier_of
from campaign.mechanics.d20.rolls import D20
from campaign.mechanics.d20.sheet import UNCONSCIOUS
from campaign.systems.cof import rules
from events.values import Modifier
from projections.state import Character

WEAKENED, IMMOBILISED, BLINDED, PRONE = "affaibli", "immobilisé", "aveuglé", "renversé"
STUNNED, SURPRISED, PARALYSED, SLOWED = "étourdi", "surpris", "paralysé", "ralenti"
SPELLINGS = {
    WEAKENED: "affaiblie weakened",
    IMMOBILISED: "immobilisée immobilised immobilized",
    BLINDED: "aveuglée aveugler blinded blind",
    PRONE: "renversée renverser faire-chuter prone",
    STUNNED: "étourdie stunned",
    SURPRISED: "surprise surprised",
    PARALYSED: "paralysée paralysed paralyzed",
    SLOWED: "ralentie slowed",
    UNCONSCIOUS: "inconscient inconsciente",
}
PENALTY, BLIND_SHOT = -5, -10
_WEAK_DIE = 12


def unable(hero: Character) -> str | None:
    return next(
        (name for name in (UNCONSCIOUS, PARALYSED, STUNNED, SURPRISED) if name in hero.conditions), None
    )


def _weaknesses(hero: Character) -> list[str]:
    return [name for name in (WEAKENED, IMMOBILISED) if name in hero.conditions]


def die_of(hero: Character) -> int:
    return _WEAK_DIE if _weaknesses(hero) else D20


def tell_weakness(turn: Turn, hero: Character) -> None:
    """Say why the die is not a d20, to those who may know."""
    for name in _weaknesses(hero):
        with turn.keeping_secret(hero.conditions[name].secret):
            turn.tell(hero, "weak_die", rules.CONDITIONS, sides=_WEAK_DIE, source=name)


def on_attack(hero: Character, *, ranged: bool) -> list[Modifier]:
    return modifier_of(hero, BLINDED, BLIND_SHOT if ranged else PENALTY) + modifier_of(hero, PRONE, PENALTY)


def on_defence(hero: Character) -> list[Modifier]:
    lowering = (BLINDED, PRONE, STUNNED, SURPRISED)
    return [each for name in lowering for each in modifier_of(hero, name, PENALTY)]


def surprise(turn: Turn, hero: Character) -> None:
    gain_condition(turn, hero, SURPRISED, lasting=rounds(turn, 1), rule=rules.CONDITIONS)


class Effect(effects.Effect, frozen=True):
    def apply(self, turn: Turn, hero: Character, name: str) -> None:
        if name == SURPRISED and self.duration is None:
            surprise(turn, hero)
        else:
            effects.Effect.apply(self, turn, hero, name)
