"""Tests: 3d6 + attribute + skill, doubles and triples, and the marks that they earn."""

from collections.abc import Sequence

from msgspec import Struct

from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.homebrew.book import ALL
from campaign.language.i18n import _
from campaign.mechanics import bonus_dice, pledges
from campaign.sheet import changes
from campaign.sheet.traits import read_traits
from campaign.systems.flags import rules
from campaign.systems.flags.narrativium import TAKE_TEN, faces_of, pay, throw_dice
from campaign.systems.flags.sheet import AG, ER, HA, SPECIALIST, is_academic
from events.base import Event
from events.character import RollMade
from events.values import Modifier
from projections.state import Character

NORMAL = 10
DIFFICULTIES = {
    3: "facile easy",
    6: "aisé aisée simple",
    NORMAL: "normal normale",
    14: "malaisé malaisée tricky",
    20: "difficile hard",
}
UNSCHOOLED = -3
DRUNK = "drunk"
CRITICAL, FUMBLE = "critical", "fumble"
MARK_RANK = "mark:"
"""Memos: the order in which the marks were earned, over all the sheets."""

_BONUSES = bonuses.table(
    {
        "hit:legs": {AG: -1},
        "hit:arms": {HA: -1},
        "hit:torso": {ALL: -1},
        "hit:head": {ALL: -2},
        DRUNK: {ALL: -2},
    }
)
_TROLL_COLD = -40


class Test(Struct, frozen=True, gc=False):
    """What is tested, and all that is added to the dice."""

    attribute: str | None
    skill: str | None
    modifiers: tuple[Modifier, ...]
    takes_ten: bool = False

    def taking_ten(self, wanted: bool) -> "Test":
        """The total is then 10, whatever the bonuses."""
        return Test(self.attribute, self.skill, (), takes_ten=True) if wanted else self

    def with_bonus_dice(self, turn: Turn, hero: Character) -> "Test":
        return Test(self.attribute, self.skill, bonus_dice.thrown(turn, hero, self.modifiers), self.takes_ten)

    @property
    def bonus(self) -> int:
        bonus = 0
        for modifier in self.modifiers:
            bonus += modifier.value
        return bonus

    @property
    def traits(self) -> tuple[str, ...]:
        attribute = (self.attribute,) if self.attribute else ()
        return (*attribute, self.skill) if self.skill else attribute


def skill_modifier(turn: Turn, hero: Character, skill: str) -> Modifier:
    level = hero.skills.get(skill, UNSCHOOLED if is_academic(turn.state, skill) else 0)
    return Modifier(skill, level, hero.is_secret_skill(skill))


def prepare(
    turn: Turn,
    hero: Character,
    attribute: str | None,
    skill: str | None = None,
    *extra: Modifier,
    kind: str = "",
) -> Test:
    modifiers = []
    if attribute:
        secret = bool(hero.known) and hero.is_secret_attribute(attribute)
        modifiers.append(Modifier(attribute, hero.attributes[attribute], secret))
    if skill:
        modifiers.append(skill_modifier(turn, hero, skill))
    if hero.conditions or hero.memos:
        modifiers += bonuses.modifiers(hero, attribute, skill, kind, game=_BONUSES)
    if attribute == ER and "troll" in hero.values and (below := _TROLL_COLD - hero.number("temperature")) > 0:
        modifiers.append(Modifier("cold", 1 + below // 10, hero.is_secret_value("temperature")))
    return Test(attribute, skill, (*modifiers, *extra))


def prepare_named(turn: Turn, hero: Character, words: Sequence[str], bonus: int) -> Test:
    attributes, skills = read_traits(turn, words)
    if len(attributes) > 1 or len(skills) > 1:
        raise Refused(
            _("A test takes one attribute and one skill at most."), _("Name one of each, as in HA Escrime.")
        )
    attribute, skill = next(iter(attributes), None), next(iter(skills), None)
    return prepare(turn, hero, attribute, skill, Modifier("bonus", bonus))


def judge(faces: Sequence[int], total: int, against: int, *, million: bool = False) -> tuple[bool, str]:
    """Success or failure, and the word for a special result."""
    if (ones := faces.count(1)) >= 2:
        return False, FUMBLE if ones == 3 else "double_one"
    if (sixes := faces.count(6)) >= 2:
        return True, CRITICAL if sixes == 3 else "double_six"
    return (True, "million") if million else (total >= against, "")


def roll_test(
    turn: Turn,
    hero: Character,
    test: Test,
    against: int,
    purpose: str,
    rule: Rule,
    *,
    million: bool = False,
    marks: bool = True,
) -> RollMade:
    if pledges.redeem(turn, hero):
        test = test.taking_ten(True)
    ten = test.takes_ten
    throw = turn.throw(hero, purpose, test=not ten, against=against, traits=test.traits, diceless=ten)
    thrown = throw_dice(turn, hero, throw, ten=ten)
    if turn.homebrewed and throw.outcome is None:
        test = test.with_bonus_dice(turn, hero)
    total = thrown.sum + test.bonus
    # A traded triple 6 is a plain 18, which must reach the difficulty.
    success, grade = judge(() if thrown.traded else thrown.faces, total, against, million=million)
    if rule is rules.TEST and (ten or grade):
        rule = rules.TAKE_TEN if ten else rules.DOUBLES
    roll = throw.close(total, success, rule=rule, modifiers=test.modifiers, grade=TAKE_TEN if ten else grade)
    if ten or thrown.rerolls or thrown.traded:
        pay(turn, hero, thrown, roll)
    if marks and test.skill:
        learn_from(turn, hero, test, roll)
    return roll


def learn_from(turn: Turn, hero: Character, test: Test, roll: RollMade) -> None:
    """A failure with two or three 1s marks its skill."""
    if test.skill and not roll.success and faces_of(roll).count(1) >= 2:
        mark(turn, hero, test.skill, roll)


def mark(turn: Turn, hero: Character, skill: str, because: Event | None = None) -> None:
    if hero.skills.get(skill, 0) >= SPECIALIST:
        return
    is_new = skill not in hero.marks
    marked = changes.mark_skill(turn, hero, skill, because=because, rule=rules.EXPERIENCE)
    if marked and is_new:
        with turn.following(marked):
            last = max(each.memo(MARK_RANK + name) for each in turn.state.cast() for name in each.marks)
            changes.set_memo(turn, hero, MARK_RANK + skill, last + 1)
