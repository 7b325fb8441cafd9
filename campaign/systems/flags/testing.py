"""Tests: 3d6 + attribute + skill, doubles and triples, and Narrativium spent on the dice."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.catalogue import Rule
from campaign.dice.throw import Pool, Throw
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics import changes
from campaign.mechanics.conditions import modifier_of
from campaign.mechanics.traits import read_traits
from campaign.systems.flags import rules
from campaign.systems.flags.sheet import AG, ER, HA, NAR, SPECIALIST, is_academic
from campaign.turn import Turn
from events.base import Event
from events.character import RollMade, SkillMarked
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
REROLL, TRADE = "reroll", "trade"

_PENALTIES = (("hit:legs", -1, AG), ("hit:arms", -1, HA), ("hit:torso", -1, None), ("hit:head", -2, None))
_TROLL_COLD = -40


class Test(NamedTuple):
    """What is tested, and all that is added to the dice."""

    attribute: str | None
    skill: str | None
    modifiers: tuple[Modifier, ...]

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.attribute, self.skill)))


def skill_modifier(turn: Turn, hero: Character, skill: str) -> Modifier:
    level = hero.skills.get(skill, UNSCHOOLED if is_academic(turn.state, skill) else 0)
    return Modifier(skill, level, f"skills/{skill}" in hero.veils)


def prepare(
    turn: Turn, hero: Character, attribute: str | None, skill: str | None = None, *extra: Modifier
) -> Test:
    modifiers = []
    if attribute:
        modifiers.append(
            Modifier(attribute, hero.attributes[attribute], f"attributes/{attribute}" in hero.veils)
        )
    if skill:
        modifiers.append(skill_modifier(turn, hero, skill))
    if hero.conditions:
        for name, penalty, only in _PENALTIES:
            modifiers += modifier_of(hero, name, penalty) if only in (None, attribute) else []
        modifiers += modifier_of(hero, DRUNK, -2)
    if attribute == ER and "troll" in hero.values and (below := _TROLL_COLD - hero.number("temperature")) > 0:
        modifiers.append(Modifier("cold", 1 + below // 10, "values/temperature" in hero.veils))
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
    ones, sixes = faces.count(1), faces.count(6)
    if ones >= 2:
        return False, "fumble" if ones == 3 else "double_one"
    if sixes >= 2:
        return True, "critical" if sixes == 3 else "double_six"
    return million or total >= against, ""


def standing(faces: Sequence[int], bonus: int, total: int) -> tuple[int, ...]:
    """The Great Principle of Equality: the total, then the bonuses, then the most 6s, 5s and so on."""
    return total, bonus, *(faces.count(face) for face in range(6, 0, -1))


def throw_three(turn: Turn, hero: Character, throw: Throw) -> tuple[Pool, int]:
    """The three dice once Narrativium has had its say, and how many points that took."""
    if throw.outcome is not None:
        return Pool((), 0), 0
    pool, points = throw.pool(3, 6), 0
    if not turn.unclaimed:
        return pool, 0
    while 1 in throw.kept.values() and turn.claim(hero, REROLL, throw):
        face = throw.throw_again(next(place for place, shown in throw.kept.items() if shown == 1))
        while face == 1:  # thrown again for free, until it shows 2 to 6
            face = throw.throw_again(max(throw.kept))
        points += 1
    faces = tuple(throw.kept.values())
    return (Pool(faces, sum(faces)) if points else pool), points


def pay_rerolls(turn: Turn, hero: Character, roll: RollMade, points: int) -> None:
    if points:
        changes.spend(turn, hero, NAR, points, use=REROLL, because=roll, rule=rules.NARRATIVIUM)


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
    because: Event | None = None,
) -> RollMade:
    throw = turn.throw(hero, purpose, test=True, against=against, traits=test.traits)
    pool, points = throw_three(turn, hero, throw)
    total = pool.sum + test.bonus
    success, grade = judge(pool.faces, total, against, million=million)
    traded = grade == "critical" and turn.claim(hero, TRADE, throw)
    if traded:
        success, grade = million or total >= against, ""
    roll = throw.close(total, success, rule=rule, modifiers=test.modifiers, grade=grade, because=because)
    pay_rerolls(turn, hero, roll, points)
    if traded:
        changes.gain(turn, hero, NAR, 1, detail=TRADE, because=roll, rule=rules.NARRATIVIUM)
    if marks:
        learn_from(turn, hero, test, roll)
    return roll


def learn_from(turn: Turn, hero: Character, test: Test, roll: RollMade) -> None:
    """A failure with two or three 1s marks its skill."""
    if test.skill and not roll.success and (roll.faces or ()).count(1) >= 2:
        mark(turn, hero, test.skill, roll)


def mark(turn: Turn, hero: Character, skill: str, because: Event | None = None) -> None:
    unknown_to_players = f"marks/{skill}" in hero.veils and not turn.hidden
    if hero.skills.get(skill, 0) < SPECIALIST and (skill not in hero.marks or unknown_to_players):
        turn.record(SkillMarked(hero.id, skill), because=because, rule=rules.EXPERIENCE)
