"""The tables of character creation (chapter 8). An answer is 1 to 4, the book's i to iv."""

from collections.abc import Sequence

from campaign.language.words import spellings
from campaign.systems.arpeges.character.attributes import AG, CP, IG, IT, MN, PR, PU, RS, Attribute

TWINS = ((CP, AG), (IT, IG), (PU, RS), (MN, PR))
"""The Attributes that grow together. The other tables of this file follow this order."""
TWIN_WORDS = spellings({0: "physique physical", 1: "mental", 2: "capacité capacity", 3: "contrôle control"})
ANSWERS = spellings({1: "i 1", 2: "ii 2", 3: "iii 3", 4: "iv 4"})
WITHOUT_DICE = (3, 0, -1, -2)

# Guerrier/Mage, Guerrier/Barde, Barde/Mage, Acrobate/Guerrier, Mage/Acrobate, Barde/Acrobate.
GRID = ("GDCN", "GDGD", "NCDG", "CNDG", "DGGD", "DGNC")
# Table 8.1.
_WORTH = {"G": (2, 1, -1, -2), "D": (-2, -1, 1, 2), "C": (1, 2, 2, 1), "N": (-1, 0, 0, -1)}

# What the starting skills begin at before their field is taken off, and how many a character has of each.
TRADE, HOBBY, TALENT = 20, 15, 10
STARTING_SKILLS = {TRADE: 1, HOBBY: 2, TALENT: 4}
SPECIALITIES = {TRADE: 4, HOBBY: 2, TALENT: 0}


def leanings(answers: Sequence[int]) -> list[int]:
    """The total of each column, from the six comparisons of archetypes."""
    rows = [[_WORTH[letter][answer - 1] for letter in row] for row, answer in zip(GRID, answers, strict=True)]
    return [sum(column) for column in zip(*rows, strict=True)]


def allotted(sums: Sequence[int], totals: Sequence[int]) -> list[int]:
    """The best sum goes to the column with the highest total; of two equal columns, to the first."""
    favourites = sorted(range(len(totals)), key=lambda column: -totals[column])
    best_first = sorted(sums, reverse=True)
    return [best_first[favourites.index(column)] for column in range(len(totals))]


def split(total: int, answer: int) -> tuple[int, int]:
    """Table 8.2: answers i and iv give the widest gap allowed, 3 or 2; ii and iii the narrowest."""
    gap = total % 2 + (2 if answer in (1, 4) else 0)
    high, low = (total + gap) // 2, (total - gap) // 2
    return (high, low) if answer <= 2 else (low, high)


def attributes(sums: Sequence[int], qualities: Sequence[int]) -> dict[Attribute, int]:
    return {
        attribute: value
        for twins, total, answer in zip(TWINS, sums, qualities, strict=True)
        for attribute, value in zip(twins, split(total, answer), strict=True)
    }
