"""The formulas of a game's sections, which have names of their own beside those of the sheet."""

from collections.abc import Callable, Iterable, Sequence

from campaign.dice.expression import parse
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.homebrew import bodies
from campaign.homebrew.book import SELF, Body, Line
from campaign.homebrew.scenes import Scene
from campaign.homebrew.values import find_meaning
from campaign.language.words import normalise
from events.values import Modifier
from projections.state import Character

OF_FACES = ("ones", "tops", "count")
OF_A_ROLL = ("dice", *OF_FACES, "value", "total", "against", "margin", "success", "attack")
"""What a grade may ask of a roll."""
GRADE = "grade"


class Terms(Scene):
    def value(self, name: str) -> int:
        number = self.numbers.get(normalise(name))
        return super().value(name) if number is None else number

    def given(self, **numbers: int) -> "Terms":
        return Terms(self.turn, self.hero, self.targets, self.numbers | numbers)

    def of(self, formula: str, rule: Rule) -> int:
        """For one that has no dice. An empty one is false."""
        return (self.number(formula, rule) or 0) if formula else 0

    def is_secret(self, formula: str) -> bool:
        """Whether it reads something of this sheet that the players have yet to learn of."""
        hero, system, state = self.hero, self.turn.system, self.turn.state
        asks: dict[str, Callable[[str], bool]] = {
            "attribute": hero.is_secret_attribute,
            "skill": hero.is_secret_skill,
            "sheet": lambda key: hero.is_secret_value(key) or hero.is_secret_gauge(key),
            "maximum": hero.is_secret_gauge,
            "condition": lambda key: key in hero.conditions and hero.conditions[key].secret,
        }
        meanings = (find_meaning(system, state, name) for name in parse(formula).names)
        return any(
            each.kind in asks and asks[each.kind](each.key)
            for each in meanings
            if each and each.owner in ("", SELF)
        )

    def modifier(self, source: str, formula: str, rule: Rule, secret: bool = False) -> Modifier:
        return Modifier(source, self.of(formula, rule), secret or self.is_secret(formula))


def reads(formulas: Iterable[str], *names: str) -> bool:
    return any(normalise(name) in names for each in formulas if each for name in parse(each).names)


def run(
    turn: Turn,
    hero: Character,
    rule: Rule,
    lines: tuple[Line, ...],
    targets: Sequence[Character] = (),
    **numbers: int,
) -> None:
    if lines:
        bodies.apply(Terms(turn, hero, targets, numbers), rule, Body(do=lines))
