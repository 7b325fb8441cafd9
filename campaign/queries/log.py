"""The log: entries of the story, filtered, a page at a time."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import Literal, Protocol

from msgspec import Struct

from campaign.language import groups, names
from campaign.language.i18n import N_
from campaign.language.words import choose, normalise
from campaign.queries.threads import Thread, lived_by
from campaign.queries.view import View
from events.base import MAIN, TABLE, Event
from events.codec import EVENT_TYPES, decode_events
from events.positions import END
from events.records import Entry, Record
from projections.provenance import texts

Standing = Literal["in_force", "replaced", "undone", "correction"]


class Filter(Struct, frozen=True):
    who: str | None = None
    types: tuple[str, ...] = ()
    session: int | None = None
    since: int | None = None
    until: int | None = None
    text: str = ""
    everything: bool = False
    """Also undone entries, old revisions, and the corrections themselves."""
    group: str | None = None
    witnesses: str | None = None
    """A WHO: only what happened in their group, whichever that was at the time."""


class Logged(Struct, frozen=True):
    """In the players' view it has only its times, events, secrecy, group and position."""

    time: int
    end: int
    events: list[Event]
    command: str = ""
    entry: int | None = None
    revision: int = 1
    part: int = 1
    standing: Standing = "in_force"
    changed_by: int | None = None
    """The entry that replaced or undid it."""
    origin: Entry | None = None
    """The entry that recorded this revision."""
    recorded_by: int | None = None
    secret: bool = False
    """In a seat's view: some of it was told to them, and not to all."""
    moved_from: int | None = None
    """When an entry that was put in the past first happened, if it has moved since: its line may say that time."""
    repeated: int = 0
    """How many events are left out, since a later revision has them."""
    group: str = MAIN
    position: str = ""
    told: tuple[str, ...] = ()


class Finder(Protocol):
    """Looks for `Filter.text` in an entry as it is shown, which only a front end knows."""

    def finds(self, line: Logged) -> bool: ...

    def may_find(self, record: Record) -> bool:
        """Quick, and false only if the text is neither in the whole record nor in what the GM is shown of it."""


def logged(view: View, record: Record, events: list[Event], successor: Record | None = None) -> Logged:
    group = lived_by(record, decode_events(record.events)) if view.latest.group_names else MAIN
    if view.player:
        secret = any(event.secret for event in events)
        return Logged(record.start, record.end, events, secret=secret, group=group, position=record.position)
    act = view.system.command_set.read(record.act)
    return Logged(
        record.start,
        record.end,
        events,
        act.line or act.command.type,
        record.number,
        record.revision,
        view.ledger.story.part(record, record.recorded_by if successor else view.as_of),
        "in_force" if successor is None else "replaced" if successor.act else "undone",
        successor.recorded_by if successor else None,
        view.ledger.entry(record.recorded_by),
        record.recorded_by,
        act.secret,
        moved_from=_moved_from(view, record),
        group=group,
        position=record.position,
        told=act.told,
    )


def _moved_from(view: View, record: Record) -> int | None:
    entry = view.ledger.entry(record.number) if record.revision > 1 and record.part == 1 else None
    if entry is None or entry.kind != "insert":
        return None
    first = view.ledger.story.revisions(record.number)[0].start
    return None if first == record.start else first


def event_types(words: tuple[str, ...]) -> set[str]:
    """A type's full name, or one word of it: `damage`, `roll`, `timer`."""
    table = {name: {name} for name in EVENT_TYPES}
    for word in {word for name in EVENT_TYPES for word in name.split("_")} - table.keys():
        table[word] = {name for name in EVENT_TYPES if word in name.split("_")}
    return {name for word in words for name in choose(word, table, N_("There is no event type “{word}”."))}


