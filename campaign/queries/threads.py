"""One thread of a story that is told in the order of play: what a group did, or what some characters lived."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

import msgspec

from events.base import MAIN, TABLE, Event
from events.clock import ClockHalted, TimePassed
from events.codec import decode, decode_events
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from events.records import Record
from events.table import CalendarSet, SessionEnded, SessionStarted, SettingChanged
from projections.state import Character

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
        elif isinstance(event, GroupFollowed):
            group = event.group
            yield event, set() if event.passing else {group}
        else:
            yield event, {bound_for.get(group, group)}


def lived_by(record: Record, events: Sequence[Event]) -> str:
    """The group whose time an entry passes: that of a `rejoin` is whichever was behind."""
    if not any(isinstance(event, GroupFollowed) for event in events):
        return group_of(record)
    passing = (
        where for event, where in _placed(record, events) if isinstance(event, TimePassed | ClockHalted)
    )
    return min(next(passing, {group_of(record)}))


class Thread:
    """The groups that it runs through: the same ones, or others from each split and reunion back."""

    def __init__(self, groups: Collection[str], *, with_the_table: bool = False) -> None:
        self._with_the_table = with_the_table
        self._positions: list[str] = []
        self._groups = [set(groups)]
        """Up to each of those positions, and after the last."""

    @classmethod
    def leading_to(cls, ledger: "Ledger", as_of: int, groups: Collection[str]) -> "Thread":
        """All that led up to these groups of today. After a reunion, that is the story of both sides."""
        return cls(groups, with_the_table=True)._back(ledger, as_of, None)

    @classmethod
    def lived(cls, ledger: "Ledger", as_of: int, heroes: Collection[Character]) -> "Thread":
        """All that they were there for."""
        whereabouts = {hero.id: hero.group for hero in heroes}
        return cls(whereabouts.values())._back(ledger, as_of, whereabouts)

    def _back(self, ledger: "Ledger", as_of: int, whereabouts: dict[str, str] | None) -> "Thread":
        groups, at = self._groups[0], whereabouts or {}
        for record in ledger.story.backwards(as_of, who=(TABLE,), types=("group_split", "groups_joined")):
            met = set(groups)
            for event in reversed(decode_events(record.events)):
                if isinstance(event, GroupSplit) and event.group in groups:
                    groups = groups - {event.group} | {event.source}
                    at = {who: event.source if name == event.group else name for who, name in at.items()}
                elif isinstance(event, GroupsJoined) and event.group in groups:
                    gone = event.other if event.group == event.one else event.one
                    at |= {who: gone for who in event.members if who in at}
                    groups = groups | {gone} if whereabouts is None else set(at.values())
                met |= groups
            self._positions[:0] = [ledger.story.position_before(record.position), record.position]
            self._groups[:0] = [groups, met]
        return self

    def _at(self, record: Record) -> set[str]:
        return self._groups[bisect_left(self._positions, record.position)]

    def holds(self, record: Record) -> bool:
        return group_of(record) in self._at(record)

    def select(self, record: Record, events: Sequence[Event]) -> list[Event]:
        """What belongs to it, of a record's events. With the table, so do the sessions and the settings."""
        groups = self._at(record)
        return [
            event
            for event, where in _placed(record, events)
            if where & groups or (self._with_the_table and isinstance(event, _EVERYONES))
        ]
