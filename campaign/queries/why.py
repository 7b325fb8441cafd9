"""`why`: the whole affair of an entry, and the chain of events behind a value."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from campaign.engine.rules import Rule
from campaign.errors import Refused
from campaign.homebrew.book import name_in
from campaign.homebrew.in_force import catalogue
from campaign.language.i18n import _
from campaign.language.words import find, spellings, unknown
from campaign.queries.log import Logged, logged
from campaign.queries.view import View, entry_up_to
from campaign.sheet.keys import field_of
from events.base import TABLE, Event
from events.character import StockSet
from events.codec import decode_events, encode
from events.excerpts import FEWEST_EVENTS
from events.homebrew import HOMEBREW
from events.records import Entry, Record
from events.table import DisputeSettled, RulingDisputed
from projections import provenance
from projections.differences import is_bookkeeping
from projections.state import Character

_OTHER_SPELLINGS = spellings({provenance.WOUNDS: "wounds blessures"})


class Affair(Struct, frozen=True):
    number: int
    entry: Entry
    revisions: list[Logged]
    """Oldest first. Empty for an amendment or an undo, which has no place in the story."""
    corrections: list[tuple[int, Entry]]
    """Those that named it or changed it."""
    changed: list[Record]
    """The other entries that it changed."""
    disputes: list[Logged]
    rules: dict[str, Rule]
    """By id: the game's, and the table's own as they stood then."""


def affair(view: View, number: int) -> Affair:
    if view.player:
        raise Refused(
            _("The players' view has no entry numbers."), _("Ask `why WHO VALUE`, or leave --player out.")
        )
    entry = entry_up_to(view.ledger, number, view.as_of)
    story = view.ledger.story
    records = [record for record in story.revisions(number) if record.recorded_by <= view.as_of]
    revisions = []
    for index, record in enumerate(records):
        if record.act:
            successor = next(
                (later for later in records[index + 1 :] if later.position == record.position), None
            )
            revisions.append(logged(view, record, view.events(record), successor))
    touched = {record.recorded_by for record in records} | {
        n for n, _aimed in view.ledger.entries_aimed_at(number)
    }
    corrections = [(n, view.ledger.entry(n)) for n in sorted(touched) if number < n <= view.as_of]
    changed = [record for record in story.recorded_by(number) if record.number != number]
    return Affair(
        number,
        entry,
        revisions,
        [(n, e) for n, e in corrections if e],
        changed,
        _disputes(view, number),
        _rules(view, records),
    )


def without_repeats(revisions: list[Logged]) -> list[Logged]:
    """A long advance that was corrected many times is told once, and then by what was different."""
    if len(revisions) < 2 or all(len(each.events) < FEWEST_EVENTS for each in revisions):
        return revisions
    told: set[bytes] = set()
    found = []
    for line in reversed(revisions):
        substances = [encode(replace(event, cause=None)) for event in line.events]
        if line.standing != "in_force" and len(line.events) >= FEWEST_EVENTS:
            own = [event for event, each in zip(line.events, substances, strict=True) if each not in told]
            line = replace(line, events=own, repeated=len(line.events) - len(own))
        told.update(substances)
        found.append(line)
    return found[::-1]


def _rules(view: View, records: Sequence[Record]) -> dict[str, Rule]:
    rules = dict(view.system.rule_by_id)
    for record in records:
        if named := {event.rule for event in view.events(record) if event.rule.startswith(f"{HOMEBREW}.")}:
            rules |= {rule: Rule(rule, "", name_in(rule), "homebrew") for rule in named - rules.keys()}
            for position in (view.ledger.story.position_before(record.position), record.position):
                rules |= catalogue(view.system, view.state_after(position))
    return rules


def _disputes(view: View, number: int) -> list[Logged]:
    if not view.latest.ever_disputed(number):
        return []
    records = view.ledger.story.backwards(
        view.as_of, who=(TABLE,), types=("ruling_disputed", "dispute_settled")
    )
    found = [(record, view.events(record)) for record in records]
    return [
        logged(view, record, events)
        for record, events in reversed(found)
        if any(isinstance(e, RulingDisputed | DisputeSettled) and e.entry == number for e in events)
    ]


class Link(Struct, frozen=True):
    event: Event
    causes: list[Event]
    source: Logged


def chain(view: View, hero: Character, word: str) -> tuple[str, list[Link]]:
    """The stored name of a value, and every event that changed it, oldest first."""
    # The players learn of some changes only as time passes, or when the session ends.
    about = (hero.id, TABLE) if view.player else (hero.id,)
    records = list(view.ledger.story.backwards(view.as_of, who=about))[::-1]
    by_value: dict[str, list[tuple[Event, Record]]] = {provenance.HEALTH: []}
    for record in records:
        for event in view.events(record):
            if isinstance(event, StockSet) and is_bookkeeping(event):
                continue
            if event.who == hero.id and (name := provenance.value_of(event)):
                by_value.setdefault(name, []).append((event, record))
    name = _value_name(view, word, list(by_value))
    links = []
    for record, changes in groupby(by_value.get(name, []), key=itemgetter(1)):
        whole = [] if view.player else decode_events(record.events)  # which a cause is an index of
        links += [
            Link(event, provenance.causes(event, whole), _source(view, record)) for event, _record in changes
        ]
    return name, links


def _source(view: View, record: Record) -> Logged:
    """An entry that was only decided again keeps the signature of whoever typed it."""
    source = logged(view, record, [])
    return (
        source if record.direct or view.player else replace(source, origin=view.ledger.entry(record.number))
    )


def _value_name(view: View, word: str, known: list[str]) -> str:
    system = view.system
    _head, colon, rest = word.partition(":")
    field = field_of(system, word)
    skill = system.find_skill(view.state, rest if field and field.key == "skill" else word)
    others = {
        **_OTHER_SPELLINGS,
        **spellings(system.conditions),
        **{system.label(name): name for name in known},
    }
    other = find(word, others)
    in_families = (f"{name.partition(':')[0]}:{word}" for name in known if ":" in name)
    meanings = (field and field.key + colon + rest, word, skill, other and others[other], *in_families)
    if found := next(filter(None, (find(meaning, known) for meaning in meanings if meaning)), None):
        return found
    if never_changed := (field.key if field and not colon else skill):
        return never_changed
    raise unknown(word, known, _("That sheet has no “{word}”."))
