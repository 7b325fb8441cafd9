"""Points spent after a roll. They are kept with the entry that rolled, and come and go apart from it."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from campaign.engine.command import Act, Command
from campaign.engine.turn import AfterRoll
from campaign.story.corrections.base import in_force
from campaign.story.plans import Change
from campaign.story.saga import Saga
from events.codec import decode_events, encode
from events.records import Record


def without(act: Act[Command], lost: Collection[AfterRoll]) -> Act[Command]:
    return replace(act, spends=tuple(spend for spend in act.spends if spend not in lost))


def reverted(before: Act[Command], after: Act[Command], current: Act[Command]) -> tuple[AfterRoll, ...]:
    """The current points, less those that came between `before` and `after`, plus those that went."""
    came, went = {*after.spends} - {*before.spends}, {*before.spends} - {*after.spends}
    return tuple(sorted(({*current.spends} - came) | went, key=lambda spend: spend.entry))


def conflict(game: Saga, spend: AfterRoll, cause: str) -> Change:
    """The entry that spent a point has no place in the story, so its record is only a number."""
    record = Record(spend.entry, 1, 1, "", 0, 0, True, spend.entry, "", "")
    return Change("dropped", record, game.entry(spend.entry).line, [], [], cause=cause)


def struck(
    game: Saga,
    changes: list[Change],
    lost: Collection[AfterRoll],
    revision: Callable[[int], int],
    by: int,
) -> list[Change]:
    """The earlier parts of an advance were only passing a lost point on, and must forget it too."""
    read, found = game.commands.read, {change.record.position: change for change in changes}
    numbers = {game.entry(spend.entry).target or 0 for spend in lost}
    for part in (part for number in numbers for part in in_force(game, number)):
        act = read(part.act)
        if part.position not in found and without(act, lost) != act:
            events = decode_events(part.events)
            record = replace(part, revision=revision(part.number), direct=False, recorded_by=by, events="")
            found[part.position] = Change("revised", record, act.line, events, events, part.end)
    for position, change in found.items():
        if change.record.number in numbers and change.record.act:
            stored = encode(without(read(change.record.act), lost)).decode()
            found[position] = replace(change, record=replace(change.record, act=stored))
    return [found[position] for position in sorted(found)]
