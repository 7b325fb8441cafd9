"""The test: a pool of d6, in which each die that reaches the difficulty is a success."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from campaign.engine.rules import Rule
from campaign.engine.throw import Throw
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.mechanics import pledges
from campaign.sheet import changes
from campaign.sheet.traits import read_difficulty, read_traits
from campaign.systems.potter import rules
from campaign.systems.potter.traits import HEART, MAGIC, METABOLISM, USUAL_ATTRIBUTES
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

EASY, NORMAL, HARD, VERY_HARD = 3, 4, 5, 6
DIFFICULTIES = {
    EASY: "facile très-facile easy",
    NORMAL: "normale normal",
    HARD: "difficile hard",
    VERY_HARD: "très-difficile very-hard",
}
MAGIC_COSTS = (0, 2, 4, 8, 16)
"""In magic points, for each number of extra dice."""
EXTRA_DICE = "extra_dice"


class DicePool(NamedTuple):
    """Each modifier is a number of dice."""

    attribute: str
    skill: str | None
    modifiers: tuple[Modifier, ...]
    magic: int = 0
    """The dice that magic buys. They come after the minimum of one, so that none is paid for in vain."""

    @property
    def parts(self) -> tuple[Modifier, ...]:
        lacking = max(0, 1 - sum(modifier.value for modifier in self.modifiers))
        return (*self.modifiers, Modifier("minimum", lacking), Modifier(MAGIC, self.magic))

    @property
    def size(self) -> int:
        return sum(part.value for part in self.parts)


class Cast(NamedTuple):
    """Dice that are on the table, and not yet judged."""

    hero: Character
    pool: DicePool
    throw: Throw
    faces: tuple[int, ...] = ()
    """Empty when only the successes, or the outcome, were noted."""
    successes: int = 0


def difficulty(text: str | None, default: int = NORMAL) -> int:
    return within(read_difficulty(text, DIFFICULTIES, default), EASY, VERY_HARD)


def count_successes(faces: Iterable[int], against: int) -> int:
    return sum(face >= against for face in faces)


def best_of(hero: Character, attributes: Sequence[str]) -> str:
    if not attributes:
        raise Refused(_("This test needs an attribute."), _("Name tête, cœur, bras, mains or jambes."))
    return max(attributes, key=hero.attributes.__getitem__)


def pool_of(
    hero: Character, attribute: str, skill: str | None, *more: Modifier, magic: int = 0, kind: str = ""
) -> DicePool:
    """Attribute + skill, less a die for each wound and each burn."""
    if not 0 <= magic < len(MAGIC_COSTS):
        raise Refused(_("Magic buys at most 4 dice."), _("They cost 2, 4, 8 or 16 points."))
    own = [Modifier(attribute, hero.attributes[attribute], hero.is_secret_attribute(attribute))]
    if skill:
        own.append(Modifier(skill, hero.skills.get(skill, 0), hero.is_secret_skill(skill)))
    own += bonuses.modifiers(hero, attribute, skill, kind)
    wounds = [(wound.severity, wound.secret) for wound in hero.wounds.values()]
    lost = (Modifier(harm, -wounds.count((harm, secret)), secret) for harm, secret in dict.fromkeys(wounds))
    return DicePool(attribute, skill, (*own, *more, *lost), magic)


def read_pair(turn: Turn, words: Sequence[str]) -> tuple[str | None, str | None]:
    """The attribute and the skill that were typed, either of which may be missing."""
    attributes, skills = read_traits(turn, words)
    if len(attributes) > 1 or len(skills) > 1:
        raise Refused(_("A test takes one attribute and one skill."), _("Write it like `bras Lancer`."))
    return next(iter(attributes), None), next(iter(skills), None)


def named_pool(
    turn: Turn, hero: Character, words: Sequence[str], *more: Modifier, magic: int = 0
) -> DicePool:
    attribute, skill = read_pair(turn, words)
    attribute = attribute or best_of(hero, USUAL_ATTRIBUTES.get(skill or "", ()))
    return pool_of(hero, attribute, skill, *more, magic=magic)


def cast(turn: Turn, hero: Character, pool: DicePool, against: int, purpose: str) -> Cast:
    if pool.magic:
        changes.spend(turn, hero, MAGIC, MAGIC_COSTS[pool.magic], use=EXTRA_DICE, rule=rules.MAGIC)
    traits = (pool.attribute, pool.skill) if pool.skill else (pool.attribute,)
    throw = turn.throw(hero, purpose, test=True, against=against, traits=traits)
    if throw.outcome is not None:
        return Cast(hero, pool, throw)
    if (stated := throw.stated_total(0, pool.size)) is not None:
        return Cast(hero, pool, throw, (), stated)
    faces = throw.faces(pool.size, 6)
    return Cast(hero, pool, throw, faces, count_successes(faces, against))


def roll_test(
    turn: Turn, hero: Character, pool: DicePool, against: int, purpose: str, rule: Rule, needed: int = 1
) -> RollMade:
    if pledged := pledges.redeem(turn, hero):
        pool = pool._replace(magic=MAGIC_COSTS.index(pledged[1]))
    dice = cast(turn, hero, pool, against, purpose)
    grade = f"needed:{needed}" if needed > 1 else ""
    return dice.throw.close(
        dice.successes, dice.successes >= needed, rule=rule, modifiers=pool.parts, grade=grade
    )


def successes_of(roll: RollMade) -> int:
    """A success that was only stated, or that the GM pinned, is a bare one."""
    return max(1, roll.total or 0) if roll.success else 0


def endure(
    turn: Turn, hero: Character, against: int, purpose: str, rule: Rule, needed: int = 1, magic: int = 0
) -> RollMade:
    """Cœur + Métabolisme, the test of all that befalls the body."""
    return roll_test(
        turn, hero, pool_of(hero, HEART, METABOLISM, magic=magic), against, purpose, rule, needed
    )
