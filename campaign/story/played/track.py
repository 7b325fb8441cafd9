"""A state on its way through the story, on which an entry can be tried and taken back."""

from collections.abc import Callable

from campaign.engine.deciding import Decision
from events.base import Event
from projections.fold import fold
from projections.state import State, unpack

_MOST_EVENTS_TO_FOLD_AGAIN = 400


class Track:
    """Trying changes the state in place, since what was tried is nearly always what happens.

    What is gone past without being tried is folded only when the state is next looked at.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        self.time = state.time
        """When the next entry begins."""
        self._checkpoint = state.pack()
        self._since_checkpoint: list[Event] = []
        self._unfolded: list[Event] = []
        self._changed = False
        self._tried: list[Event] | None = None

    @property
    def state(self) -> State:
        """Before the next entry."""
        if self._changed:
            self._state = fold(unpack(self._checkpoint), self._since_checkpoint)
            self._changed, self._tried, self._unfolded = False, None, []
            self._check_point()
        elif self._unfolded:
            fold(self._state, self._unfolded)
            self._unfolded = []
        return self._state

    def attempt(self, decide: Callable[[State], Decision]) -> Decision:
        state = self.state
        self._changed = True
        decision = decide(state)
        self._tried = decision.events
        return decision

    def go_past(self, events: list[Event]) -> None:
        if self._tried is events or self._tried == events:
            self._changed, self.time = False, self._state.time
        elif events:
            self._unfolded += events
            self.time = events[-1].time
        self._tried = None
        self._since_checkpoint += events
        if len(self._since_checkpoint) > _MOST_EVENTS_TO_FOLD_AGAIN:
            self._state = self.state
            self._check_point()

    def _check_point(self) -> None:
        if self._since_checkpoint:
            self._checkpoint, self._since_checkpoint = self._state.pack(), []
