"""Moving the clock."""

from typing import Literal

from campaign.calendar.durations import YEAR
from campaign.engine import house, scheduler
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics import agenda, nights
from campaign.sheet.traits import must_be_alive
from events.base import TABLE
from events.clock import ClockHalted, ClockResumed
from projections.state import State


class Passage(Command, frozen=True):
    """An `advance` as it is stored: decided again, it passes exactly the time that it first passed."""

    seconds: int
    stop: Literal["", "halt", "cut"] = ""
    """A halt, or the cut made by an insertion, stops before the lethal timers of the last instant."""
    remaining: int = 0
    until_done: bool = False

    def decide(self, turn: Turn) -> None:
        turn.dice.outcomes_repeat = True
        _resume(turn)
        scheduler.pass_time(turn, self.seconds, halt_from=turn.now + self.seconds if self.stop else None)
        self.close(turn)

    def as_asked(self) -> "Advance":
        """With the span that a halt left unpassed, and free to halt elsewhere."""
        return Advance(until_done=True) if self.until_done else Advance(self.seconds + self.remaining)

    def close(self, turn: Turn) -> None:
        if self.stop == "halt":
            waiting = scheduler.lethal_now(turn)
            secret = bool(waiting) and all(timer.secret or hero.secret for hero, timer in waiting)
            turn.record(ClockHalted(TABLE, self.remaining, self.until_done), rule=house.CLOCK, secret=secret)


def _resume(turn: Turn) -> None:
    if halt := turn.state.halt:
        turn.record(ClockResumed(TABLE), rule=house.CLOCK, secret=halt.secret)


class Advance(Command, frozen=True):
    """Give one of the first four fields."""

    seconds: int | None = None
    to: int | None = None
    until_done: bool = False
    resume: bool = False
    through: bool = False

    def span(self, state: State) -> int | None:
        """How long to pass, or None for "until the agendas are done"."""
        halt = state.halt
        if self.resume:
            if halt is None:
                raise Refused(
                    _("No advance is waiting to be resumed."), _("Say how long, as in `advance 1d`.")
                )
            return None if halt.until_done else halt.remaining
        if self.to is not None:
            if self.to < state.time:
                raise Refused(_("That time is past."), _("The clock only goes back by `undo`."))
            return self.to - state.time
        if self.seconds is None and not agenda.anyone_busy(state):
            raise Refused(
                _("Nobody has a step under way that will end."),
                _("See `plan`, or say how long, as in `advance 1w`."),
            )
        return self.seconds

    def decide(self, turn: Turn) -> None:
        state, start, span = turn.state, turn.now, self.span(turn.state)
        # After a halt, the timers that it held back fire first.
        halt_from = start + 1 if state.halt and state.halt.at == start else start
        turn.dice.outcomes_repeat = True
        _resume(turn)
        halted = scheduler.pass_time(
            turn,
            scheduler.MOST_YEARS * YEAR if span is None else span,
            halt_from=None if self.through else halt_from,
            only_while=(lambda: agenda.anyone_busy(state)) if span is None else None,
        )
        passed = turn.now - start
        passage = (
            Passage(passed, "halt", (span or passed) - passed, span is None) if halted else Passage(passed)
        )
        passage.close(turn)
        turn.settled = passage


class Sleep(Command, frozen=True):
    who: str

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            with turn.following(turn.tell(hero, "slept", house.NIGHTS)):
                nights.go_to_sleep(turn, hero)
        scheduler.pass_time(turn, turn.setting(house.NIGHT))
