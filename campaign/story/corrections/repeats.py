"""Whether an amendment only says again what an entry says. That must change nothing."""

from collections.abc import Sequence

from campaign.calendar.lengths import OpenLength
from campaign.commands.groups import Rejoin
from campaign.commands.time import Advance, Passage
from campaign.dice.typed import ANYONE
from campaign.engine.deciding import Request
from campaign.language import names
from campaign.story.corrections.memories import rolls_in
from campaign.story.corrections.parts import joined
from campaign.story.saga import Saga
from events.character import RollMade
from events.records import Record
from projections.state import State


def repeats_command(game: Saga, parts: Sequence[Record], request: Request, state: State) -> bool:
    """An advance that halted is the same if the same span is asked for: what it left was passed by another."""
    stored, typed = joined(game, parts), request.act(game.system, state)
    old, new = stored.command, typed.command
    if stored.force != typed.force:
        return False
    if isinstance(old, Passage) and old.meeting:
        same = isinstance(new, Advance | Rejoin) and new.meeting_in(state) == old.meeting
        return same and isinstance(new, Advance | Rejoin) and new.through != bool(old.stop)
    if not (isinstance(old, Passage) and isinstance(new, Advance)):
        return old == new
    if old.rolled or isinstance(new.seconds, OpenLength):
        return old.rolled is not None and old.rolled[0] == new.seconds and new.through != bool(old.stop)
    if new.through:
        return not old.stop and new.span(state) == old.seconds
    return old.stop in ("halt", "rule") and new.span(state) == (
        None if old.until_done else old.seconds + old.remaining
    )


def _faces(roll: RollMade) -> list[int]:
    return [die.face for die in roll.dice if die.origin == "hand"]


def repeats_dice(game: Saga, parts: Sequence[Record], request: Request, state: State) -> bool:
    """Whether these are the faces on which points were then spent. The dice that those added are not typed again."""
    read, dice = game.commands.read, request.dice
    stored = read(parts[0].act)
    if not (stored.spends and dice.faces) or dice.totals or dice.outcomes:
        return False
    command = request.command
    if not (
        isinstance(command, Advance | Rejoin)
        if isinstance(stored.command, Passage)
        else command.type == stored.command.type
    ):
        return False
    revisions = game.ledger.story.revisions(parts[0].number)
    spent = min(spend.entry for spend in stored.spends)
    unspent = {each.position: each for each in revisions if each.recorded_by < spent}
    first = rolls_in([record for _position, record in sorted(unspent.items())])
    now = {roll.key: _faces(roll) for roll in rolls_in(parts)}
    if any(now.get(roll.key, faces)[: len(faces)] != faces for roll in first if (faces := _faces(roll))):
        return False
    typed: dict[str, list[int]] = {}
    for who, faces_typed in dice.faces:
        typed.setdefault(who if who == ANYONE else names.identify(state, who), []).extend(faces_typed)
    played: dict[str, list[int]] = {}
    for roll in filter(_faces, first):
        played.setdefault(roll.who if roll.who in typed else ANYONE, []).extend(_faces(roll))
    return typed == played
