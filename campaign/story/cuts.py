"""The story at a game time. It is in the order of play, so each group reaches that time at a place of its own."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from campaign.story import history
from events.base import TABLE, Event
from events.codec import decode_events
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from events.positions import END
from events.records import Record
from projections.fold import EVOLVE
from projections.folding import Folding
from projections.groups import gathered
from projections.state import State

if TYPE_CHECKING:
    from events.ledger.store import Ledger


class Cut(NamedTuple):
    state: State
    """It follows the group, and holds for that group alone."""
    record: Record | None
    """The one that takes the group further. None if nothing has."""


def at_time(ledger: "Ledger", as_of: int, time: int, first: str = "", last: str = END) -> State:
    """What was true then, with all that happened at that instant. A group that has not got there is as it stands.

    With `first` and `last`, no group is taken earlier or later than those positions of the story.
    """
    found = cuts(ledger, as_of, time, lambda event: event.time > time, first, last)
    return gathered([cut.state for cut in found])


def cuts(
    ledger: "Ledger",
    as_of: int,
    time: int,
    is_later: Callable[[Event], bool],
    first: str = "",
    last: str = END,
) -> list[Cut]:
    """One for each group that there was at that time. The followed group, or the one it came from, is first."""
    state, after = history.before_time(ledger, as_of, time, last)
    if first > after:
        state, after = (
            history.before_position(ledger, as_of, first).state,
            ledger.story.position_before(first),
        )
    search = _Search(state, time, is_later)
    for record in ledger.story.forwards(as_of, after):
        if record.position > last:
            break
        search.read(record)
        if search.past and search.past.keys() >= search.state.clocks().keys():
            if len(search.found) == 1:
                return search.found
            return _first(search.found, search.ancestor(*_regroupings(ledger, as_of, record.position, last)))
    for group in search.state.clocks():
        search.cut(group, None)
    return _first(search.found, search.past[search.state.following])


def _first(found: list[Cut], followed: Cut) -> list[Cut]:
    return [followed, *(cut for cut in found if cut is not followed)]


def _regroupings(ledger: "Ledger", as_of: int, after: str, last: str) -> tuple[list[Event], str]:
    """The splits and reunions in the rest of the story, and the group that it ends up following."""
    events: list[Event] = []
    for record in ledger.story.backwards(
        as_of, last + "0", who=(TABLE,), types=("group_split", "groups_joined")
    ):
        if record.position <= after:
            break
        events[:0] = decode_events(record.events)
    end = (
        history.present(ledger, as_of) if last == END else history.before_position(ledger, as_of, last + "0")
    )
    return events, end.state.following


class _Search:
    def __init__(self, state: State, time: int, is_later: Callable[[Event], bool]) -> None:
        self.state, self._time, self._is_later = state, time, is_later
        self.found: list[Cut] = []
        self.past: dict[str, Cut] = {}
        """The groups that have gone further, each with the cut that it comes from."""
        for group, clock in state.clocks().items():
            if clock > time:
                self.cut(group, None)

    def read(self, record: Record) -> None:
        state, take = self.state, Folding(self.state, EVOLVE).take
        for event in decode_events(record.events):
            if isinstance(event, GroupsJoined) and self.past.keys() & {event.one, event.other}:
                self.cut(event.one, record)
                self.cut(event.other, record)
            elif (
                state.following not in self.past
                and self._is_later(event)
                and not isinstance(event, GroupFollowed)
            ):
                self.cut(state.following, record)
            take(event)
            state.time = event.time
            self._descend(event)

    def cut(self, group: str, record: Record | None) -> None:
        if group not in self.past:
            state = self.state.seen_from(group).copy()
            state.time = state.time if record is None else self._time
            self.past[group] = Cut(state, record)
            self.found.append(self.past[group])

    def _descend(self, event: Event) -> None:
        if isinstance(event, GroupSplit) and event.source in self.past:
            self.past[event.group] = self.past[event.source]
        elif isinstance(event, GroupsJoined):
            self.past.pop(event.other if event.group == event.one else event.one, None)

    def ancestor(self, events: list[Event], group: str) -> Cut:
        for event in events:
            self._descend(event)
        return self.past[group]