def read_log(
    view: View, wanted: Filter, size: int | None, page: int = 1, finder: Finder | None = None
) -> tuple[list[Logged], bool]:
    """One page, oldest first, and whether there is an older one. Page 1 is the latest."""
    found = _latest_first(view, wanted, finder if wanted.text else None)
    if size is None:
        return list(found)[::-1], False
    lines = list(islice(found, (page - 1) * size, page * size + 1))
    return lines[:size][::-1], len(lines) > size


def _thread(view: View, wanted: Filter) -> Thread | None:
    if wanted.group is not None:
        return Thread([groups.identify_past(view.latest, wanted.group)])
    if wanted.witnesses is not None and view.latest.group_names:
        return Thread.lived(view.ledger, view.as_of, names.look_up(view.latest, wanted.witnesses))
    return None


def _latest_first(view: View, wanted: Filter, finder: Finder | None) -> Iterator[Logged]:
    who = [hero.id for hero in names.look_up(view.latest, wanted.who)] if wanted.who else []
    types, text = event_types(wanted.types), normalise(wanted.text)
    first, last = view.session(wanted.session) if wanted.session is not None else ("", END)
    until = min((time for time in (wanted.until, view.at) if time is not None), default=None)
    everything = wanted.everything and not view.player
    with_reasons = view.ledger.entries_with_reasons() if text and not view.player else []
    reasoned = {number for number, entry in with_reasons if text in normalise(entry.reason)}
    # The players' view changes the type of some events, and `--all` needs every revision of a position.
    stored_types = () if view.player or everything else types
    stored_who = () if everything else [*who, TABLE] if who and view.player else who
    records = view.ledger.story.backwards(
        view.as_of, last + "0", who=stored_who, types=stored_types, replaced_too=everything
    )

    thread, in_order_of_time = _thread(view, wanted), not view.latest.group_names

    def in_span(time: int) -> bool:
        return time >= (wanted.since or 0) and (until is None or time <= until)

    def sifted_out(record: Record) -> bool:
        if (
            finder is None
            or view.player
            or thread
            or (reasoned and {record.number, record.recorded_by} & reasoned)
        ):
            return False
        return in_span(record.start) and in_span(record.end) and not finder.may_find(record)

    def selected(record: Record, successor: Record | None) -> list[Event] | None:
        if not record.act or record.end < (wanted.since or 0) or (until is not None and record.start > until):
            return None
        if successor is None and sifted_out(record):
            return None
        events = [event for event in view.events(record, thread) if in_span(event.time)]
        if not events and (view.player or (thread and not thread.holds(record))):
            return None
        if (who or types) and not any(
            (not who or event.who in who) and (not types or event.type in types) for event in events
        ):
            return None
        if text and not {record.number, record.recorded_by} & reasoned:
            line = "" if view.player else view.system.command_set.read(record.act).line
            words = (line, *(view.name(word) for event in events for word in texts(event)))
            if not any(text in normalise(word) for word in words) and not (
                finder and finder.finds(logged(view, record, events, successor))
            ):
                return None
        return events

    shown: set[int] = set()
    for position, revisions in groupby(records, key=lambda record: record.position):
        if position < first:
            return
        successor, listed = None, False
        for record in revisions:
            if in_order_of_time and not everything and record.end < (wanted.since or 0):
                return
            events = selected(record, successor)
            # A correction is listed with what it displaced or, if that was nothing, with what it brought back.
            listed = events is not None or (listed and not record.act)
            if successor and successor.direct and successor.recorded_by not in shown:
                sought = finder if not (who or types or thread) and in_span(successor.start) else None
                for made in _correction(view, successor) if listed or sought else ():
                    if listed or (sought and sought.finds(made)):
                        shown.add(successor.recorded_by)
                        yield made
            if events is not None:
                yield logged(view, record, events, successor)
            successor = record


def _correction(view: View, made: Record) -> Iterator[Logged]:
    entry = view.ledger.entry(made.recorded_by)
    if entry and entry.target is not None:
        number, line = made.recorded_by, entry.line or f"{entry.kind} {entry.target}"
        yield Logged(
            made.start, made.start, [], line, number, standing="correction", origin=entry, recorded_by=number
        )
