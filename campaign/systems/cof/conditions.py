"""Conditions: what each does to the die, to attack and to DEF."""

from campaign.commands import effects
from campaign.engine.lengths import rounds
from campaign.engine.turn import Turn
from campaign.homebrew.bonuses import ATTACK, table
from campaign.mechanics.conditions import gain_condition
from campaign.mechanics.d20.rolls import D20
from campaign.mechanics.d20.sheet import UNCONSCIOUS
from campaign.systems.cof import rules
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
AT_RANGE, DEFENCE, INITIATIVE = "attack:ranged", "defence", "initiative"
BONUSES = table(
    {
        BLINDED: {ATTACK: -5, AT_RANGE: -5, DEFENCE: -5, INITIATIVE: -5},
        PRONE: {ATTACK: -5, DEFENCE: -5},
        STUNNED: {DEFENCE: -5},
        SURPRISED: {DEFENCE: -5},
    }
)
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


def surprise(turn: Turn, hero: Character) -> None:
    gain_condition(turn, hero, SURPRISED, lasting=rounds(turn, 1), rule=rules.CONDITIONS)


class Effect(effects.Effect, frozen=True):
    def apply(self, turn: Turn, hero: Character, name: str) -> None:
        if name == SURPRISED and self.duration is None:
            surprise(turn, hero)
        else:
            effects.Effect.apply(self, turn, hero, name)
