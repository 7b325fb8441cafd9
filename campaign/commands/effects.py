"""Conditions and reminders: putting them on, and ending them."""

from campaign import house
from campaign.commands.base import Command
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics import conditions
from campaign.mechanics.timers import arm, cancel
from campaign.mechanics.traits import must_be_alive
from campaign.names import clean_name, clean_note
from campaign.turn import Turn
from campaign.words import find, fold, spellings, unknown, within
from events.base import TABLE, Facts
from events.character import OutcomeReached
from projections.state import Character

_LONGEST = 10**12


def condition_name(turn: Turn, hero: Character, word: str) -> str:
    """One that the rules know, one that the character has, or else a new label."""
    known = spellings({name: f"{name} {others}" for name, others in turn.system.conditions.items()})
    spelling = find(word, known)
    return known[spelling] if spelling else find(word, hero.conditions) or clean_name(word)


class Effect(Command, frozen=True):
    who: str
    name: str
    duration: int | None = None

    def decide(self, turn: Turn) -> None:
        if self.duration is not None:
            within(self.duration, 1, _LONGEST)
        turn.rule = house.EFFECTS
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            self.apply(turn, hero, condition_name(turn, hero, self.name))

    def apply(self, turn: Turn, hero: Character, name: str) -> None:
        conditions.gain_condition(turn, hero, name, lasting=self.duration)
        if self.duration is None:
            cancel(turn, hero, conditions.effect_id(name))


class Schedule(Command, frozen=True):
    text: str
    delay: int | None = None
    due: int | None = None
    every: int | None = None

    def decide(self, turn: Turn) -> None:
        due = self.due if self.due is not None else turn.now + (self.delay or self.every or 0)
        if due <= turn.now:
            raise Refused(_("A reminder must be in the future."), _("Say when, as in --in 3d."))
        facts: Facts = {} if self.every is None else {"every": within(self.every, 1, _LONGEST)}
        label = clean_note(self.text)
        arm(turn, turn.state.table, conditions.REMINDER, due, id=turn.new_id(), label=label, facts=facts)


class End(Command, frozen=True):
    """Without a WHO: a reminder, or the condition on all who have it."""

    name: str
    who: str | None = None

    def decide(self, turn: Turn) -> None:
        heroes = list(turn.state.cast()) if self.who is None else turn.many(self.who, table=True)
        table = turn.state.table
        reminders = [t for t in table.timers.values() if t.kind == conditions.REMINDER.name]
        reminders = reminders if self.who in (None, TABLE) else []
        before = len(turn.events)
        for timer in reminders:
            if fold(timer.label) == fold(self.name):
                cancel(turn, table, timer.id)
                turn.record(
                    OutcomeReached(TABLE, "reminder_ended", {"text": timer.label}), secret=timer.secret
                )
        for hero in heroes if len(turn.events) == before else ():
            conditions.end_condition(turn, hero, condition_name(turn, hero, self.name))
        if len(turn.events) == before:
            running = [*(name for hero in heroes for name in hero.conditions), *(t.label for t in reminders)]
            raise unknown(self.name, running, _("Nothing called “{word}” is running."), _("See `status`."))
