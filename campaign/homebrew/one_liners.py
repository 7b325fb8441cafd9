"""The forms of `effect` and `schedule` that carry a rule of their own, and need no file."""

from typing import Self

from msgspec.structs import replace

from campaign.calendar.lengths import Length
from campaign.commands.effects import Schedule, condition_name
from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew.book import Body, Condition
from campaign.homebrew.carrying import carry_out
from campaign.homebrew.checking import checked_condition
from campaign.homebrew.in_force import homebrew_of, set_own
from campaign.homebrew.proofing import Proof
from campaign.homebrew.scenes import Scene
from campaign.homebrew.timers import BODY
from campaign.language.words import normalise
from campaign.sheet.traits import must_be_alive
from projections.state import State


class OwnEffect(Command, frozen=True):
    """`effect … --bonus 1`, `--every 1h --do …`: the rule stays on the sheet for as long as the condition."""

    who: str
    condition: Condition
    duration: Length | None = None

    def spelt_out(self, system: System, state: State) -> Self:
        return replace(self, condition=checked_condition(Proof(system, state), self.condition))

    def decide(self, turn: Turn) -> None:
        homebrew, effect = homebrew_of(turn.system, turn.state), turn.system.command_set.by_name["Effect"]
        for hero in turn.many(self.who, table=True):
            must_be_alive(turn, hero)
            word = self.condition.name
            name = homebrew.condition_names.get(normalise(word)) or condition_name(turn, hero, word)
            plain = effect(who=hero.id, name=name, duration=self.duration)  # type: ignore[call-arg]
            carry_out(Scene(turn, hero), plain)
            if held := hero.conditions.get(name):
                with turn.keeping_secret(held.secret):
                    told = f"{turn.system.label(name)} {self.condition.text}"
                    set_own(turn, hero, replace(self.condition, name=name), told=told)


class OwnSchedule(Schedule, frozen=True, kw_only=True):
    """`schedule … --do … --halt`."""

    body: Body

    def spelt_out(self, system: System, state: State) -> Self:
        Proof(system, state).body(self.body, (), alone=True)
        return self

    def decide(self, turn: Turn) -> None:
        self.set_reminder(turn, {BODY: self.body.stored()})
