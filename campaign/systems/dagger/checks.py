"""`check`, with saves; `task`; `contest`."""

from fractions import Fraction
from itertools import chain, repeat
from typing import Self

from msgspec.structs import replace

from campaign.calendar.lengths import Length
from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.d20.rolls import oppose
from campaign.mechanics.tries import Tries
from campaign.sheet.traits import must_be_able, must_be_present, read_difficulty, read_traits
from campaign.systems.dagger import conditions, rules
from campaign.systems.dagger.testing import DIFFICULTIES, Test, ability_check, cast, roll_test, saving_throw
from events.character import RollMade
from projections.state import Character


class Check(actions.Check, frozen=True):
    adv: bool = False
    dis: bool = False
    tool: str | None = None
    save: bool = False
    fail: bool = False
    """A save that is failed on purpose."""

    @property
    def is_save(self) -> bool:
        return self.save or self.fail

    def as_save(self, turn: Turn, hero: Character) -> Self:
        return replace(self, save=True)

    def must_be_fit(self, turn: Turn, hero: Character) -> None:
        (must_be_present if self.is_save else must_be_able)(turn, hero)

    def _ability_saved(self, turn: Turn) -> str:
        abilities, skills = read_traits(turn, self.traits)
        if len(abilities) != 1 or skills or self.tool:
            raise Refused(_("A save takes one ability, and nothing else."), _("Write it like CON --save."))
        return abilities[0]

    def _test(self, turn: Turn, hero: Character) -> Test:
        if self.is_save:
            test = saving_throw(hero, self._ability_saved(turn))
        else:
            test = ability_check(turn, hero, self.traits, self.tool)
        return test.as_asked(turn, self.bonus, self.adv, self.dis, self.spend)

    def _against(self, turn: Turn) -> int:
        return read_difficulty(self.vs, DIFFICULTIES, turn.setting(rules.DIFFICULTY))

    def _fails_unrolled(self, turn: Turn, hero: Character) -> bool:
        return self.fail or (self.save and conditions.fails_save(hero, self._ability_saved(turn)) is not None)

    def attempt(self, turn: Turn, hero: Character) -> None:
        if self._fails_unrolled(turn, hero):
            traits = self._test(turn, hero).traits
            throw = turn.throw(hero, "save", against=self._against(turn), traits=traits, diceless=True)
            grade, rule = ("on_purpose", rules.SAVE) if self.fail else ("helpless", rules.CONDITIONS)
            throw.close(None, False, rule=rule, grade=grade)
        else:
            self.roll(turn, hero, "save" if self.save else "check")

    def roll(self, turn: Turn, hero: Character, purpose: str) -> RollMade:
        rule = rules.SAVE if self.save else rules.CHECK
        return roll_test(turn, hero, self._test(turn, hero), self._against(turn), purpose, rule)

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.systems.dagger.odds import of_check

        if self._fails_unrolled(turn, hero):
            return Odds(Fraction(0))
        return of_check(self._test(turn, hero), self._against(turn), duality=not hero.npc)


class Task(Check, actions.Task, frozen=True):
    """What `spend` buys is advantage on the first try."""

    successes: int | None = None
    tries: int | None = None
    every: Length | None = None

    def attempt(self, turn: Turn, hero: Character) -> None:
        every = turn.setting(rules.ROUND) if self.every is None else self.every
        successes = turn.setting(rules.TASK_SUCCESSES) if self.successes is None else self.successes
        tries = turn.setting(rules.TASK_TRIES) if self.tries is None else self.tries
        checks = chain([self], repeat(replace(self, spend=())))
        series = Tries(successes, tries, every)
        series.play(turn, hero, lambda: next(checks).roll(turn, hero, "task"), rules.TASK)


class Contest(actions.Contest, frozen=True):
    adv: bool = False
    dis: bool = False
    other_adv: bool = False
    other_dis: bool = False

    def _tests(self, turn: Turn, hero: Character, other: Character) -> tuple[Test, Test]:
        mine, theirs = ability_check(turn, hero, self.traits), ability_check(turn, other, self.other_traits)
        return (
            mine.as_asked(turn, self.bonus, self.adv, self.dis, self.spend),
            theirs.as_asked(turn, self.other_bonus, self.other_adv, self.other_dis),
        )

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        mine, theirs = self._tests(turn, hero, other)
        first = cast(turn, hero, mine, "contest")
        rolls = oppose(first, lambda: cast(turn, other, theirs, "contest"), rules.CONTEST)
        actions.tell_winner(turn, hero, other, rolls)

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.systems.dagger.odds import of_contest

        return of_contest(*self._tests(turn, hero, other))
