"""The rolls that each entry may take its faces from when a correction decides it again."""

from collections.abc import Sequence

from campaign.dice.memory import Memory, rolls_of
from campaign.engine.command import Act, Command
from campaign.language.names import PARTY
from campaign.story.corrections.base import Keep, in_force
from campaign.story.corrections.edits import Edit
from campaign.story.played.halves import Part, is_cut
from campaign.story.saga import Saga
from events.character import RollMade
from events.codec import decode_events
from events.records import Record


def rolls_in(records: Sequence[Record]) -> list[RollMade]:
    return [roll for record in records for roll in rolls_of(decode_events(record.events))]


class Memories:
    def __init__(self, game: Saga, keep: Keep, displaced: Sequence[Record]) -> None:
        self._game, self._keep, self._head = game, keep, game.head()
        self.displaced: dict[int, list[Record]] = {}
        """The revisions that an undo takes its faces from."""
        for record in sorted(displaced, key=lambda each: each.position):
            self.displaced.setdefault(record.number, []).append(record)
        self.shared: dict[int, Memory] = {}
        """The parts of one advance share their rolls, since a correction may move one from part to part."""

    def pins(self, number: int) -> bool:
        return self._keep == "all" or number in self._keep

    def of(
        self, edit: Edit, record: Record | None, stood: Part | None, act: Act[Command], cut: bool
    ) -> Memory | None:
        number, story = edit.number, self._game.ledger.story
        if number in self.shared:
            return self.shared[number]
        if number > self._head:
            return None
        in_parts = cut or (stood is not None and stood.act is not act and is_cut(stood.act))
        current = rolls_of(stood.events) if stood else []
        if in_parts:
            current = rolls_in([p for p in in_force(self._game, number) if p.position >= edit.position])
        revisions = [rolls_in(self.displaced[number]), current] if number in self.displaced else [current]
        revised = record is None or record.revision > 1
        older = (lambda: rolls_in(story.revisions(number))) if revised else None
        memory = Memory(
            *revisions, older=older, pin=bool(self._keep) and not edit.fresh and self.pins(number)
        )
        memory.keeps_rulings = not (edit.fresh and (edit.typed or edit.request or edit.new_dice_only))
        if edit.request and (actors := act.command.named()) and PARTY not in actors:
            memory.actors = actors
        if in_parts:
            self.shared[number] = memory
        return memory
