"""Reading what a command names: attributes, skills, weapons, difficulties. And who may act."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.abbreviations import in_full
from campaign.language.i18n import N_, _
from campaign.language.names import clean_name
from campaign.language.words import as_number, choose, find, normalise, spellings, unknown, within
from events.base import Facts
from projections.state import Character, State

WIELDS = "wields"
_LONGEST_SKILL = 5
"""In words: a skill's name needs no quotes."""


class Traits(NamedTuple):
    attributes: tuple[str, ...]
    skills: tuple[str, ...]


@lru_cache(maxsize=256)
def _attribute_alone(system: System, word: str) -> Traits | None:
    """The usual test of a rule on the clock, which reads it at each firing."""
    found = find(word, system.attribute_spellings)
    return Traits((system.attribute_spellings[found],), ()) if found and "+" not in word else None


def read_traits(turn: Turn, words: Sequence[str]) -> Traits:
    system, attributes, skills = turn.system, [], []
    if len(words) == 1 and (alone := _attribute_alone(system, words[0])):
        return alone
    words = [part for word in words for part in word.split("+") if part.strip()]
    while words:
        for length in range(min(len(words), _LONGEST_SKILL), 0, -1):
            phrase = " ".join(words[:length])
            if length == 1 and (attribute := find(phrase, system.attribute_spellings)):
                attributes.append(system.attribute_spellings[attribute])
                break
            if skill := system.find_skill(turn.state, phrase):
                skills.append(skill)
                break
        else:
            skills.append(read_skill(turn, words[0], also=tuple(system.attribute_spellings)))
        words = words[length:]
    return Traits(tuple(attributes), tuple(skills))


def read_skill(turn: Turn, word: str, also: Sequence[str] = ()) -> str:
    family, colon, name = word.partition(":")
    if colon and normalise(family) in ("skill", "competence"):
        return turn.system.find_skill(turn.state, name) or clean_name(name)
    if skill := turn.system.find_skill(turn.state, word):
        return skill
    hint = _("A new skill is introduced as skill:{word}.").format(word=word)
    known = (*turn.system.known_skills(turn.state), *also)
    raise unknown(word, known, _("“{word}” is not an attribute or a skill of this campaign."), hint)


def weapons_of(hero: Character) -> Facts:
    """The one in hand first, then as they were given."""
    weapons = hero.family("weapon")
    held = find(hero.text(WIELDS), weapons) if WIELDS in hero.values else None
    return {held: weapons[held]} | weapons if held else weapons


def read_weapon(hero: Character, word: str | None) -> str | None:
    """The name of one of a character's weapons: the first by default, None if they have none."""
    weapons = weapons_of(hero)
    if word is None:
        return next(iter(weapons), None)
    if found := find(word, weapons):
        return found
    hint = _("Give it with `set {name} weapon:{word}=…`.").format(name=hero.name, word=word)
    raise unknown(word, weapons, _("There is no weapon called “{word}” on that sheet."), hint)


def weapon_in_full(state: State, who: str, word: str | None, others: Iterable[str]) -> str | None:
    """`who` is bound. `others` are the game's words for weapons that are on no sheet."""
    hero = state.characters.get(who)
    return word if word is None or hero is None else in_full(word, hero.family("weapon"), others)


def read_difficulty(text: str | None, words: Mapping[int, str], default: int) -> int:
    """A number, or one of the book's words. `words` gives the spellings of each difficulty."""
    if text is None:
        return default
    typed = as_number(text)
    if typed is not None:
        return within(typed, -1000, 1000)
    return choose(text, spellings(words), N_("“{word}” is not a difficulty."))


def must_be_alive(turn: Turn, hero: Character) -> None:
    if not hero.alive and not turn.force:
        raise Refused(
            _("{name} is dead.").format(name=hero.name),
            _("Undo the death, or bring them back with `set {name} health=wounded`.").format(name=hero.name),
        )


def must_be_present(turn: Turn, hero: Character) -> None:
    must_be_alive(turn, hero)
    if hero.away and not turn.force:
        raise Refused(
            _("{name} is away.").format(name=hero.name),
            _("Bring them back with `set {name} away=no`.").format(name=hero.name),
        )


def must_be_able(turn: Turn, hero: Character) -> None:
    if turn.force:
        return
    must_be_present(turn, hero)
    if why := turn.system.unable(hero):
        raise Refused(
            _("{name} cannot act: {why}.").format(name=hero.name, why=turn.system.label(why)),
            _("Pass over the rule with --force and a --reason."),
        )
