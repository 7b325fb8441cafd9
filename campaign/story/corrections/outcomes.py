"""How one entry comes out in a corrected story: decided again, or as it was played."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from campaign.dice.memory import Memory
from campaign.engine.command import Act, Command
from campaign.engine.deciding import Decision, SpendRefused, decide
from campaign.engine.editions import EDITION
from campaign.engine.following import span_of
from campaign.engine.turn import AfterRoll
from campaign.errors import Refused
from campaign.story.corrections import spends
from campaign.story.corrections.edits import Edit
from campaign.story.corrections.memories import Memories
from campaign.story.plans import NewRules
from campaign.story.played.earlier import Earlier
from campaign.story.played.halves import Part, is_cut, unclaimed
from campaign.story.played.lateness import is_only_late
from campaign.story.played.track import Track
from campaign.story.played.weighing import Played, rules_have_changed, weigh
from campaign.story.saga import Saga
from events.base import Event
from events.codec import decode_events
from events.records import Record
from projections.state import State


class Outcome(Struct, frozen=True):
    decision: Decision | None
    """None if it can no longer happen."""
    lost: dict[AfterRoll, str] = {}
    """The points that can no longer be spent on it, and why."""
    cause: str = ""
    new_rules: NewRules = ""
    as_it_stood: bool = False
    """Its events are known to be those that the story has there, which spares comparing them again."""


def _asks_the_same(a: Act[Command], b: Act[Command]) -> bool:
    return replace(a, line=b.line, redecided=b.redecided) == b


class Outcomes:
    """`old` and `new` are the story without the correction and with it. Move both past each entry."""

    def __init__(self, game: Saga, start: State, memories: Memories, earlier: Earlier | None) -> None:
        self._game, self._system, self._memories, self._earlier = game, game.system, memories, earlier
        self.old, self.new = Track(start.copy()), Track(start)
        self._cut_short: dict[int, Decision] = {}
        """For each advance whose last part is still to come, what its latest part left."""
        self._disturbed: set[int] = set()

    def passes_something_on(self) -> bool:
        """Whether a later part of an advance may come out differently, even from the same state."""
        return not self._disturbed.isdisjoint(self._cut_short)

    def of(self, edit: Edit, act: Act[Command], record: Record | None, stood: Part | None) -> Outcome:
        """`stood` is what the story now has at that place."""
        cut = is_cut(act)
        memory = self._memories.of(edit, record, stood, act, cut)
        if previous := self._cut_short.pop(edit.number, None):
            act, edit = replace(act, spends=previous.unclaimed), replace(edit, typed=previous.unused)
        anew = self._anew(edit, act, memory, cut)
        outcome = self._asked(edit, anew, stood) if edit.fresh else self._followed(edit, act, anew, stood)
        if outcome.decision and cut:
            self._cut_short[edit.number] = outcome.decision
            if (
                edit.direct
                or act.spends
                or self._earlier
                or not stood
                or outcome.decision.events != stood.events
            ):
                self._disturbed.add(edit.number)
        return outcome

    def _anew(self, edit: Edit, act: Act[Command], memory: Memory | None, cut: bool) -> Outcome:
        """A point that can no longer be spent is a conflict of its own: the entry goes on without it."""
        lost: dict[AfterRoll, str] = {}
        while True:
            attempt = memory.fork() if memory and act.spends else memory
            try:
                decision = self._decide(edit, act, attempt, cut)
                break
            except Refused as refusal:
                if edit.fresh:
                    raise
                if not isinstance(refusal, SpendRefused) or refusal.spend is None:
                    return Outcome(None, cause=refusal.cause)
                lost[refusal.spend] = refusal.cause
                act = spends.without(act, lost)
        if attempt and cut:
            self._memories.shared[edit.number] = attempt
        if act.edition < EDITION:
            decision = replace(decision, act=replace(decision.act, redecided=EDITION))
        return Outcome(decision, lost)

    def _decide(self, edit: Edit, act: Act[Command], memory: Memory | None, cut: bool) -> Decision:
        return self.new.attempt(
            lambda state: decide(
                self._system,
                state,
                edit.number,
                act,
                self._game.faces,
                typed=edit.typed,
                memory=memory,
                new_dice_only=edit.new_dice_only,
                last_part=not cut,
            )
        )

    def _asked(self, edit: Edit, anew: Outcome, stood: Part | None) -> Outcome:
        """What the GM asks for now is decided by today's rules."""
        decision = anew.decision
        if not (decision and stood and stood.act.command.type == decision.act.command.type):
            return anew
        if decision.events == stood.events:
            return anew
        played = Played(edit.number, stood.act, stood.events, self.old)
        changed = rules_have_changed(self._game, played, decision.events)
        return replace(anew, new_rules="asked") if changed else anew

    def _followed(self, edit: Edit, act: Act[Command], anew: Outcome, stood: Part | None) -> Outcome:
        events = anew.decision.events if anew.decision and not anew.lost else None
        expected = self._restored(edit) if edit.number in self._memories.displaced else stood
        if anew.decision and expected and events == expected.events:
            if anew.decision.act.redecided == expected.act.redecided:
                return Outcome(anew.decision, as_it_stood=expected is stood)
            unchanged = replace(anew.decision.act, redecided=expected.act.redecided)
            return Outcome(replace(anew.decision, act=unchanged))
        lag = self.new.time - self.old.time
        decision = None if anew.lost or self._earlier else anew.decision
        if lag and stood and decision and is_only_late(stood.events, decision.events, lag):
            return Outcome(replace(decision, act=replace(decision.act, redecided=act.redecided)))
        hold, new_rules = self._memories.pins(edit.number), anew.new_rules
        for played in self._played(edit, stood):
            if not _asks_the_same(played.act, act):
                continue
            verdict = weigh(self._game, played, self.new, events, hold=hold)
            if verdict.events is not None:
                kept = self._as_played(replace(act, redecided=played.act.redecided), verdict.events)
                return Outcome(kept, new_rules="held" if verdict.mended else "")
            if verdict.mended:
                new_rules = "not_held" if hold else "decided_again"
        return replace(anew, new_rules=new_rules)

    def _restored(self, edit: Edit) -> Part | None:
        """What an entry comes to if the rules are as they were, and an undo gives it back."""
        displaced = self._memories.displaced[edit.number]
        found = next((each for each in displaced if each.position == edit.position and each.act), None)
        return Part(self._game.commands.read(found.act), decode_events(found.events)) if found else None

    def _played(self, edit: Edit, stood: Part | None) -> Iterator[Played]:
        """The records that may stand: the one that an undo goes back to, then the one in force."""
        if self._earlier and (played := self._earlier.played(edit.number, edit.position)):
            yield played
        if stood and not (self._earlier and edit.act and edit.direct):
            yield Played(edit.number, stood.act, stood.events, self.old)

    def _as_played(self, act: Act[Command], events: list[Event]) -> Decision:
        start = self.new.state.seen_from(act.group).time
        start, end = span_of(events, start, events[-1].time if events else start)
        return Decision(act, events, start, end, [], unclaimed=unclaimed(act.spends, events))
