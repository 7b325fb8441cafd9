"""A level: two Attributes and a skill, with all that adds to them before the dice (chapters 2 to 6)."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.language.words import find
from campaign.mechanics.conditions import modifier_of
from campaign.sheet.traits import read_traits
from campaign.systems.arpeges.actions import tools
from campaign.systems.arpeges.character.attributes import MEANS, PAIR_WORDS, Attribute, Pair, read_pair
from campaign.systems.arpeges.character.experience import level_of
from campaign.systems.arpeges.character.sheet import DAZED, PAIN
from campaign.systems.arpeges.fighting.weapons import TABLE, carried
from events.values import Modifier
from projections.state import Character

DAZED_FROM, INTENT = "dazed_from", "intent"
"""Memos."""


class Level(NamedTuple):
    subjects: tuple[str, ...] = ()
    """The Attributes and the skill, which earn the roll's px."""
    modifiers: tuple[Modifier, ...] = ()

    @property
    def total(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def plus(self, *others: Modifier, **values: int) -> "Level":
        named = (Modifier(source, value) for source, value in values.items() if value)
        return Level(self.subjects, (*self.modifiers, *others, *named))


def bare(hero: Character, attributes: Sequence[Attribute], skill: str | None = None) -> Level:
    """Attributes alone, as the rolls of health take them. The table's own conditions may name `skill`."""
    keys = tuple(attribute.value for attribute in attributes)
    return Level(
        keys, tuple(Modifier(key, hero.attributes[key], hero.is_secret_attribute(key)) for key in keys)
    ).plus(*bonuses.modifiers(hero, *keys, skill))


def with_race(hero: Character, attributes: Sequence[Attribute], skill: str | None = None) -> Level:
    keys = [f"race:{each}" for each in attributes]
    race = Modifier("race", sum(map(hero.number, keys)), any(map(hero.is_secret_value, keys)))
    return bare(hero, attributes, skill).plus(race)


def pain(hero: Character) -> Modifier:
    return Modifier(PAIN, -hero.points(PAIN))


def for_action(
    turn: Turn, hero: Character, attributes: Sequence[Attribute], skill: str | None, using: Sequence[str] = ()
) -> Level:
    level = with_race(hero, attributes, skill)
    own = {key: hero.attributes[key] + hero.number(f"race:{key}") for key in level.subjects}
    if skill:
        own[skill] = level_of(turn, hero, skill)
        learnt = Modifier(skill, own[skill], hero.is_secret_skill(skill))
        level = Level((*level.subjects, skill), (*level.modifiers, learnt))
    dazed = modifier_of(hero, DAZED, -1) if turn.now >= hero.memo(DAZED_FROM) else []
    return level.plus(*tools.modifiers(hero, using, own), pain(hero), *dazed).plus(
        change_of_mind=-_changes_of_mind(turn, hero)
    )


class _Declared(msgspec.Struct):
    """What any action needs of the round's declaration."""

    at: int = 0
    changes: int = 0


def _changes_of_mind(turn: Turn, hero: Character) -> int:
    """Each costs a point on all the actions of that round. The first edition took it from blows alone."""
    if not (turn.state.fight and INTENT in hero.memos and turn.typed_since(2)):
        return 0
    declared = msgspec.json.decode(str(hero.memos[INTENT]), type=_Declared)
    return declared.changes if declared.at == turn.now else 0


def named(turn: Turn, hero: Character, words: Sequence[str], using: Sequence[str] = ()) -> Level:
    """From what was typed: `cp mn Épée`, `force`, or a skill alone, which brings its usual pair."""
    traits = read_traits(turn, _spelt_out(turn, words))
    attributes: Sequence[Attribute] = sorted(map(Attribute, traits.attributes), key=MEANS.__contains__)
    if len(traits.skills) > 1:
        raise Refused(_("A roll takes one skill."), _("Leave one out, or count it with --bonus."))
    skill = next(iter(traits.skills), None)
    if len(attributes) > 2 or len(set(attributes)) < len(attributes):
        raise Refused(
            _("A roll takes two different Attributes at most."),
            _("Leave one out, or count it with --bonus."),
        )
    if len(attributes) == 2 and (attributes[0] in MEANS) == (attributes[1] in MEANS):
        turn.notices.append(
            _("The book pairs one of Cp, Ag, It and Ig with one of Pu, Rs, Mn and Pr. Both were counted.")
        )
    if skill and not attributes:
        attributes = _usual_pair(hero, skill) or ()
        if not attributes:
            advice = _('No Attributes were counted. Name them, or `set {name} "pair:{skill}=ag+mn"`.')
            turn.notices.append(advice.format(name=hero.name, skill=skill))
    return for_action(turn, hero, attributes, skill, using)


def _spelt_out(turn: Turn, words: Sequence[str]) -> Sequence[str]:
    """A word of table 2.1 stands for its pair, unless a skill's name begins there."""
    pair = find(words[0], PAIR_WORDS) if words else None
    beginnings = (" ".join(words[: length + 1]) for length in range(len(words)))
    if pair is None or any(turn.system.find_skill(turn.state, phrase) for phrase in beginnings):
        return words
    return (*PAIR_WORDS[pair], *words[1:])


def _usual_pair(hero: Character, skill: str) -> Pair | None:
    if written := hero.text(f"pair:{skill}") or find(skill, PAIR_WORDS):
        return read_pair(written)
    weapons = (*carried(hero).values(), *TABLE.values())
    return next((weapon.attributes for weapon in weapons if find(skill, (weapon.skill, weapon.name))), None)
