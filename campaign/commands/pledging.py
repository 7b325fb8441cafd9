"""Points that are promised to a roll of the clock, which has no command of its own to take `--spend`."""

from campaign.commands.points import Spend
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics import pledges
from campaign.sheet.traits import must_be_alive
from projections.state import Character


class Pledge(Spend, frozen=True):
    """`spend … --on next`. A game in which a point helps before a roll subclasses it."""

    def decide(self, turn: Turn) -> None:
        pool, amount = self.read(turn)
        self.must_help(turn, pool, amount)
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            self.pay(turn, hero, pool, amount)

    def must_help(self, turn: Turn, pool: str, amount: int) -> None:
        raise Refused(
            _("In this game, no point helps a roll of the clock before it is made."),
            _("Leave --on next out; `spend … --on last` acts afterwards."),
        )

    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        pledges.promise(turn, hero, pool, amount)
