"""Conditions: which give advantage or disadvantage, and which prevent acting."""

from typing import NamedTuple

from campaign.homebrew.bonuses import ATTACK, table
from campaign.mechanics.d20.sheet import DEX, FOR, UNCONSCIOUS
from projections.state import Character

POISONED, FRIGHTENED, BLINDED, PRONE = "poisoned", "frightened", "blinded", "prone"
RESTRAINED, GRAPPLED, INVISIBLE, INCAPACITATED = "restrained", "grappled", "invisible", "incapacitated"
PARALYSED, PETRIFIED, STUNNED = "paralysed", "petrified", "stunned"
GRAPPLER = "grappler"
SPELLINGS = {
    POISONED: "empoisonné empoisonnée",
    FRIGHTENED: "effrayé effrayée",
    BLINDED: "aveuglé aveuglée",
    PRONE: "à-terre",
    RESTRAINED: "entravé entravée",
    GRAPPLED: "agrippé agrippée",
    INVISIBLE: "",
    INCAPACITATED: "neutralisé neutralisée",
    PARALYSED: "paralyzed paralysé paralysée",
    PETRIFIED: "pétrifié pétrifiée",
    STUNNED: "étourdi étourdie",
    UNCONSCIOUS: "inconscient inconsciente",
    "charmed": "charmé charmée",
    "deafened": "assourdi assourdie",
}
_HELPLESS = (UNCONSCIOUS, PARALYSED, PETRIFIED, STUNNED)
ADVANTAGE, DISADVANTAGE = "advantage", "disadvantage"
CHECK, ON_ANOTHER = "test:check", "attack:another"
"""Kinds of test: an ability check, and an attack on anyone but one's grappler."""
BONUSES = table(
    {
        POISONED: {CHECK: DISADVANTAGE, ATTACK: DISADVANTAGE},
        FRIGHTENED: {CHECK: DISADVANTAGE, ATTACK: DISADVANTAGE},
        BLINDED: {ATTACK: DISADVANTAGE},
        PRONE: {ATTACK: DISADVANTAGE},
        RESTRAINED: {ATTACK: DISADVANTAGE, f"save:{DEX}": DISADVANTAGE},
        GRAPPLED: {ON_ANOTHER: DISADVANTAGE},
        INVISIBLE: {ATTACK: ADVANTAGE},
    }
)


class Edge(NamedTuple):
    """One reason for advantage or disadvantage."""

    way: str
    source: str = ""
    """Empty when the command itself says so."""
    holder: str = ""
    """The id of whoever has the condition."""
    secret: bool = False


def _edges(way: str, hero: Character, *names: str) -> list[Edge]:
    return [
        Edge(way, name, hero.id, hero.conditions[name].secret) for name in names if name in hero.conditions
    ]


def _first(hero: Character, *names: str) -> str | None:
    return next((name for name in names if name in hero.conditions), None)


def unable(hero: Character) -> str | None:
    return _first(hero, *_HELPLESS, INCAPACITATED)


def fails_save(hero: Character, ability: str) -> str | None:
    return _first(hero, *_HELPLESS) if ability in (FOR, DEX) else None


def is_hit_critically(target: Character, *, ranged: bool) -> bool:
    return not ranged and _first(target, PARALYSED, UNCONSCIOUS) is not None


def on_target(target: Character, *, ranged: bool) -> list[Edge]:
    return [
        *_edges(ADVANTAGE, target, BLINDED, RESTRAINED, *_HELPLESS),
        *_edges(DISADVANTAGE if ranged else ADVANTAGE, target, PRONE),
        *_edges(DISADVANTAGE, target, INVISIBLE),
    ]
