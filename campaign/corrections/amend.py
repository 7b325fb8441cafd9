"""Replacing an entry's command, or adding to it a point spent after its roll."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from campaign import history, names
from campaign.commands.time import Advance
from campaign.corrections.base import Correction, parts_of
from campaign.corrections.rewrite import Edit, rewrite, rolls_of
from campaign.deciding import Request
from campaign.dice.typed import NO_DICE, Typed
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics.pools import read_pool
from campaign.plans import Plan
from campaign.turn import AfterRoll
from campaign.words import within
from events.codec import decode_events
from events.records import Record

if TYPE_CHECKING:
    from campaign.game import Campaign


class Amend(Correction, frozen=True):
    entry: int
    request: Request
    public: bool = False
    """Lift the entry's secrecy, which otherwise carries over."""

    def plan(self, game: "Campaign") -> Plan:
        reason = self.reason or self.request.reason
        request = replace(self.request, reason=reason)
        edits = [
            replace(edit, public=self.public)
            for edit in self._edits(game, parts_of(game, self.entry), request)
        ]
        return rewrite(game, [game.new_entry("amend", reason, self.entry, self.line)], edits, self.keep)

    def _edits(self, game: "Campaign", parts: list[Record], request: Request) -> Iterator[Edit]:
        """An advance that insertions have cut keeps its cuts, as far as the new one reaches."""
        command, rest = request.command, parts
        if isinstance(command, Advance) and len(parts) > 1:
            left = self._span(game, command, parts[0])
            while len(rest) > 1 and (left is None or left >= rest[0].end - rest[0].start):
                part, rest = rest[0], rest[1:]
                act = replace(game.commands.read(part.act), line=request.line)
                yield Edit(part.position, part.number, part.part, act, fresh=True)
                left = None if left is None else left - (part.end - part.start)
            command = Advance(left, until_done=left is None, through=command.through)
        first = rest[0]
        yield Edit(
            first.position, first.number, first.part, request=replace(request, command=command), fresh=True
        )
        yield from (Edit(part.position, part.number, part.part) for part in rest[1:])

    @staticmethod
    def _span(game: "Campaign", command: Advance, first: Record) -> int | None:
        return command.span(history.before_position(game.ledger, game.head(), first.position).state)


class SpendOn(Correction, frozen=True):
    """A point spent after a roll: the entry is decided again with the same dice, and the point."""

    who: str
    pool: str
    entry: int | None = None
    """By default, the latest in which the character rolled or was hurt."""
    amount: int = 1
    roll: int | None = None
    """Which of the entry's rolls, from 1."""
    use: str = ""
    dice: Typed = NO_DICE

    def plan(self, game: "Campaign") -> Plan:
        state, system = game.state(), game.system
        hero = names.only(names.look_up(state, self.who))
        parts = parts_of(game, self._latest(game, hero.id) if self.entry is None else self.entry)
        told = [decode_events(part.events) for part in parts]
        events = [event for each in told for event in each]
        rolls = rolls_of(events)
        if self.roll is not None:
            rolls = [rolls[within(self.roll, 1, len(rolls)) - 1]]
        pool = read_pool(system, state, self.pool)
        use, roll = system.read_spend(hero, pool, self.use, rolls, events)
        moment = roll or next((event for event in reversed(events) if event.who == hero.id), None)
        part = next((p for p, each in zip(parts, told, strict=True) if moment in each), parts[-1])
        amount, time = within(self.amount, 1, 1000), moment.time if moment else part.end
        spend = AfterRoll(game.head() + 1, hero.id, pool, amount, use, roll.key if roll else "", time)
        act = game.commands.read(part.act)
        edit = Edit(part.position, part.number, part.part, replace(act, spends=(*act.spends, spend)))
        entry = game.new_entry("spend", self.reason, part.number, self.line)
        return rewrite(game, [entry], [replace(edit, typed=self.dice, fresh=True)], self.keep)

    @staticmethod
    def _latest(game: "Campaign", who: str) -> int:
        types = ("roll_made", "damage_taken", "died")
        record = next(game.ledger.story.backwards(game.head(), who=(who,), types=types), None)
        if record is None:
            raise Refused(_("They have made no roll yet."), _("Spend it without --on."))
        return record.number
