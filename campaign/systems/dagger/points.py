"""`award`, `give` and `spend`, for the pools that have a rule of their own."""

from typing import ClassVar

from campaign.commands import points
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import normalise, within
from campaign.mechanics.d20.sheet import LEVEL
from campaign.sheet import changes
from campaign.sheet.traits import must_be_alive
from campaign.systems.dagger import duality, progress, rules
from campaign.systems.dagger.damage import give_temporary
from campaign.systems.dagger.exhaustion import exhaust
from campaign.systems.dagger.sheet import DV, EXHAUSTION, FRICTION, IMPULSION, INSPIRATION, POOLS, TEMP
from events.base import TABLE
from projections.state import Character

_MOST_AT_ONCE = 100


def _must_hold(turn: Turn, owner: Character, pool: str) -> None:
    if pool == FRICTION and owner.id != TABLE:
        raise Refused(_("Friction is the GM's."), _("Name `table`, as in `spend table friction`."))
    if pool != FRICTION and pool in POOLS:
        must_be_alive(turn, turn.one(owner.id))


class Award(points.Award, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "friend")
    friend: str | None = None
    """Who is offered an Inspiration that its winner cannot hold."""

    def grant(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        _must_hold(turn, hero, pool)
        if self.friend and pool != INSPIRATION:
            raise Unreadable(_("Only a second Inspiration is offered to another."), _("Leave --offer out."))
        if pool == TEMP:
            give_temporary(turn, hero, amount)
        elif pool in (INSPIRATION, LEVEL, EXHAUSTION):
            for _each in range(within(amount, 0, _MOST_AT_ONCE)):
                self._grant_one(turn, hero, pool)
        else:
            duality.earn(turn, hero, pool, amount)

    def _grant_one(self, turn: Turn, hero: Character, pool: str) -> None:
        if pool == LEVEL:
            progress.gain_level(turn, hero)
        elif pool == INSPIRATION:
            friend = turn.one(self.friend) if self.friend else None
            if friend:
                must_be_alive(turn, friend)
            duality.inspire(turn, hero, friend)
        elif hero.alive:
            exhaust(turn, hero, "", held=False)


class Give(points.Give, frozen=True, kw_only=True):
    def hand_over(self, turn: Turn, giver: Character, taker: Character, pool: str, amount: int) -> None:
        _must_hold(turn, giver, pool)
        _must_hold(turn, taker, pool)
        room = 1 - taker.points(pool) if pool == INSPIRATION else duality.room_for(turn, taker, pool, amount)
        turn.require(
            amount <= room,
            _("{name} cannot hold that many.").format(name=turn.system.label(taker.name)),
            _("Give fewer."),
        )
        points.Give.hand_over(self, turn, giver, taker, pool, amount)


class Spend(points.Spend, frozen=True):
    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        _must_hold(turn, hero, pool)
        if pool == LEVEL:
            raise Refused(_("A level cannot be spent."), _("Correct it with `set WHO niveau=N`."))
        if pool == DV and not self.use:
            turn.notices.append(
                _("These hit dice heal nothing: for that, use `short-rest WHO --hit-dice N`.")
            )
        if pool == INSPIRATION and normalise(self.use) == IMPULSION:
            self._convert(turn, hero, amount)
        else:
            points.Spend.pay(self, turn, hero, pool, amount)

    def _convert(self, turn: Turn, hero: Character, amount: int) -> None:
        turn.require(
            False,
            _("Only a second Inspiration becomes Impulsion, when it is awarded."),
            _("Pass over the rule with --force and a --reason."),
        )
        spent = changes.spend(turn, hero, INSPIRATION, amount, use=IMPULSION, rule=rules.INSPIRATION)
        with turn.following(spent):
            duality.earn(turn, hero, IMPULSION, amount * duality.INSPIRATION_WORTH)
