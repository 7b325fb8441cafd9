"""Proficiency: the bonus, the eighteen skills, tools and languages."""

from collections.abc import Iterator

from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import as_number, find
from campaign.mechanics.d20.sheet import CHA, DEX, FOR, INT, SAG, level_of
from campaign.sheet import changes
from campaign.sheet.fields import means_nothing
from campaign.systems.dagger.sheet import RATING, flag_of
from events.values import Modifier
from projections.state import Character, State

MEDICINE = "Médecine"
_SKILLS = {
    "Acrobaties": (DEX, "acrobatics acrobatie"),
    "Arcanes": (INT, "arcana"),
    "Athlétisme": (FOR, "athletics"),
    "Discrétion": (DEX, "stealth"),
    "Dressage": (SAG, "animal-handling"),
    "Escamotage": (DEX, "sleight-of-hand"),
    "Histoire": (INT, "history"),
    "Intimidation": (CHA, ""),
    "Intuition": (SAG, "insight"),
    "Investigation": (INT, ""),
    MEDICINE: (SAG, "medicine"),
    "Nature": (INT, ""),
    "Perception": (SAG, ""),
    "Persuasion": (CHA, ""),
    "Religion": (INT, ""),
    "Représentation": (CHA, "performance"),
    "Survie": (SAG, "survival"),
    "Tromperie": (CHA, "deception"),
}
ABILITY_OF = {skill: ability for skill, (ability, _others) in _SKILLS.items()}
SKILLS = {skill: others for skill, (_ability, others) in _SKILLS.items()}

PROFICIENT, EXPERT = 1, 2
HALF, TOOL, LANGUAGE, UNTRAINED = "half", "tool", "language", "untrained"
"""Families of the sheet's values. A skill's level is a whole number, so half proficiency is one of them."""
FAMILIES = {TOOL: "tool outil outils", LANGUAGE: "language langue"}
_HALVES = ("0.5", "0,5", ".5", "1/2", "½", "half", "demi")


def bonus_of(hero: Character) -> int:
    """By challenge rating if the sheet has one, and else by level."""
    rating = hero.values.get(RATING, level_of(hero))
    return 2 + (max(1, rating) - 1) // 4 if isinstance(rating, int) else 2


def if_proficient(hero: Character, key: str) -> Modifier:
    """For a value such as `save:con` or `tool:Forge`."""
    return Modifier("proficiency", bonus_of(hero) if key in hero.values else 0, hero.is_secret_value(key))


def in_skill(hero: Character, skill: str) -> Modifier:
    if level := hero.skills.get(skill):
        source = "expertise" if level == EXPERT else "proficiency"
        return Modifier(source, bonus_of(hero) * level, hero.is_secret_skill(skill))
    whole = if_proficient(hero, f"{HALF}:{skill}")
    return Modifier(HALF, whole.value // 2, whole.secret)


def write_skill(turn: Turn, hero: Character, skill: str, text: str) -> None:
    half = text.lower() in _HALVES
    level = 0 if half or means_nothing(text) else as_number(text)
    if level not in (0, PROFICIENT, EXPERT):
        raise Refused(
            _("“{text}” is not a degree of proficiency.").format(text=text[:40]),
            _("Give 1 for proficient, 2 for expert, 0.5 for half, or 0."),
        )
    changes.set_skill(turn, hero, skill, level or None)
    changes.set_value(turn, hero, f"{HALF}:{skill}", "yes" if half else None)


def known(state: State, family: str) -> Iterator[str]:
    """The names that any sheet has in a family."""
    return (name for hero in state.characters.values() for name in hero.family(family))


def key_of(state: State, family: str, name: str) -> str:
    return f"{family}:{find(name, known(state, family)) or clean_name(name)}"


def _listed(family: str, others: str) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        changes.set_value(turn, hero, key_of(turn.state, family, given.name), flag_of(given.text))

    return Field(family, write, others, family=True)


def _half(turn: Turn, hero: Character, given: Given) -> None:
    skill = turn.system.find_skill(turn.state, given.name) or clean_name(given.name)
    changes.set_value(turn, hero, f"{HALF}:{skill}", flag_of(given.text))


FIELDS = (
    *(_listed(family, others) for family, others in FAMILIES.items()),
    _listed(UNTRAINED, "sans-maîtrise"),
    Field(HALF, _half, "demi", family=True),
)
