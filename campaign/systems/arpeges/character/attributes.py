"""The eight Attributes (chapter 2), their sixteen pairs, and race adjustments (chapter 18)."""

from collections.abc import Mapping
from enum import StrEnum

from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings


class Attribute(StrEnum):
    CP = "cp"
    AG = "ag"
    IT = "it"
    IG = "ig"
    PU = "pu"
    RS = "rs"
    MN = "mn"
    PR = "pr"


CP, AG, IT, IG, PU, RS, MN, PR = Attribute
CHARACTERISTICS = (CP, AG, IT, IG)
MEANS = (PU, RS, MN, PR)

Pair = tuple[Attribute, Attribute]
"""A Characteristic and a Means."""

CONSTITUTION: Pair = (CP, RS)
WILL: Pair = (IT, RS)
CONCENTRATION: Pair = (IG, RS)
CARE: Pair = (IG, PR)
REACTION: Pair = (AG, RS)
DEXTERITY: Pair = (AG, PR)

NAMES = {
    CP: "Corps body",
    AG: "Agilité agility",
    IT: "Intuition",
    IG: "Intelligence",
    PU: "Puissance power",
    RS: "Résistance",
    MN: "Manœuvre maneuver",
    PR: "Précision",
}
ATTRIBUTE_WORDS = spellings({attribute: f"{attribute} {names}" for attribute, names in NAMES.items()})

# Table 2.1, and the volonté of chapter 9.
PAIR_WORDS: dict[str, Pair] = spellings(
    {
        (CP, PU): "force strength",
        (CP, RS): "constitution",
        (CP, MN): "combat",
        (CP, PR): "perception",
        (AG, PU): "rapidité speed",
        (AG, RS): "réaction",
        (AG, MN): "acrobatie acrobatics",
        (AG, PR): "dextérité dexterity",
        (IT, PU): "foi faith",
        (IT, RS): "moral morale volonté will",
        (IT, MN): "charisme charisma",
        (IT, PR): "sixième-sens sixth-sense",
        (IG, PU): "mémoire memory",
        (IG, RS): "concentration",
        (IG, MN): "analyse analysis",
        (IG, PR): "attention",
    }
)


def seen_from(reference: Mapping[Attribute, int], race: Mapping[Attribute, int]) -> dict[Attribute, int]:
    """A race's adjustments once another race has become the one with zero everywhere."""
    shifted = {attribute: race.get(attribute, 0) - reference.get(attribute, 0) for attribute in Attribute}
    return {attribute: bonus for attribute, bonus in shifted.items() if bonus}


def read_attribute(word: str) -> Attribute:
    return choose(word, ATTRIBUTE_WORDS, N_("“{word}” is not an Attribute."))


def read_pair(typed: str) -> Pair:
    """`cp+mn`, or a word of table 2.1."""
    if "+" not in typed:
        return choose(typed, PAIR_WORDS, N_("“{word}” is not a pair of Attributes."))
    match sorted(map(read_attribute, typed.split("+")), key=MEANS.__contains__):
        case [characteristic, means] if characteristic in CHARACTERISTICS and means in MEANS:
            return characteristic, means
    raise Refused(
        _("A roll takes one Characteristic and one Means."),
        _("Give one of Cp, Ag, It and Ig, and one of Pu, Rs, Mn and Pr."),
    )
