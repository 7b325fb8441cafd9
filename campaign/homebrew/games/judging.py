"""What a test is made of before its dice, and what the dice make of it. Play and odds both ask here."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.dice.expression import Expression
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bonuses
from campaign.homebrew.book import ADVANTAGE
from campaign.homebrew.games import rules
from campaign.homebrew.games.model import Grade, SpendSection, game_of
from campaign.homebrew.games.terms import GRADE, Terms
from campaign.homebrew.values import find_meaning, read_value
from campaign.language.i18n import N_, _
from campaign.language.words import as_number, choose, normalise, within
from campaign.sheet.traits import read_traits
from events.values import Modifier
from projections.state import Character


class Test(NamedTuple):
    hero: Character
    traits: tuple[str, ...]
    skill: str | None
    modifiers: tuple[Modifier, ...]
    edges: frozenset[str] = frozenset()
    """Advantage and disadvantage cancel out."""
    vs: str = ""
    """The formula of the difficulty, if it is not the usual one."""
    attribute: int = 0
    """What the attributes give."""
    helped_by: tuple[SpendSection, ...] = ()
    targets: Sequence[Character] = ()
    attack: bool = False

    @property
    def value(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def adding(self, *modifiers: Modifier) -> "Test":
        return self._replace(modifiers=(*self.modifiers, *modifiers))

    def terms(self, turn: Turn) -> Terms:
        return Terms(turn, self.hero, self.targets, {"value": self.value, "attack": int(self.attack)})

    def against(self, turn: Turn) -> int:
        return self.terms(turn).of(self.vs or game_of(turn.system).test.against, rules.TEST)

    def dice(self, turn: Turn) -> Expression:
        test = game_of(turn.system).test
        edge = (
            (test.advantage if ADVANTAGE in self.edges else test.disadvantage) if len(self.edges) == 1 else ""
        )
        return self.terms(turn).expression(edge or test.roll)


def rank_of(turn: Turn, hero: Character, skill: str) -> int:
    if skill in hero.skills:
        return hero.skills[skill]
    return Terms(turn, hero).of(turn.system.untaught(skill), rules.TEST)


def skill_modifier(turn: Turn, hero: Character, skill: str) -> Modifier:
    terms = Terms(turn, hero, (), {"rank": rank_of(turn, hero, skill)})
    return terms.modifier(skill, game_of(turn.system).test.skill, rules.TEST, hero.is_secret_skill(skill))


def _other_trait(turn: Turn, hero: Character, word: str) -> Modifier | None:
    """A gauge, a counter or a derived value is tested as it stands."""
    meaning = find_meaning(turn.system, turn.state, word)
    if (
        meaning is None
        or meaning.kind != "sheet"
        or meaning.owner
        or turn.system.find_skill(turn.state, word)
    ):
        return None
    secret = hero.is_secret_gauge(meaning.key) or hero.is_secret_value(meaning.key)
    return Modifier(meaning.key, read_value(turn.system, turn.state, hero, meaning), secret)


def prepare(
    turn: Turn, hero: Character, words: Sequence[str], *, attack: bool = False, fixed: Modifier | None = None
) -> Test:
    """A `fixed` value stands for all that the sheet gives."""
    game, terms = game_of(turn.system), Terms(turn, hero)
    others = {word: other for word in words if (other := _other_trait(turn, hero, word))}
    attributes, skills = read_traits(turn, [word for word in words if word not in others])
    if 0 < game.test.traits < len(attributes) + len(skills) + len(others):
        raise Refused(
            _("That is too many traits for one test: {traits}.").format(traits=" ".join(words)),
            _("Name {count} at most.").format(count=game.test.traits),
        )
    saving = any(each.save and each.name in skills for each in game.skills)
    kinds = [bonuses.ATTACK] * attack + [bonuses.SAVE] * saving
    attributes = attributes or tuple(
        each.attribute for each in game.skills if each.name in skills and each.attribute
    )
    own = [
        terms.given(score=hero.attributes.get(key, 0)).modifier(
            key, game.test.attribute, rules.TEST, hero.is_secret_attribute(key)
        )
        for key in attributes
    ]
    traits = (*attributes, *skills, *(each.source for each in others.values()))
    modifiers = (
        *(
            [fixed]
            if fixed
            else (*own, *(skill_modifier(turn, hero, each) for each in skills), *others.values())
        ),
        *(terms.modifier(source, formula, rules.TEST) for source, formula in game.test.modifiers),
        *bonuses.modifiers(hero, *traits, *kinds),
    )
    edges = frozenset(way for way, _source, _secret in bonuses.edges(hero, *traits, *kinds))
    attribute = 0 if fixed else sum(each.value for each in own)
    return Test(hero, traits, next(iter(skills), None), modifiers, edges, attribute=attribute, attack=attack)


def with_edge(turn: Turn, test: Test, edge: str) -> Test:
    if not getattr(game_of(turn.system).test, edge):
        raise Refused(
            _("{system} has no such way of rolling.").format(system=turn.system.title), _("Use --bonus.")
        )
    return test._replace(edges=test.edges | {edge})


def read_difficulty(turn: Turn, text: str | None) -> str:
    if text is None:
        return ""
    if (number := as_number(text)) is not None:
        return str(within(number, -1000, 1000))
    known = game_of(turn.system).test.difficulties
    words = {word: formula for name, formula in known for word in turn.system.spellings_of(name)}
    return choose(text, words, N_("“{word}” is not a difficulty."))


class Thrown(NamedTuple):
    """What the dice gave. Where their faces were not noted, none is a 1 or a top face."""

    dice: int
    ones: int = 0
    tops: int = 0
    number: int = 0
    """How many dice count."""


class Judged(NamedTuple):
    terms: Terms
    """With all that a formula may ask of the roll."""
    grade: Grade | None

    def __call__(self, name: str) -> int:
        return self.terms.numbers[name]


def judge(
    turn: Turn, test: Test, thrown: Thrown, against: int, *, added: int = 0, used: Sequence[str] = ()
) -> Judged:
    """`added` is what points have bought since the dice fell, and `used` the names of those uses."""
    game = game_of(turn.system)
    kind = game.test.kind
    faces = test.terms(turn).given(dice=thrown.dice, ones=thrown.ones, tops=thrown.tops, count=thrown.number)
    worth = faces.of(game.test.worth, rules.TEST) if game.test.worth else thrown.dice
    total = worth + (test.value if kind == "sum" else 0) + (0 if kind == "under" else added)
    against += added if kind == "under" else 0
    margin = against - total if kind == "under" else total - against
    terms = faces.given(
        **{normalise(use.name): used.count(use.name) for use in game.uses if not use.pool},
        total=total,
        against=against,
        margin=margin,
        success=int(margin >= 0),
    )
    grade = next((each for each in game.test.grades if terms.of(each.condition, rules.TEST)), None)
    success = int(grade.result == "success" if grade and grade.result else margin >= 0)
    terms.numbers |= {
        "success": success,
        GRADE: success if grade is None or grade.level is None else grade.level,
    }
    return Judged(terms, grade)


Standing = tuple[bool, tuple[int, ...]]
"""Whether a side can win at all, and its rank."""


def standing(turn: Turn, result: Judged) -> Standing:
    opposed = game_of(turn.system).opposed
    rank = tuple(result.terms.of(formula, rules.OPPOSED) for formula in opposed.rank)
    return bool(result.terms.of(opposed.needs, rules.OPPOSED)), rank


def beats(mine: Standing, theirs: Standing, *, on_a_tie: bool = False) -> bool:
    return mine[0] and (mine > theirs or (on_a_tie and mine == theirs))
