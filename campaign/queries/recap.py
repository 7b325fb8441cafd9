"""A recap: the events of a session or of a span of time, with the state before and after them."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from campaign.errors import Refused
from campaign.language import groups
from campaign.language.i18n import _
from campaign.queries.log import Filter, Logged, read_log
from campaign.queries.view import View
from campaign.story.cuts import at_time
from events.base import MAIN, TABLE, Event
from events.character import CharacterAdded, StockSet
from events.groups import GroupFollowed, GroupsJoined, GroupSplit
from events.positions import END
from events.table import SessionEnded, SessionStarted
from projections.differences import Difference, sheet_differences
from projections.fold import fold
from projections.state import Character, State


class Recap(Struct, frozen=True):
    session: int | None
    start: int
    end: int
    entries: list[Logged]
    after: State
    party: list[Character]
    """The player characters, as they stand at the end, with those who retired on the way."""
    differences: list[Difference]
    """On their sheets, and in what the table holds."""
    group: str | None = None

    @property
    def events(self) -> Iterator[Event]:
        return (event for entry in self.entries for event in entry.events)

    @property
    def title(self) -> str:
        return self.after.session_title if self.after.session == self.session else ""


def latest_session(view: View, group: str | None = None, who: str | None = None) -> int | None:
    """The latest in which that group, or those characters, were played."""
    latest = view.state.session
    for number in range(latest, 0, -1) if (group or who or view.seat) and view.latest.group_names else ():
        with suppress(Refused):  # a correction may have taken a session out
            entries, _more = read_log(view, Filter(session=number, group=group, witnesses=who), None)
            if any(map(_is_play, entries)):
                return number
    return latest or None


def read_recap(
    view: View,
    session: int | None,
    since: int | None = None,
    until: int | None = None,
    *,
    group: str | None = None,
    who: str | None = None,
) -> Recap:
    """With no session and no times, the whole story. Both times are included."""
    end = view.state.furthest if until is None else min(until, view.state.furthest)
    if since is not None and since > end:
        raise Refused(_("That span ends before it begins."), _("Give --since a time before its end."))
    group = None if group is None else groups.identify_past(view.latest, group)
    wanted = Filter(session=session, since=since, until=end, group=group, witnesses=who)
    entries, _more = read_log(view, wanted, None)
    first, last = ("", END) if session is None else view.session(session)
    if group and entries:
        first, last = entries[0].position, entries[-1].position
    before = view.state_after(view.ledger.story.position_before(first)) if first else State()
    after = view.latest if last == END else view.state_after(last)
    start = max(min(before.clocks().values()), since or 0)
    if start > min(end, after.furthest):
        raise Refused(
            _("Session {number} lies outside that span.").format(number=session),
            _("Leave out the session, or the times."),
        )
    if min(before.clocks().values()) < start:
        before = view.shown(at_time(view.ledger, view.as_of, start - 1, first, last))
    if after.furthest > end:
        after = view.shown(at_time(view.ledger, view.as_of, end, first, last))

    party = _party(view, before, after)
    if group:
        party = _of_group(party, after, entries, group)
    elif session is not None:
        party = _played(party, after, entries)
    if who is not None:
        named = {hero.id for hero in view.many(who)}
        party = [hero for hero in after.characters.values() if hero.id in named and hero.id != TABLE]
        entries = list(_concerning(entries, named, after))
    shown = {TABLE, *(hero.id for hero in party)}
    differences = [each for each in sheet_differences(before, after) if each.who in shown]
    if group or who:
        stocks = {event.name for entry in entries for event in entry.events if isinstance(event, StockSet)}
        stocks |= {name for state in (before, after) for name in _stocks_of(state, shown - {TABLE})}
        differences = [d for d in differences if (d.who, d.section) != (TABLE, "stock") or d.name in stocks]
    for hero, entry in _arrivals(entries, party):
        differences += _since_arrival(hero, entry, after.around(hero).time)
    apart = before.waiting or after.waiting or any(entry.group != MAIN for entry in entries)
    start, end = _lived(entries, start, end) if apart and entries else (start, after.time)
    return Recap(session, start, end, entries, after, party, differences, group)


def _party(view: View, before: State, after: State) -> list[Character]:
    gone = {hero.id for hero in before.characters.values() if hero.retired}
    cast = (
        hero
        for hero in after.characters.values()
        if hero.id != TABLE and not (hero.retired and hero.id in gone)
    )
    return [hero for hero in cast if not hero.npc and _may_be_shown(view, hero)]


def _played(party: list[Character], after: State, entries: list[Logged]) -> list[Character]:
    """Not those whose group waited all through it."""
    played = {entry.group for entry in entries if _is_play(entry)} or {after.following}
    events = [event for entry in entries for event in entry.events]
    concerned = {event.who for event in events}
    concerned.update(who for event in events if isinstance(event, GroupSplit) for who in event.members)
    return [hero for hero in party if not after.waiting or hero.group in played or hero.id in concerned]


def _of_group(party: list[Character], after: State, entries: list[Logged], group: str) -> list[Character]:
    """Those of one that has rejoined another are named by its last entry."""
    if group in after.clocks():
        return [hero for hero in party if hero.group == group]
    joinings = [event for entry in entries for event in entry.events if isinstance(event, GroupsJoined)]
    return [hero for hero in party if joinings and hero.id in joinings[-1].members]


def _is_play(entry: Logged) -> bool:
    """An evening begins and ends with whichever group the table was left at."""
    marks = SessionStarted | SessionEnded | GroupFollowed
    return not entry.events or not all(isinstance(event, marks) for event in entry.events)


def _lived(entries: list[Logged], since: int, until: int) -> tuple[int, int]:
    times = [(entry.time, entry.end) for entry in list(filter(_is_play, entries)) or entries]
    return max(since, min(start for start, _end in times)), min(until, max(end for _start, end in times))


def _concerning(entries: list[Logged], named: set[str], state: State) -> Iterator[Logged]:
    """Their own entries, less what befell their companions; and of the others, what befell the table."""
    foes = {hero.id for hero in state.characters.values() if hero.npc}
    for entry in entries:
        theirs = any(event.who in named for event in entry.events)
        shown = {TABLE, *named, *foes} if theirs else {TABLE}
        if events := [event for event in entry.events if event.who in shown]:
            yield replace(entry, events=events)


def _stocks_of(state: State, ids: set[str]) -> Iterator[str]:
    """The supplies of the groups that they are in."""
    for group in {hero.group for hero in state.characters.values() if hero.id in ids}:
        yield from state.seen_from(group).table.stocks


def _arrivals(entries: list[Logged], party: list[Character]) -> Iterator[tuple[Character, Logged]]:
    added = {e.who: entry for entry in entries for e in entry.events if isinstance(e, CharacterAdded)}
    return ((hero, added[hero.id]) for hero in party if hero.id in added)


def _since_arrival(hero: Character, arrival: Logged, end: int) -> list[Difference]:
    """A newcomer has no sheet at the start, and is compared with the one that they came with."""
    first, last = State(), State(time=end)
    fold(first, [event for event in arrival.events if event.who == hero.id])
    last.characters[hero.id] = replace(hero, group=MAIN)
    return sheet_differences(first, last)


def _may_be_shown(view: View, hero: Character) -> bool:
    """The players lose sight of the sheet of someone who has since become the GM's."""
    today = view.latest.characters.get(hero.id)
    return not view.player or (today is not None and not today.npc)
