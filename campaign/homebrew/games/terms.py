"""The formulas of a game's sections, which have names of their own beside those of the sheet."""

from collections.abc import Iterable, Sequence

from campaign.dice.expression import parse
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.homebrew import bodies
from campaign.homebrew.book import Body, Line
from campaign.homebrew.scenes import Scene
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
