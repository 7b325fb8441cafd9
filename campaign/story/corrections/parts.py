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
from campaign.story.corrections.rewrite import Edit
from campaign.story.saga import Saga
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
    first = replace(act, command=Passage(time - record.start, "cut"))
    second = replace(act, command=replace(act.command, seconds=record.end - time))
    later = [part for part in in_force(game, record.number) if part.position > record.position]
    return [
        Edit(record.position, record.number, record.part, first, direct=False),
        Edit(second_half, record.number, record.part + 1, second, direct=False),
        *(Edit(p.position, p.number, p.part + 1, game.commands.read(p.act), direct=False) for p in later),
    ]


def joined(game: Saga, parts: Sequence[Record]) -> Act[Command]:
    """What consecutive parts would be, had they not been cut."""
    acts = [game.commands.read(part.act) for part in parts]
    whole = replace(acts[-1], spends=acts[0].spends)
    if isinstance(whole.command, Passage):
        return replace(whole, command=replace(whole.command, seconds=sum(p.end - p.start for p in parts)))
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


def laid_over(game: Saga, act: Act[Command], parts: Sequence[Record]) -> Iterator[Edit]:
    """Put a stored command in the place of these parts. An advance keeps the cuts that it reaches."""
    count = 0
    if isinstance(act.command, Passage):
        count, left = reached(parts, act.command.seconds)
        act = replace(act, command=replace(act.command, seconds=left))
    for part in parts[:count]:
        yield Edit(
            part.position, part.number, part.part, replace(act, command=game.commands.read(part.act).command)
        )
    yield Edit(parts[count].position, parts[count].number, parts[count].part, act)
    yield from emptied(parts[count + 1 :])


def emptied(parts: Sequence[Record]) -> Iterator[Edit]:
    return (Edit(part.position, part.number, part.part) for part in parts)
