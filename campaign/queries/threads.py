"""One thread of a story that is told in the order of play: what a group did, or what some characters lived."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

import msgspec

from events.base import MAIN, TABLE, Event
from events.codec import decode, decode_events
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from events.records import Record
from events.table import CalendarSet, SessionEnded, SessionStarted, SettingChanged
from projections.state import State

if TYPE_CHECKING:
    from events.ledger.store import Ledger

_EVERYONES = (SessionStarted, SessionEnded, SettingChanged, CalendarSet)


class _Played(msgspec.Struct):
    group: str = MAIN


_played = msgspec.json.Decoder(_Played)


def group_of(record: Record) -> str:
    """The group that an entry was played in."""
    return decode(_played, record.act).group


def _placed(record: Record, events: Sequence[Event]) -> Iterator[tuple[Event, set[str]]]:
    """Each event, with the groups in whose story it is. Those on their way to a group are in its story."""
    group, bound_for = group_of(record), dict[str, str]()
    for event in events:
        if isinstance(event, GroupSplit):
            bound_for[event.group] = event.bound_for or event.group
            yield event, {event.source, bound_for[event.group]}
        elif isinstance(event, GroupsJoined):
            group = event.group
            yield event, {event.one, event.other}
        else:
            group = event.group if isinstance(event, GroupFollowed) else group
            yield event, {bound_for.get(group, group)}


class Thread:
    """The groups that it runs through: the same ones, or others from each split and reunion back."""

    def __init__(self, groups: Collection[str]) -> None:
        self._positions: list[str] = []
        self._groups = [set(groups)]
        """Up to each of those positions, and after the last."""

    @classmethod
    def back_from(
        cls, ledger: "Ledger", as_of: int, state: State, group: str | None, who: Collection[str] = ()
    ) -> "Thread":
        """All that led up to a group of today, or all that some characters were there for."""
        at = {each: state.characters[each].group for each in who if each != TABLE}
        thread = cls([group] if group else at.values())
        if not state.group_names:
            return thread
        groups = set(thread._groups[0])
        for record in ledger.story.backwards(as_of, who=(TABLE,), types=("group_split", "groups_joined")):
            met = set(groups)
            for event in reversed(decode_events(record.events)):
                if isinstance(event, GroupSplit) and event.group in groups:
                    groups = groups - {event.group} | {event.source}
                    at = {each: event.source if name == event.group else name for each, name in at.items()}
                elif isinstance(event, GroupsJoined) and event.group in groups:
                    gone = event.other if event.group == event.one else event.one
                    at |= {each: gone for each in event.members if each in at}
                    groups = groups | {gone} if group else set(at.values())
                met |= groups
            thread._positions[:0] = [ledger.story.position_before(record.position), record.position]
            thread._groups[:0] = [groups, met]
        return thread

    def select(self, record: Record, events: Sequence[Event]) -> list[Event]:
        """What belongs to it, of all the events of a record. Sessions and settings are in every thread."""
        groups = self._groups[bisect_left(self._positions, record.position)]
        return [e for e, where in _placed(record, events) if where & groups or isinstance(e, _EVERYONES)]

    def holds(self, record: Record) -> bool:
        return group_of(record) in self._groups[bisect_left(self._positions, record.position)]
