"""Replacing an entry's command, its dice or its secrecy, or adding to it a point spent after its roll."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaign.calendar.lengths import OpenLength
from campaign.commands.groups import Rejoin
from campaign.commands.time import Advance, Passage
from campaign.dice.memory import rolls_of
from campaign.dice.typed import NO_DICE, Typed
from campaign.engine.deciding import Request, SpendRefused
from campaign.engine.turn import AfterRoll
from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.seats import read_seats
from campaign.language.words import within
from campaign.sheet.pools import read_pool
from campaign.story import history
from campaign.story.corrections.base import Correction, parts_of
from campaign.story.corrections.edits import Edit
from campaign.story.corrections.parts import emptied, reached
from campaign.story.corrections.repeats import repeats_command, repeats_dice
from campaign.story.corrections.rewrite import rewrite
from campaign.story.plans import Plan
from campaign.story.saga import Saga
from events.codec import decode_events
from events.records import Record
from projections.state import State


class Amend(Correction, frozen=True):
    entry: int
    request: Request
    public: bool = False
    """Lift the entry's secrecy, which otherwise carries over."""

    def plan(self, game: Saga) -> Plan:
        reason = self.reason or self.request.reason
        # The seats are those of today: a player may have been named since the entry.
        told = () if self.public else read_seats(game.state(), self.request.tell)
        request = replace(self.request, reason=reason, tell=())
        secret = False if self.public else request.secret or bool(told) or None
        parts = parts_of(game, self.entry)
        state = history.before_position(game.ledger, game.head(), parts[0].position).state
        stored = game.commands.read(parts[0].act)
        state = state if stored.command.from_any_group else state.seen_from(stored.group)
        if repeats_dice(game, parts, request, state):
            request = replace(request, dice=NO_DICE)
        if not request.dice and repeats_command(game, parts, request, state):
            same = Retouch(self.entry, secret=secret, reads=request.line or None, tell=told)
            return replace(same, reason=reason, keep=self.keep, line=self.line).plan(game)
        edits = [
            replace(edit, typed=request.dice, fresh=True, secret=secret, told=told, group=state.following)
            for edit in self._edits(game, parts, request, state)
        ]
        return rewrite(game, [game.new_entry("amend", reason, self.entry, self.line)], edits, self.keep)

    def _edits(self, game: Saga, parts: list[Record], request: Request, state: State) -> Iterator[Edit]:
        """An advance that insertions have cut keeps its cuts, as far as the new one reaches."""
        command, count = request.command, 0
        meeting = command.meeting_in(state) if isinstance(command, Advance | Rejoin) else None
        if meeting and isinstance(command, Advance | Rejoin) and len(parts) > 1:
            count, command = len(parts) - 1, Advance(through=command.through, meeting=meeting)
        elif isinstance(command, Advance) and len(parts) > 1 and not isinstance(command.seconds, OpenLength):
            count, left = reached(parts, command.span(state))
            command = Advance(left, until_done=left is None, through=command.through)
        for part in parts[:count]:
            passage = Passage(part.end - part.start, "cut", meeting=meeting)
            act = replace(game.commands.read(part.act), line=request.line, command=passage)
            yield Edit(part.position, part.number, part.part, act)
        last = parts[count]
        yield Edit(last.position, last.number, last.part, request=replace(request, command=command))
        yield from emptied(parts[count + 1 :])


class Retouch(Correction, frozen=True):
    """An amendment that leaves the stored command alone, and changes its dice or its secrecy.

    With neither, the entry stands as it was played.
    """

    entry: int
    dice: Typed = NO_DICE
    secret: bool | None = None
    reads: str | None = None
    """The entry's line from now on."""
    through: bool = False
    """Never halt. Otherwise, an advance that ends the story halts where its new dice lead to a danger."""
    tell: tuple[str, ...] = ()
    """The players who alone see it from now on."""

    def plan(self, game: Saga) -> Plan:
        parts, edits = parts_of(game, self.entry), []
        told = read_seats(game.state(), self.tell)
        secret = True if told else self.secret
        latest = next(game.ledger.story.backwards(game.head()))
        for part in parts:
            act = game.commands.read(part.act)
            act = act if self.reads is None else replace(act, line=self.reads)
            if isinstance(act.command, Passage) and self.dice and not self.through and part == latest:
                act = replace(act, command=act.command.as_asked())
            fresh = bool(self.dice) or (secret is not None and (secret, told) != (act.secret, act.told))
            edit = Edit(part.position, part.number, part.part, act, typed=self.dice, fresh=fresh)
            edits.append(replace(edit, secret=secret, told=told))
        return rewrite(game, [game.new_entry("amend", self.reason, self.entry, self.line)], edits, self.keep)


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

    def plan(self, game: Saga) -> Plan:
        state, system = game.state(), game.system
        hero = names.only(names.look_up(state, self.who))
        parts = parts_of(game, self._latest(game, hero.id) if self.entry is None else self.entry)
        events = [event for part in parts for event in decode_events(part.events)]
        rolls = rolls_of(events)
        if self.roll is not None:
            rolls = [rolls[within(self.roll, 1, len(rolls)) - 1]]
        pool = read_pool(system, state, self.pool)
        use, roll = system.read_spend(hero, pool, self.use, rolls, events)
        spend = AfterRoll(
            game.head() + 1, hero.id, pool, within(self.amount, 1, 1000), use, roll.key if roll else ""
        )
        edits, latest = [], next(game.ledger.story.backwards(game.head()))
        for part in parts:
            act = game.commands.read(part.act)
            if part == latest and isinstance(act.command, Passage) and not Passage.went_through(events):
                # Whoever the point saves lives on, so the clock must be free to halt for them again.
                act = replace(act, command=act.command.as_asked())
            edit = Edit(part.position, part.number, part.part, replace(act, spends=(*act.spends, spend)))
            edits.append(replace(edit, typed=self.dice, new_dice_only=True, fresh=True))
        entry = game.new_entry("spend", self.reason, parts[0].number, self.line)
        try:
            return rewrite(game, [entry], edits, self.keep)
        except SpendRefused as refusal:
            if latest in parts:
                raise
            then = _("That is as things stood at entry {entry}: what came later does not count.")
            raise Refused(f"{refusal.cause} {then.format(entry=parts[0].number)}", refusal.hint) from None

    @staticmethod
    def _latest(game: Saga, who: str) -> int:
        types = ("roll_made", "damage_taken", "died")
        record = next(game.ledger.story.backwards(game.head(), who=(who,), types=types), None)
        if record is None:
            raise Refused(_("They have made no roll yet."), _("Spend it without --on."))
        return record.number
