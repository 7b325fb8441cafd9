"""An advance that insertions have cut: one entry, with a record for each part.

The first part holds all the points spent on the entry, and each passes on those that it has not used.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from campaign.commands.time import Passage
from campaign.engine.command import Act, Command
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.story.corrections.base import in_force
from campaign.story.corrections.edits import Edit
from campaign.story.plans import Change
from campaign.story.played.earlier import standing
from campaign.story.played.halves import Part, halves
from campaign.story.saga import Saga
from events.codec import decode_events
from events.records import Record


def cut(game: Saga, record: Record, time: int, second_half: str) -> list[Edit]:
    """Split an advance in two at a time. It keeps its number."""
    act = game.commands.read(record.act)
    if not isinstance(act.command, Passage):
        raise Refused(
            _("That time falls inside entry {entry}, and only an advance can be cut.").format(
                entry=record.number
            ),
            _("Use `insert --before {entry}`, or a time after it.").format(entry=record.number),
        )
    first, second = halves(Part(act, decode_events(record.events)), record.start, time - record.start)
    return [
        Edit(record.position, record.number, record.part, first.act, direct=False, half=first.events),
        Edit(second_half, record.number, record.part + 1, second.act, direct=False, half=second.events),
    ]


def numbered(game: Saga, changes: list[Change]) -> list[Change]:
    """A cut does not write the later parts again only to count them, so a part is counted when it changes."""
    ranks: dict[str, int] = {}
    for number in {change.record.number for change in changes if change.record.part > 1}:
        written = [change.record for change in changes if change.record.number == number]
        parts = standing((*in_force(game, number), *written))
        ranks.update((record.position, rank) for rank, record in enumerate(parts, 1))
    return [
        replace(change, record=replace(change.record, part=ranks[change.record.position]))
        if change.record.position in ranks
        else change
        for change in changes
    ]


def joined(game: Saga, parts: Sequence[Record]) -> Act[Command]:
    """What consecutive parts would be, had they not been cut."""
    acts = [game.commands.read(part.act) for part in parts]
    whole = replace(acts[-1], spends=acts[0].spends)
    if isinstance(whole.command, Passage) and isinstance(first := acts[0].command, Passage):
        seconds = 0 if whole.command.length is None else sum(part.end - part.start for part in parts)
        return replace(whole, command=replace(whole.command, seconds=seconds, rolled=first.rolled))
    return whole


def reached(parts: Sequence[Record], seconds: int | None) -> tuple[int, int | None]:
    """How many of the cuts a span reaches, and what is left of it after the last of those."""
    count = 0
    for part in parts[:-1]:
        if seconds is not None:
            if seconds < part.end - part.start:
                break
            seconds -= part.end - part.start
        count += 1
    return count, seconds


def laid_over(act: Act[Command], parts: Sequence[Record]) -> Iterator[Edit]:
    """Put a stored command in the place of these parts. An advance keeps the cuts that it reaches."""
    count = reached(parts, act.command.length)[0] if isinstance(act.command, Passage) else 0
    for part in parts[:count]:
        first, rest = halves(Part(act, []), part.start, part.end - part.start)
        yield Edit(part.position, part.number, part.part, first.act)
        act = replace(rest.act, spends=act.spends)
    yield Edit(parts[count].position, parts[count].number, parts[count].part, act)
    yield from emptied(parts[count + 1 :])


def emptied(parts: Sequence[Record]) -> Iterator[Edit]:
    return (Edit(part.position, part.number, part.part) for part in parts)
