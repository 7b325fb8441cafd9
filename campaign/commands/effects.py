"""Conditions and reminders: putting them on, and ending them."""

from campaign.calendar.calendar import Calendar, from_stored
from campaign.calendar.lengths import Length, OpenLength
from campaign.calendar.recurrence import Recurrence, is_in_a_month, next_time
from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.lengths import round_facts, seconds_of, span
from campaign.engine.scheduler import MOST_YEARS
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.names import clean_name, some_text
from campaign.language.words import find, normalise, spellings, unknown, within
from campaign.mechanics import conditions
from campaign.sheet.traits import must_be_alive
from events.base import TABLE, Facts
from events.character import ConditionGained, ConditionLost, OutcomeReached
from events.clock import TimerCancelled
from projections.state import Character


def condition_name(turn: Turn, hero: Character, word: str) -> str:
    """One that the rules know, one that the character has, or else a new label."""
    known = spellings({name: f"{name} {others}" for name, others in turn.system.conditions.items()})
    spelling = find(word, known)
    return known[spelling] if spelling else find(word, hero.conditions) or clean_name(word)


class Effect(Command, frozen=True):
    who: str
    name: str
    duration: Length | None = None

    def decide(self, turn: Turn) -> None:
        if isinstance(self.duration, int):
            span(self.duration)
        turn.rule = house.EFFECTS
        for hero in turn.many(self.who, table=True):
            must_be_alive(turn, hero)
            # On the table, as the weather is, a condition is only its name: no game has a rule for it there.
            apply = Effect.apply if hero.id == TABLE else type(self).apply
            apply(self, turn, hero, condition_name(turn, hero, self.name))

    def apply(self, turn: Turn, hero: Character, name: str) -> None:
        held = hero.conditions.get(name)
        if held and held.secret and self.duration is None and not turn.hidden:
            turn.record(ConditionGained(hero.id, name, held.level))  # the players now know of it
        conditions.gain_condition(turn, hero, name, lasting=self.duration)
        if self.duration is None:
            cancel(turn, hero, conditions.effect_id(name))


class Schedule(Command, frozen=True):
    text: str
    delay: Length | None = None
    due: int | None = None
    every: Length | None = None
    recurs: Recurrence | None = None
    """In place of `every`: it follows the calendar."""

    def decide(self, turn: Turn) -> None:
        self.set_reminder(turn, {})

    def set_reminder(self, turn: Turn, facts: Facts) -> None:
        table, delay = turn.state.table, self.delay or self.every or 0
        due = self.due if self.due is not None else turn.now + seconds_of(turn, table, delay)
        if self.recurs:
            calendar = from_stored(turn.state.calendar)
            self._must_recur(self.recurs, calendar, due)
            facts |= conditions.recurring(self.recurs, due)
            due = due if self.due is not None or self.delay else next_time(calendar, self.recurs, due, due)
        if due <= turn.now:
            raise Refused(_("A reminder must be in the future."), _("Say when, as in --in 3d."))
        facts |= round_facts(turn, delay) if self.due is None else {}
        if self.every is not None:
            facts |= conditions.repeating(
                self.every if isinstance(self.every, OpenLength) else span(self.every)
            )
        label = some_text(self.text)
        arm(turn, table, conditions.REMINDER, due, id=turn.new_id(), label=label, facts=facts)

    def _must_recur(self, recurs: Recurrence, calendar: Calendar, first: int) -> None:
        if (
            self.every is not None
            or min(recurs.months, recurs.years) != 0
            or not (recurs.months or recurs.years)
        ):
            raise Refused(
                _("A reminder has one interval."), _("Give it in months, in years, or as a duration.")
            )
        within(recurs.months + recurs.years, 1, MOST_YEARS)
        if recurs.months and calendar.almanac is None:
            raise Refused(
                _("A plain count of days has no months."),
                _("Write --every 30d, or choose a `calendar` first."),
            )
        if recurs.months and not is_in_a_month(calendar, first):
            raise Refused(
                _("{date} is in no month.").format(date=calendar.show_date(first, full=False)),
                _("Name a day of a month with --on."),
            )


class End(Command, frozen=True):
    """Without a WHO: a reminder, or the condition on all who have it."""

    name: str
    who: str | None = None

    def decide(self, turn: Turn) -> None:
        heroes = (
            [turn.state.table, *turn.state.cast()]
            if self.who is None
            else turn.many(self.who, table=True, dead=True)
        )
        table = turn.state.table
        reminders = [t for t in table.timers.values() if t.kind == conditions.REMINDER.name]
        reminders = reminders if self.who in (None, TABLE) else []
        before = len(turn.events)
        for timer in reminders:
            if normalise(timer.label) == normalise(self.name):
                cancel(turn, table, timer.id)
                turn.record(
                    OutcomeReached(TABLE, "reminder_ended", {"text": timer.label}), secret=timer.secret
                )
        for hero in heroes if len(turn.events) == before else ():
            conditions.end_condition(turn, hero, condition_name(turn, hero, self.name))
        if len(turn.events) == before and turn.typed_since(2) and not turn.hidden:
            self._end_for_the_players(turn, heroes)
        if len(turn.events) == before:
            running = [*(name for hero in heroes for name in hero.conditions), *(t.label for t in reminders)]
            raise unknown(self.name, running, _("Nothing called “{word}” is running."), _("See `status`."))

    def _end_for_the_players(self, turn: Turn, heroes: list[Character]) -> None:
        """What was ended in secret still runs for them."""
        parked = {key for group in turn.state.waiting.values() for key in group.timers}
        for hero in heroes:
            known = hero.known_to()
            name = find(self.name, known.conditions) or condition_name(turn, hero, self.name)
            if name in known.conditions:
                turn.record(ConditionLost(hero.id, name), rule=house.EFFECTS)
            for timer in list(known.timers.values()):
                if (
                    timer.kind == conditions.REMINDER.name
                    and timer.id not in parked
                    and find(self.name, [timer.label])
                ):
                    turn.record(TimerCancelled(hero.id, timer.id, timer.kind))
                    turn.tell(hero, "reminder_ended", text=timer.label)
