"""What an event is judged by, when it is asked whether the players see it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from events.base import Event
from projections.fights import is_known
from projections.state import Character, State


class Senses(Protocol):
    """What only the rules can say."""

    @property
    def felt(self) -> Collection[str]:
        """The gauges whose changes a character feels, whatever their cause."""

    @property
    def read_from_foes(self) -> Collection[str]:
        """The modifiers, and the facts of outcomes, that tell a figure of an opponent's sheet."""

    def expects(self, state: State, hero: Character, kind: str, seat: str) -> bool:
        """Whether the players would expect the timer of this kind that is about to fire."""


class Vantage(NamedTuple):
    state: State
    """The true one, just after the event."""
    latest: State
    """Who is hidden, and who is the GM's to play, is read here: to reveal someone reveals their past."""
    seat: str
    senses: Senses
    events: Sequence[Event]
    """The whole record."""

    def is_known(self, who: str) -> bool:
        return is_known(self.latest, who, self.seat)

    def is_npc(self, who: str) -> bool:
        return self.latest.characters[who].known_to(self.seat).npc

    def is_unheard_of(self, hero: Character, trait: str) -> bool:
        """A skill, a weapon or a condition that was given in secret, which a public roll may pick up."""
        sheet, weapon = hero.known_to(self.seat), f"weapon:{trait}"
        return (
            (trait in hero.skills and trait not in sheet.skills)
            or (weapon in hero.values and weapon not in sheet.values)
            or (trait in hero.conditions and trait not in sheet.conditions)
        )

    def effects_of(self, event: Event) -> list[Event]:
        return [each for each in self.events if each.cause is not None and self.events[each.cause] is event]
