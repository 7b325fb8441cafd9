"""Checking a ledger: its pages, its chain, its dice, its snapshots, and a seal that the players noted."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec import Struct

from campaign import progress, systems
from campaign.dice.keyed import DRAWS, KeyedFaces
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.story import history
from events import chain
from events.character import RollMade
from events.codec import decode_events
from events.faults import Damaged
from events.records import Written
from projections.fold import fold
from projections.state import State

if TYPE_CHECKING:
    from events.ledger.store import Ledger


class Verified(Struct, frozen=True):
    entries: int
    events: int
    dice: int
    """Those that the program made, each checked against its key."""
    snapshots: int
    seal: str
    sealed_entry: int | None
    """The entry at which the given seal was made."""


def _bad(number: int, what: str) -> Refused:
    return Refused(
        _("Entry {entry} is the first bad one: {what}").format(entry=number, what=what),
        _("The entries before it are intact. Go back to a backup or an export."),
    )


def read_seal(typed: str) -> str:
    """As it is printed, whatever the case and the dashes, and with 0, 1 and 8 read as O, I and B."""
    letters = re.sub(r"[\s-]", "", typed.upper()).translate(str.maketrans("018", "OIB"))
    if not re.fullmatch(r"[A-Z2-7]{16}", letters):
        raise Unreadable(
            _("“{text}” is not a seal.").format(text=typed[:40]),
            _("A seal has four groups of four letters or digits, as `session end` printed it."),
        )
    return "-".join(re.findall("....", letters))


def chained(ledger: "Ledger", doing: str) -> Iterator[Written]:
    """Every entry, as long as each is the one that its link was made from."""
    head, link = ledger.head()[0], chain.genesis(ledger.header_payload)
    for number, entry in enumerate(ledger.written(), 1):
        if entry.number != number:
            raise _bad(number, _("it is missing."))
        with _reading(number):
            link = chain.link(link, entry)
        if link != entry.hash:
            raise _bad(number, _("it is not what was recorded."))
        yield entry
        if number % 500 == 0:
            progress.report(doing, number, head)


@contextmanager
def _reading(number: int) -> Iterator[None]:
    try:
        yield
    except (Damaged, AttributeError, TypeError, ValueError):
        raise _bad(number, _("it cannot be read.")) from None


def _check_dice(number: int, roll: RollMade, faces: KeyedFaces) -> int:
    thrown: Counter[int] = Counter()
    for die in roll.dice:
        possible = 1 <= die.sides <= DRAWS
        if die.origin == "seed" and not (
            possible and die.face == faces(roll.key, die.sides, thrown[die.sides])
        ):
            raise _bad(number, _("a die is not the one that its key gives."))
        thrown[die.sides] += bool(die.face)
    return sum(die.origin == "seed" for die in roll.dice)


def verify(ledger: "Ledger", seal: str | None = None) -> Verified:
    """Raises `Refused` at the first fault. Call it inside a transaction."""
    wanted = None if seal is None else read_seal(seal)
    (head, link), faces = ledger.head(), KeyedFaces(ledger.header.seed)
    sealed = 0 if chain.seal(chain.genesis(ledger.header_payload)) == wanted else None
    commands = systems.load(ledger.header.system, ledger.header.written).command_set
    events = dice = 0
    for entry in chained(ledger, _("Checking the ledger")):
        with _reading(entry.number):
            for act in filter(None, (record.act for record, _payloads in entry.records)):
                commands.read(act)
            stored = (ledger.story.in_full(record.events) for record, _payloads in entry.records)
            told = [event for payloads in stored for event in decode_events(payloads)]
        events += len(told)
        dice += sum(_check_dice(entry.number, roll, faces) for roll in told if isinstance(roll, RollMade))
        if wanted and chain.seal(entry.hash) == wanted:
            sealed = entry.number
    if (stray := ledger.first_stray()) is not None:
        raise _bad(stray, _("it has rows that were not recorded with it."))
    if problems := ledger.database.problems():
        raise Damaged(problems[0])
    if wanted and sealed is None:
        raise Refused(
            _("The seal {seal} is not in this ledger.").format(seal=wanted),
            _("Check how it was copied. If it is right, the history up to it was rewritten or cut off."),
        )
    return Verified(head, events, dice, _check_snapshots(ledger, head), chain.seal(link), sealed)


def _check_snapshots(ledger: "Ledger", head: int) -> int:
    state, count = State(), 0
    story = ledger.story.forwards(head)
    record = next(story, None)
    for count, snapshot in enumerate(ledger.snapshots.every(history.KEY), 1):  # noqa: B007
        while record and record.position <= snapshot.position:
            fold(state, decode_events(record.events))
            record = next(story, None)
        cached = history.open_snapshot(snapshot)
        if cached is None or not cached.same_as(state) or snapshot.time != state.furthest:
            raise Refused(
                _("A snapshot disagrees with the entries, which are intact."),
                _("Snapshots are only a cache: `verify --rebuild` makes them anew."),
            )
    while record:
        fold(state, decode_events(record.events))
        record = next(story, None)
    return count


def rebuild_snapshots(ledger: "Ledger") -> None:
    ledger.snapshots.discard_other_keys("")
    history.present(ledger, ledger.head()[0], caching=True)
