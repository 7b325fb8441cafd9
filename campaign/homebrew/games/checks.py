"""`check`, `task` and `contest`."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from campaign.calendar.lengths import Length
from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.turn import Turn
from campaign.homebrew.book import ADVANTAGE, DISADVANTAGE
from campaign.homebrew.games import rules
from campaign.homebrew.games.judging import Test, prepare, read_difficulty, with_edge
from campaign.homebrew.games.model import game_of
from campaign.homebrew.games.testing import helped, roll_opposed, roll_test
from campaign.language.words import within
from campaign.mechanics.tries import Tries
from campaign.sheet.traits import must_be_able, must_be_present
from events.values import Modifier
from projections.state import Character

_OF_A_SECTION = {
    rule.id: (purpose, rule)
    for purpose, rule in (
        ("thirst", rules.THIRST),
        ("hunger", rules.HUNGER),
        ("survival", rules.DYING),
        ("treat", rules.CARE),
    )
}
"""The `test` of these is a `check`, which says what it is for."""


def as_asked(turn: Turn, test: Test, bonus: int, adv: bool, dis: bool, spend: Sequence[str] = ()) -> Test:
    for edge, wanted in ((ADVANTAGE, adv), (DISADVANTAGE, dis)):
        test = with_edge(turn, test, edge) if wanted else test
    return helped(turn, test.adding(Modifier("bonus", within(bonus, -1000, 1000))), spend)


class Check(actions.Check, frozen=True):
    adv: bool = False
    dis: bool = False

    def test(self, turn: Turn, hero: Character) -> Test:
        test = prepare(turn, hero, self.traits)._replace(vs=read_difficulty(turn, self.vs))
        return as_asked(turn, test, self.bonus, self.adv, self.dis, self.spend)

    def must_be_fit(self, turn: Turn, hero: Character) -> None:
        """The stunned still make their saves."""
        saves = {each.name for each in game_of(turn.system).skills if each.save}
        is_save = saves and saves.intersection(prepare(turn, hero, self.traits).traits)
        (must_be_present if is_save else must_be_able)(turn, hero)

    def as_save(self, turn: Turn, hero: Character) -> Self | None:
        """An attribute alone stands for the skill that is its save."""
        if turn.system.unable(hero):
            return None
        traits = prepare(turn, hero, self.traits).traits
        saves = (each for each in game_of(turn.system).skills if each.save and (each.attribute,) == traits)
        return next((replace(self, traits=(each.name,)) for each in saves), self)

    def attempt(self, turn: Turn, hero: Character) -> None:
        acting = turn.events[turn.applying[-1]].rule if turn.applying else ""
        roll_test(turn, self.test(turn, hero), *_OF_A_SECTION.get(acting, ("check", rules.TEST)))

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.homebrew.games.odds import of_test

        return of_test(turn, self.test(turn, hero))


class Task(Check, actions.Task, frozen=True):
    successes: int = 3
    tries: int = 20
    every: Length | None = None

    def attempt(self, turn: Turn, hero: Character) -> None:
        self.spends_nothing()
        tries = Tries(self.successes, self.tries, self.every or turn.setting(turn.system.round))
        tries.play(
            turn, hero, lambda: roll_test(turn, self.test(turn, hero), "task", rules.TEST)[0], rules.TEST
        )


class Contest(actions.Contest, frozen=True):
    adv: bool = False
    dis: bool = False
    other_adv: bool = False
    other_dis: bool = False

    def tests(self, turn: Turn, hero: Character, other: Character) -> tuple[Test, Test]:
        mine = prepare(turn, hero, self.traits)._replace(targets=(other,))
        theirs = prepare(turn, other, self.other_traits)._replace(targets=(hero,))
        return (
            as_asked(turn, mine, self.bonus, self.adv, self.dis, self.spend),
            as_asked(turn, theirs, self.other_bonus, self.other_adv, self.other_dis),
        )

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        rolls = roll_opposed(turn, self.tests(turn, hero, other), ("contest", "contest"), rules.OPPOSED)
        actions.tell_winner(turn, hero, other, [roll for roll, _rolled in rolls])

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.homebrew.games.odds import of_contest

        return of_contest(turn, *self.tests(turn, hero, other))
