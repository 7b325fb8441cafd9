"""Beginning a fight, passing the turn, ending it."""

from typing import ClassVar

from campaign.engine import house, scheduler
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import _
from campaign.mechanics import fights, nights
from campaign.mechanics.reconcile import reconcile
from campaign.sheet.traits import must_be_present
from events.base import TABLE
from events.table import FightEnded, FightJoined, FightLeft, FightStarted
from events.values import Fighter
from projections.fights import is_known
from projections.state import EVERYONE, Character


class StartFight(Command, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "surprised")
    who: str
    surprised: str | None = None
    joining: bool = False

    def rank(self, turn: Turn, hero: Character, surprised: bool) -> tuple[int, ...]:
        """Initiative, then its tie-breaks. Empty in a system that has no turn order."""
        return ()

    def decide(self, turn: Turn) -> None:
        if not self.joining and turn.state.fight:
            raise Refused(_("A fight is already going on."), _("Use `fight join WHO`, or `fight end` first."))
        already = fights.the_fight(turn).fighters if self.joining else ()
        surprised = [hero.id for hero in turn.many(self.surprised)] if self.surprised else []
        named = dict.fromkeys([*(hero.id for hero in turn.many(self.who)), *surprised])
        heroes = [turn.one(who) for who in named if all(who != fighter.id for fighter in already)]
        if not heroes:
            raise Refused(_("They are in the fight already."), _("`status` shows the order."))
        for hero in heroes:
            must_be_present(turn, hero)
        new = [Fighter(h.id, self.rank(turn, h, h.id in surprised), h.id in surprised) for h in heroes]
        order = fights.in_order((*already, *new))
        event = turn.record((FightJoined if self.joining else FightStarted)(TABLE, order), rule=house.ROUNDS)
        with turn.following(event):
            for hero in heroes:
                nights.disturb(turn, hero)
        reconcile(turn)
        if not self.joining and fights.has_turn_order(fights.the_fight(turn)):
            fights.next_turn(turn)


class NextTurn(Command, frozen=True):
    def decide(self, turn: Turn) -> None:
        fights.next_turn(turn)


class LeaveFight(Command, frozen=True):
    """Out of the order, and still on stage. When the last has left, the fight is over."""

    who: str

    def decide(self, turn: Turn) -> None:
        fight = fights.the_fight(turn)
        ids, named = [each.id for each in fight.fighters], names.characters(turn.state, self.who)
        leaving = [hero.id for hero in named if hero.id in ids]
        if not leaving:
            raise Refused(_("They are not in the fight."), _("`status` shows the order."))
        seen = [who for who in leaving if fight.shows(who, EVERYONE) and is_known(turn.state, who, EVERYONE)]
        if turn.hidden and seen:
            raise Refused(
                _("The players see the order of this fight, so they would see who leaves it."),
                _("Leave --secret out."),
            )
        if len(leaving) == len(ids):
            turn.system.command_set.by_name["EndFight"]().decide(turn)
            return
        for who in sorted(leaving, key=lambda who: who == fight.current):
            if who == fight.current:
                fights.next_turn(turn, leaving=who)
            turn.record(FightLeft(who), rule=house.ROUNDS, secret=who not in seen)
            scheduler.reach_place(turn, who)


class EndFight(Command, frozen=True):
    def decide(self, turn: Turn) -> None:
        state = turn.state
        if state.fight is None and state.following in state.unfinished and not turn.hidden:
            turn.record(FightEnded(TABLE), rule=house.ROUNDS)
            return
        fight = fights.the_fight(turn)
        if turn.hidden and not fight.secret:
            turn.notices.append(_("The players still see this fight. `fight end` ends it for them too."))
        turn.record(FightEnded(TABLE), rule=house.ROUNDS, secret=fight.secret)
        for fighter in fight.fighters:
            turn.touch(fighter.id, len(turn.events) - 1)
        for fighter in fight.fighters:
            scheduler.reach_place(turn, fighter.id)
