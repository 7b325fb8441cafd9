"""Moving the clock."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from campaign.calendar.durations import DAY, YEAR
from campaign.calendar.lengths import Length, OpenLength
from campaign.engine import house, scheduler
from campaign.engine.command import Command
from campaign.engine.following import follow
from campaign.engine.lengths import seconds_of
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics import agenda, meetings, nights
from campaign.mechanics.mornings import moved_mornings
from campaign.sheet.traits import must_be_alive
from events.base import TABLE, Event
from events.clock import ClockHalted, ClockResumed, TimerFired
from events.groups import Meeting
from events.homebrew import HOMEBREW
from projections.state import State


class Passage(Command, frozen=True):
    """An `advance` as it is stored: decided again, it passes exactly the time that it first passed."""

    seconds: int
    stop: Literal["", "halt", "cut", "rule"] = ""
    """A halt, or the cut made by an insertion, stops before the lethal timers of the last instant.

    `rule` stops there after the first of the table's rules that asks for it.
    """
    remaining: int = 0
    until_done: bool = False
    rolled: tuple[OpenLength, int] | None = None
    """The dice that gave the span, and the seconds that they came to."""
    meeting: Meeting | None = None
    """A `rejoin` works its span out again. `seconds` is then the most that it passes before it stops, if it does."""

    @property
    def length(self) -> int | None:
        """None if it is worked out again."""
        return None if self.meeting and not self.stop else self.seconds

    def decide(self, turn: Turn) -> None:
        if self.meeting is None:
            self._pass(turn)
            return
        home, missing = turn.state.following, meetings.approach(turn, self.meeting)
        if missing is not None:
            seconds = min(self.seconds, missing) if self.stop else missing
            replace(self, seconds=seconds, remaining=missing - seconds)._pass(turn)
        if not self.stop:
            meetings.join(turn, self.meeting)
        elif self.stop == "cut":
            follow(turn, home)

    def _pass(self, turn: Turn) -> None:
        turn.dice.outcomes_repeat = True
        _resume(turn)
        if self.rolled:
            length, seconds = self.rolled
            if seconds_of(turn, turn.state.table, length) != seconds and turn.dice.any_typed:
                raise Refused(
                    _("Those dice change how long the advance lasts."),
                    _("Amend it with its whole line, after --."),
                )
        end = turn.now + self.seconds
        scheduler.pass_time(
            turn,
            self.seconds,
            halt_from=end if self.stop in ("halt", "cut") else None,
            heed_from=end if self.stop == "rule" else None,
        )
        self.close(turn)

    def as_asked(self) -> "Advance":
        """With the span that a halt left unpassed, and free to halt elsewhere."""
        if self.meeting:
            return Advance(meeting=self.meeting)
        if self.rolled and self.rolled[1] == self.seconds + self.remaining:
            return Advance(self.rolled[0])
        return Advance(until_done=True) if self.until_done else Advance(self.seconds + self.remaining)

    @staticmethod
    def went_through(events: Sequence[Event]) -> bool:
        """Whether it made lethal rolls that no halt had announced, as `--through` does."""
        announced = events[0].time if events and isinstance(events[0], ClockResumed) else None
        return any(isinstance(each, TimerFired) and each.lethal and each.time != announced for each in events)

    def close(self, turn: Turn) -> None:
        if self.stop == "halt":
            waiting = scheduler.lethal_now(turn)
            secret = bool(waiting) and all(timer.secret or hero.secret for hero, timer in waiting)
            halt = ClockHalted(TABLE, self.remaining, self.until_done, meeting=self.meeting)
            turn.record(halt, rule=house.CLOCK, secret=secret)
        elif self.stop == "rule":
            asker = turn.halting
            by = asker.rule if asker else HOMEBREW
            halted = ClockHalted(TABLE, self.remaining, self.until_done, by, self.meeting)
            turn.record(halted, rule=house.CLOCK, secret=asker is not None and asker.secret)


def _resume(turn: Turn) -> None:
    if halt := turn.state.halt:
        turn.record(ClockResumed(TABLE), rule=house.CLOCK, secret=halt.secret)


def _next_due(state: State) -> int:
    timers = (timer for hero in (state.table, *state.cast()) for timer in hero.timers.values())
    due = min((timer.due for timer in timers if timer.frozen_at is None), default=None)
    if due is None:
        raise Refused(_("Nothing is waiting on the clock."), _("Say how long, as in `advance 1d`."))
    return max(due, state.time)


class Advance(Command, frozen=True):
    """Give one of `seconds`, `to`, `until_done`, `resume` and `until_next`."""

    seconds: Length | None = None
    to: int | None = None
    until_done: bool = False
    resume: bool = False
    through: bool = False
    until_next: bool = False
    meeting: Meeting | None = None
    """In place of a span: the time that one of two groups lacks."""

    def span(self, state: State) -> int | None:
        """How long to pass, or None where only deciding tells: until the agendas are done, or a roll."""
        halt = state.halt
        if self.resume:
            if halt is None:
                raise Refused(
                    _("No advance is waiting to be resumed."), _("Say how long, as in `advance 1d`.")
                )
            return None if halt.until_done else halt.remaining
        if self.until_next:
            return _next_due(state) - state.time
        if self.to is not None:
            if self.to < state.time:
                raise Refused(_("That time is past."), _("The clock only goes back by `undo`."))
            return self.to - state.time
        if self.seconds is None and not agenda.anyone_busy(state):
            raise Refused(
                _("Nobody has a step under way that will end."),
                _("See `plan`, or say how long, as in `advance 1w`."),
            )
        return None if isinstance(self.seconds, OpenLength) else self.seconds

    def meeting_in(self, state: State) -> Meeting | None:
        return self.meeting or (meetings.halted_meeting(state) if self.resume else None)

    def decide(self, turn: Turn) -> None:
        if meeting := self.meeting_in(turn.state):
            turn.settled = self.meet(turn, meeting)
            return
        if dropped := meetings.halted_meeting(turn.state):
            notice = _("{one} and {other} stay apart: `rejoin` brings them together.")
            turn.notices.append(notice.format(one=dropped.one, other=dropped.other))
        turn.settled = self._pass(turn, self.span(turn.state))

    def meet(self, turn: Turn, meeting: Meeting) -> Passage:
        missing = meetings.approach(turn, meeting)
        if missing is not None and (lived := self._pass(turn, missing, meeting)).stop:
            return lived
        meetings.join(turn, meeting)
        return Passage(0, meeting=meeting)

    def _pass(self, turn: Turn, span: int | None, meeting: Meeting | None = None) -> Passage:
        state, start = turn.state, turn.now
        # After a halt before lethal timers, those that it held back fire first.
        halt_from = start + 1 if state.halt and state.halt.at == start and not state.halt.by else start
        turn.dice.outcomes_repeat = True
        if self.through:
            turn.dice.offers = None
        _resume(turn)
        rolled = None
        if isinstance(self.seconds, OpenLength):
            span = seconds_of(turn, state.table, self.seconds)
            rolled = self.seconds, span
        halted = scheduler.pass_time(
            turn,
            scheduler.MOST_YEARS * YEAR if span is None else span,
            halt_from=None if self.through else halt_from,
            heed_from=None if self.through else start,
            only_while=(lambda: agenda.anyone_busy(state)) if span is None else None,
        )
        passed = turn.now - start
        passage = (
            Passage(passed, "rule" if turn.halting else "halt", (span or passed) - passed, span is None)
            if halted
            else Passage(passed)
        )
        passage = replace(passage, rolled=rolled, meeting=meeting)
        passage.close(turn)
        return passage


class Sleep(Command, frozen=True):
    who: str

    def decide(self, turn: Turn) -> None:
        heroes, waking = turn.many(self.who), (turn.now + turn.setting(house.NIGHT)) % DAY
        moved = [hero for hero in heroes if hero.memo("morning") != waking]
        for hero in heroes:
            must_be_alive(turn, hero)
            with turn.following(turn.tell(hero, "slept", house.NIGHTS)):
                nights.go_to_sleep(turn, hero)
        turn.notices += moved_mornings(moved)
        scheduler.pass_time(turn, turn.setting(house.NIGHT))
