"""What the rules add to the players' view: what a character feels, and which of life's timers they expect."""

from campaign.dice.source import Dice
from campaign.dice.typed import NO_DICE
from campaign.engine import house
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.mechanics import agenda, nights, supplies
from campaign.sheet.changes import felt_gauges
from projections.secrets import public_sheet, public_state
from projections.state import Character, State


class RuleSenses:
    def __init__(self, system: System) -> None:
        self._system = system
        self.felt = felt_gauges(system)
        self.read_from_foes = system.read_from_foes

    def _turn(self, state: State) -> Turn:
        return Turn(self._system, state, 0, Dice(lambda key, sides, index: 1, NO_DICE))

    def expects(self, state: State, hero: Character, kind: str, seat: str) -> bool:
        """A morning, an upkeep or a day of work that only a secret calls for is not expected."""
        if kind == agenda.AGENDA.name:
            return hero.known_to(seat).agenda[:1] == hero.agenda[:1]
        setup = state.table.knowledge_of(seat) or state
        if kind == agenda.UPKEEP.name:
            return setup.settings.get(house.DAILY_UPKEEP.key) == state.settings.get(house.DAILY_UPKEEP.key)
        if kind == nights.MORNING.name and not hero.known_to(seat).npc:
            theirs = State(state.time, state.characters, setup.settings)
            sheet = public_sheet(state, hero, seat, self.felt)
            return nights.needs_morning(self._turn(theirs), sheet) or not nights.needs_morning(
                self._turn(state), hero
            )
        return True

    def known_state(self, state: State, seat: str) -> State:
        """The timers of ordinary life are those that the rules would arm from what the players know."""
        seen = public_state(state, seat, self.felt)
        veiled = [hero for hero in state.characters.values() if hero.known]
        if veiled:
            turn = self._turn(seen)
            for hero in state.characters.values() if state.table.known else veiled:
                if (sheet := seen.characters.get(hero.id)) and not sheet.npc:
                    self._rearm(
                        self._turn(seen.around(sheet)) if seen.waits(sheet) else turn, hero, sheet, seat
                    )
        return seen

    def _rearm(self, turn: Turn, hero: Character, sheet: Character, seat: str) -> None:
        supplies.watch_ends(turn, sheet)
        if sheet is turn.state.table:
            return
        as_they_think = {
            nights.MORNING.name: hero.memo("morning") == sheet.memo("morning"),
            agenda.UPKEEP.name: True,
            agenda.AGENDA.name: hero.known_to(seat).agenda[:1] == hero.agenda[:1],
        }
        for name, holds in as_they_think.items():
            sheet.timers.pop(name, None)
            if holds and name in hero.timers:
                sheet.timers[name] = hero.timers[name]
        if sheet.alive and not sheet.retired:
            nights.watch_mornings(turn, sheet)
            agenda.watch_upkeep(turn, sheet)
            agenda.watch_step(turn, sheet)
