"""Opposed tests, their series, and conflicts of capacities."""

from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.mechanics.d20.rolls import oppose
from campaign.mechanics.d20.sheet import level_of
from campaign.sheet.traits import must_be_present
from campaign.systems.cof import rules
from campaign.systems.cof.paths import paths_in_full
from campaign.systems.cof.tables import RESISTING
from campaign.systems.cof.testing import Test, cast, prepare
from events.character import RollMade
from events.values import Modifier
from projections.state import Character, State

_MOST_WINS, _MOST_BOUTS = 10, 10_000


class Contest(actions.Contest, frozen=True):
    wins: int = 1

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(
            self,
            traits=paths_in_full(system, state, self.traits),
            other_traits=paths_in_full(system, state, self.other_traits),
        )

    def _tests(self, turn: Turn, hero: Character, other: Character) -> tuple[Test, Test]:
        self.spends_nothing()
        within(self.wins, 1, _MOST_WINS)
        mine = prepare(turn, hero, self.traits)
        theirs = prepare(turn, other, self.other_traits, actions=RESISTING)
        return mine.plus(Modifier("bonus", self.bonus)), theirs.plus(Modifier("bonus", self.other_bonus))

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        mine, theirs = self._tests(turn, hero, other)

        def bout() -> list[RollMade]:
            first = cast(turn, hero, mine, "contest")
            return oppose(first, lambda: cast(turn, other, theirs, "contest"), rules.OPPOSED)

        if self.wins == 1:
            actions.tell_winner(turn, hero, other, bout())
            return
        leader, run = hero, 0
        for _bout in range(_MOST_BOUTS):
            rolls = bout()
            if len(rolls) == 2 and not any(roll.success for roll in rolls):
                continue
            winner, loser = (hero, other) if rolls[0].success else (other, hero)
            leader, run = winner, run + 1 if winner is leader else 1
            if run == self.wins:
                with turn.following(rolls[0]):
                    turn.tell(winner, "series_won", rules.SERIES, other=loser.id, wins=run)
                return
        turn.tell(hero, "contest_drawn", rules.SERIES, other=other.id)

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.systems.cof import odds

        mine, theirs = self._tests(turn, hero, other)
        return odds.of_contest(
            hero, odds.of_test(hero, mine.bonus), odds.of_test(other, theirs.bonus), self.wins
        )


class Conflict(Command, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "other")
    who: str
    other: str

    def decide(self, turn: Turn) -> None:
        lower, higher = sorted((turn.one(self.other), turn.one(self.who)), key=level_of)
        if lower is higher:
            raise Refused(_("{name} cannot be both.").format(name=lower.name), _("Name someone else."))
        for hero in (higher, lower):
            must_be_present(turn, hero)
        what = "conflict_won" if level_of(higher) > level_of(lower) else "conflict_cancelled"
        turn.tell(higher, what, rules.CONFLICT, other=lower.id)
