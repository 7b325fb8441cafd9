"""The book's three tables: difficulties, the ability of an action, and the two of an opposed test."""

from collections.abc import Mapping

from campaign.language.words import spellings
from campaign.mechanics.d20.sheet import CHA, CON, DEX, FOR, INT, SAG

DIFFICULTIES = {
    5: "facile easy",
    10: "moyenne moyen average medium normal",
    15: "difficile hard",
    20: "très-difficile very-hard",
    25: "extrêmement-difficile extremely-hard",
    30: "pratiquement-impossible nearly-impossible",
}

Actions = Mapping[str, tuple[str, ...]]
"""The abilities that may serve for an action that the book names. The character's best is taken."""

_UNOPPOSED: Actions = spellings(
    {
        (DEX,): "acrobatie crocheter désamorcer-un-piège désamorcer escalade sauter "
        "acrobatics pick-a-lock disarm-a-trap climb jump",
        (CHA,): "baratiner fast-talk",
        (INT,): "connaissance chercher-un-piège knowledge search",
        (SAG,): "détecter-un-piège détecter-une-embuscade détecter notice",
        (FOR, CHA): "intimider intimidate",
        (CON,): "retenir-son-souffle hold-breath",
    }
)
_OPPOSED = spellings(
    {
        (FOR, FOR): "bras-de-fer immobiliser arm-wrestling pin",
        (CHA, CHA): "convaincre convince",
        (CON, CON): "course-à-pied endurance",
        (DEX, DEX): "sprint ligoter tie-up",
        (INT, INT): "jouer-aux-cartes cartes cards",
        (CHA, INT): "mentir bluffer lie bluff",
        (DEX, SAG): "passer-inaperçu se-cacher se-déplacer-en-silence hide sneak",
    }
)
ACTING: Actions = {**_UNOPPOSED, **{action: pair[:1] for action, pair in _OPPOSED.items()}}
RESISTING: Actions = {**_UNOPPOSED, **{action: pair[1:] for action, pair in _OPPOSED.items()}}
