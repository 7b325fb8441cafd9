"""`check` and `task`: helpers, taking 10 or 20, and series."""

from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.calendar.durations import HOUR, MINUTE
from campaign.calendar.lengths import Length
from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import find, spellings
from campaign.mechanics.agenda import is_able
from campaign.mechanics.d20.rolls import CRITICAL
from campaign.mechanics.fights import is_fighting
from campaign.mechanics.tries import Tries
from campaign.sheet.traits import must_be_able, must_be_present, read_difficulty
from campaign.systems.cof import conditions, rules
from campaign.systems.cof.health import take_time
from campaign.systems.cof.paths import paths_in_full
from campaign.systems.cof.tables import DIFFICULTIES
from campaign.systems.cof.testing import Test, prepare, roll_test
from events.character import RollMade
from events.values import Modifier
from projections.state import Character, State

HELP_DIFFICULTY, _HELP = 10, 2
_UNIT_OF = {10: MINUTE, 20: HOUR}


def help_given(success: bool | None, grade: str) -> int:
    return 0 if not success else 2 * _HELP if grade == CRITICAL else _HELP


class Check(actions.Check, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "helpers")
    helpers: str | None = None
    capacity: int = 0
    take_ten: bool = False
    take_twenty: bool = False
    save: bool = False

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, traits=paths_in_full(system, state, self.traits))

    @property
    def taken(self) -> int | None:
        """The face that time buys."""
        if self.take_ten and self.take_twenty:
            raise Unreadable(_("A character takes 10 or 20, not both."), _("Give --take-10 or --take-20."))
        return 10 if self.take_ten else 20 if self.take_twenty else None

    def as_save(self, turn: Turn, hero: Character) -> Self:
        return replace(self, save=True)

    def must_be_fit(self, turn: Turn, hero: Character) -> None:
        (must_be_present if self.save else must_be_able)(turn, hero)

    def decide(self, turn: Turn) -> None:
        self.spends_nothing()
        if self.taken is None:
            actions.Check.decide(self, turn)
        else:
            self._take_time(turn, self.taken)

    def attempt(self, turn: Turn, hero: Character) -> None:
        self.roll(turn, hero, "check")

    def roll(self, turn: Turn, hero: Character, purpose: str) -> RollMade:
        return roll_test(turn, hero, self._helped(turn, hero), self._against(turn), purpose, rules.TEST)

    def _typed(self) -> tuple[tuple[str, ...], str | None]:
        """The traits and the difficulty. `--vs très difficile` leaves its second word among the traits."""
        for word in self.traits if self.vs else ():
            if whole := find(f"{self.vs} {word}", spellings(DIFFICULTIES)):
                return tuple(each for each in self.traits if each != word), whole
        return self.traits, self.vs

    def _against(self, turn: Turn) -> int:
        _traits, difficulty = self._typed()
        return read_difficulty(difficulty, DIFFICULTIES, turn.setting(rules.DIFFICULTY))

    def _test(self, turn: Turn, hero: Character) -> Test:
        traits, _difficulty = self._typed()
        return prepare(turn, hero, traits, capacity=self.capacity).plus(Modifier("bonus", self.bonus))

    def _helping(self, turn: Turn, hero: Character) -> list[tuple[Character, Test]]:
        """Each helper tests the ability that the hero uses, even where the action leaves a choice."""
        if self.helpers is None:
            return []
        helpers = [each for each in turn.many(self.helpers) if each is not hero]
        if not helpers and turn.many(self.who) == [hero]:
            raise Refused(_("{name} cannot be both.").format(name=hero.name), _("Name someone else."))
        for helper in helpers:
            must_be_able(turn, helper)
        traits = [
            each if each in hero.attributes else f"path:{each}" for each in self._test(turn, hero).traits
        ]
        return [(helper, prepare(turn, helper, traits)) for helper in helpers]

    def _helped(self, turn: Turn, hero: Character) -> Test:
        rolls = [
            roll_test(turn, helper, test, HELP_DIFFICULTY, "help", rules.COOPERATION)
            for helper, test in self._helping(turn, hero)
        ]
        given = (Modifier("help", help_given(roll.success, roll.grade)) for roll in rolls)
        return self._test(turn, hero).plus(*given)

    def _take_time(self, turn: Turn, face: int) -> None:
        """Several characters work side by side: the clock moves by the longest of their times."""
        against, work = self._against(turn), []
        for hero in turn.many(self.who):
            must_be_able(turn, hero)
            turn.require(
                not is_fighting(turn.state, hero),
                _("{name} is in a fight, and cannot take their time.").format(name=hero.name),
                _("Roll the test, or end the fight with `fight end`."),
            )
            test = self._helped(turn, hero)
            throw = turn.throw(hero, "time_taken", traits=("2d6",))
            work.append((hero, test, throw.close(throw.pool(2, 6).sum, rule=rules.TAKING_TIME)))
        take_time(turn, max(time.total or 0 for _hero, _test, time in work) * _UNIT_OF[face])
        for hero, test, time in work:
            if not is_able(turn, hero) and not turn.force:
                turn.tell(hero, "task_failed", rules.TAKING_TIME)
                continue
            whole = Test(test.traits, (Modifier(f"take{face}", _face_for(hero, face)), *test.modifiers))
            throw = turn.throw(hero, "check", against=against, traits=test.traits, diceless=True)
            throw.close(whole.bonus, whole.bonus >= against, modifiers=whole.modifiers, because=time)

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.systems.cof import odds

        self.spends_nothing()
        helping = [odds.of_test(helper, test.bonus) for helper, test in self._helping(turn, hero)]
        bonuses = odds.with_help(self._test(turn, hero).bonus, helping, HELP_DIFFICULTY, help_given)
        if self.taken:
            return odds.of_taking(_face_for(hero, self.taken), bonuses, self._against(turn))
        return odds.of_check(hero, bonuses, self._against(turn))


def _face_for(hero: Character, taken: int) -> int:
    """Time gives no face that the character's die lacks."""
    return min(taken, conditions.die_of(hero))


class Task(Check, actions.Task, frozen=True):
    successes: int = 3
    tries: int = 20
    every: Length | None = None

    def attempt(self, turn: Turn, hero: Character) -> None:
        every = turn.setting(rules.ROUND) if self.every is None else self.every
        series = Tries(self.successes, self.tries, every, in_a_row=True)
        series.play(turn, hero, lambda: self.roll(turn, hero, "task"), rules.SERIES)
