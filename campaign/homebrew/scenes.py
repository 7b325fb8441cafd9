"""Whom a rule acts for and upon, and the formulas that are worked out there."""

import re
from collections.abc import Sequence
from contextlib import suppress

from campaign.calendar.lengths import Length, OpenLength
from campaign.dice.expression import Expression, parse
from campaign.dice.tree import bounds
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.book import ANYONE, GROUP, SELF, TARGET, name_in
from campaign.homebrew.in_force import homebrew_of
from campaign.homebrew.values import OF_A_BODY, drifts, find_meaning, is_secret_value, meaning_of, read_value
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER, normalise
from events.base import TABLE, Event
from projections.state import Character, State

BRACES = re.compile(r"\{([^{}]+)\}")
ROLES = (SELF, TARGET, ANYONE)


class Scene:
    """`hero` is `self`, and is the table for a rule that acts once. `numbers` are `{roll}` and its like."""

    def __init__(
        self,
        turn: Turn,
        hero: Character,
        targets: Sequence[Character] = (),
        numbers: dict[str, int] | None = None,
        *,
        typed: bool = False,
    ) -> None:
        """The names of a `typed` command are checked here. Those of a rule were when it was recorded."""
        self.turn, self.hero, self.targets, self.typed = turn, hero, targets, typed
        self.numbers = {} if numbers is None else numbers
        self.drawn: list[Character] = []
        """`anyone`, who is the same for the whole of a body."""

    def upon(self, target: Character) -> "Scene":
        scene = Scene(self.turn, self.hero, (target,), self.numbers, typed=self.typed)
        scene.drawn = self.drawn
        return scene

    def about(self, hero: Character) -> "Scene":
        """For a line that names `hero`. Where the rule has no character of its own, its names are theirs."""
        if self.hero.id != TABLE and not self.typed:
            return self
        return Scene(self.turn, hero, self.targets, self.numbers, typed=self.typed)

    def value(self, name: str) -> int:
        system, state = self.turn.system, self.turn.state
        if not self.typed and (word := normalise(name)) in OF_A_BODY:
            return self.numbers.get(word, 0)
        meaning = (meaning_of if self.typed else find_meaning)(system, state, name)
        if meaning is None:
            return 0  # no sheet has it any more
        hero = state.table if meaning.owner == TABLE else self.hero
        if meaning.owner == TARGET:
            if not self.targets:
                raise no_target()
            hero = self.targets[0]
        elif self.typed and hero.id == TABLE and not meaning.owner and meaning.kind in ("attribute", "skill"):
            raise Refused(_("Whose is “{word}”?").format(word=name), _("Name a character, as with --who."))
        return read_value(system, state, hero, meaning)

    def expression(self, formula: str) -> Expression:
        return parse(formula).given(self.value)

    def roll(self, formula: str, purpose: str) -> tuple[int, Event | None]:
        return self.turn.roll(self.hero, purpose, self.expression(formula))

    def number_rolled(self, formula: str, purpose: str) -> int:
        """For a roll that is no cause of what follows, and so can be hidden if it would spell a secret out."""
        with self.turn.keeping_secret("{" in formula and self.is_secret(formula)):
            return self.roll(formula, purpose)[0]

    def is_secret(self, formula: str) -> bool:
        """Whether it reads something of this sheet, or of the table, that the players have yet to learn of."""
        system, state = self.turn.system, self.turn.state
        meanings = filter(None, (find_meaning(system, state, name) for name in parse(formula).names))
        return any(
            is_secret_value(system, state, self.hero, each) for each in meanings if each.owner != TARGET
        )

    def reach(self, formula: str) -> tuple[int, int]:
        """The least and the most that it could give, until a sheet changes."""
        try:
            if not drifts(homebrew_of(self.turn.system, self.turn.state), formula):
                expression = self.expression(formula)
                if expression.constant is not None:
                    return expression.constant, expression.constant
                return bounds(expression.tree)
        except Refused:
            pass  # it is told when the formula is used
        return -LARGEST_NUMBER, LARGEST_NUMBER

    def length(self, length: Length) -> Length:
        if isinstance(length, OpenLength) and "{" in length.amount:
            return OpenLength(self.expression(length.amount).text, length.unit)
        return length

    def text(self, text: str) -> str:
        """With a number in the place of each name."""
        return BRACES.sub(lambda found: str(self.value(found[1])), text) if "{" in text else text

    def number(self, formula: str, rule: Rule) -> int | None:
        """For keeping a sheet in step: a formula that cannot be worked out must not bar every command."""
        try:
            expression = self.expression(formula)
        except Refused as refusal:
            if (notice := in_rule(rule.id, refusal.cause)) not in self.turn.notices:
                self.turn.notices.append(notice)
            return None
        return self.turn.roll(self.hero, "amount", expression, rule=rule)[0]


def sample(formula: str) -> Expression:
    """With any numbers that make it sound, to learn its shape."""
    expression = parse(formula)
    for guess in (4, 7):
        with suppress(Refused):
            return expression.given({name: guess + n for n, name in enumerate(expression.names)}.__getitem__)
    return expression.given(lambda name: 1)


def in_rule(rule: str, cause: str) -> str:
    return _("In “{rule}”: {cause}").format(rule=name_in(rule), cause=cause)


def no_target() -> Refused:
    return Refused(_("This needs a target."), _("Name one after the action, as in `use ann Soin bob`."))


def covers(state: State, who: str, hero: Character) -> bool:
    """Whether a rule's `who` takes in this sheet. A name that nobody has yet takes in nobody."""
    if who in (GROUP, TABLE) or hero.id == TABLE:
        return who in (GROUP, TABLE) and hero.id == TABLE
    if who in (names.PARTY, "*"):
        return who == "*" or not hero.npc
    for part in who.split(","):
        try:
            found = names.identify(state, part).split(",")
        except Refused:
            continue
        if hero.id in found or (names.PARTY in found and not hero.npc):
            return True
    return False
