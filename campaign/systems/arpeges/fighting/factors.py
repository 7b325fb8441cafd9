"""The four factors of a melee attack, the kinds of attack that set them, and the totals (chapter 15)."""

from dataclasses import dataclass
from enum import StrEnum

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import spellings

MOST_FINESSE = 5
FULL_DEFENCE = 3
SURPRISED = -5
SIMULTANEOUS_UNDER = 3
DEFAULT_ADVERB = 3


class AttackKind(StrEnum):
    NORMALE = "normale"
    FORCEE = "forcee"
    RETENUE = "retenue"
    FEINTEE = "feintee"
    RAPIDE = "rapide"
    DEFENSIVE = "defensive"


# Tables 15.1 and 15.2.
KINDS = spellings(
    {
        AttackKind.NORMALE: "normale normal",
        AttackKind.FORCEE: "forcée précise forced charge",
        AttackKind.RETENUE: "retenue pulled",
        AttackKind.FEINTEE: "feintée feinte feint",
        AttackKind.RAPIDE: "rapide quick",
        AttackKind.DEFENSIVE: "défensive défense defence",
    }
)
ADVERBS = spellings({0: "pas not", 1: "peu slightly", 2: "assez fairly", 4: "très very", 5: "totale total"})


@dataclass(frozen=True)
class Factors:
    finesse: int = 0
    damage: int = 0
    speed: int = 0
    parry: int = 0
    pulled: bool = False
    """The damage factor is taken off the damage."""

    def __post_init__(self) -> None:
        if min(self.finesse, self.speed) < 0:
            raise Refused(_("Finesse and speed are never negative."), _("Give 0 or more."))
        if self.finesse > MOST_FINESSE:
            raise Refused(
                _("The Finesse factor cannot pass +{most}.").format(most=MOST_FINESSE),
                _("Give a lower --ff."),
            )

    def __add__(self, style: "Factors") -> "Factors":
        return Factors(
            min(MOST_FINESSE, self.finesse + style.finesse),
            self.damage + style.damage,
            self.speed + style.speed,
            self.parry,
            self.pulled,
        )

    @property
    def on_damage(self) -> int:
        return -self.damage if self.pulled else self.damage


def factors_of(kind: AttackKind, strength: int = DEFAULT_ADVERB, *, in_melee: bool = False) -> Factors:
    """In the chaos of a mêlée nobody has time for Finesse, so a charge is damage alone."""
    finesse = 0 if in_melee else strength
    return {
        AttackKind.NORMALE: Factors(),
        AttackKind.FORCEE: Factors(finesse, damage=strength),
        AttackKind.RETENUE: Factors(damage=strength, pulled=True),
        AttackKind.FEINTEE: Factors(finesse),
        AttackKind.RAPIDE: Factors(finesse, speed=strength),
        AttackKind.DEFENSIVE: Factors(parry=FULL_DEFENCE),
    }[kind]


def simultaneous(speed: int, other_speed: int) -> bool:
    return abs(speed - other_speed) < SIMULTANEOUS_UNDER
