"""What a rule is handed: the state, the dice, and a place to record facts."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from campaign.dice import keyed
from campaign.dice.expression import Expression
from campaign.dice.source import Dice
from campaign.engine.editions import EDITION
from campaign.engine.rules import Rule, Setting
from campaign.engine.secrecy import Seats, told_of
from campaign.engine.throw import Throw
from campaign.engine.ties import Ties
from campaign.errors import Overruled, Refused
from campaign.language import names
from campaign.language.i18n import _
from events import character as about
from events.base import MAIN, TABLE, Event, Fact, Value
from events.character import OutcomeReached, RollMade
from events.clock import TimePassed, TimerCancelled, TimerFired, TimerSet
from events.homebrew import LineSkipped, RowDrawn, RuleApplied
from events.table import NoteWritten
from projections.fold import EVOLVE
from projections.folding import Folding
from projections.state import Character, State

if TYPE_CHECKING:
    from campaign.engine.command import Command
    from campaign.engine.system import System

E = TypeVar("E", bound=Event)
T = TypeVar("T", int, str)

MOST_EVENTS = 200_000
_CLOCK_IDS = 2 * 10**12
"""Beyond the number of any entry."""
_INERT = frozenset(
    {RollMade, OutcomeReached, NoteWritten, TimerSet, TimerCancelled, TimerFired, TimePassed}
    | {RuleApplied, RowDrawn, LineSkipped}
)
"""Events after which no derived value can have changed."""
_APART_FROM_SUPPLIES = (
    (_INERT - {TimerCancelled})
    | {kind for kind in EVOLVE if issubclass(kind, about.GaugeSet | about.SkillSet)}
    | {about.MaximumSet, about.AttributeSet, about.MemoSet, about.ConditionGained, about.ConditionLost}
    | {about.StepBegun, about.StepPaused, about.StepEnded}
)
"""Events that change neither who eats and drinks, nor from what."""

_homebrew_of = attrgetter("homebrew")


class AfterRoll(Value, frozen=True):
    """A point spent on an entry once its dice were seen."""

    entry: int
    """The entry that spent it."""
    who: str
    pool: str
    amount: int
    use: str
    roll: str = ""
    """The key of the roll, if it is spent on one."""


class _Following:
    """Rules open one for most of what they do, and `contextmanager` costs three times as much."""

    __slots__ = ("_cause", "_turn")

    def __init__(self, turn: "Turn", cause: int) -> None:
        self._turn = turn
        self._cause: int | None = cause

    def __enter__(self) -> None:
        self._turn.cause, self._cause = self._cause, self._turn.cause

    def __exit__(self, *exception: object) -> None:
        self._turn.cause = self._cause


class Turn:
    """The deciding of one entry. Each recorded event changes `state` at once."""

    # Python reads attributes more slowly from an instance that has this many.
    __slots__ = (
        "_counts",
        "_edition",
        "_folding",
        "_told",
        "applying",
        "armed",
        "began",
        "cause",
        "changed",
        "dice",
        "disclosing",
        "entry",
        "events",
        "firing",
        "for_every_group",
        "force",
        "halting",
        "homebrewed",
        "notices",
        "on_clock",
        "provisioned",
        "reviewed",
        "rule",
        "secret",
        "settled",
        "state",
        "system",
        "ties",
        "unattended",
        "unclaimed",
    )

    def __init__(
        self,
        system: "System",
        state: State,
        entry: int,
        dice: Dice,
        *,
        secret: bool = False,
        told: Seats = (),
        force: bool = False,
        spends: tuple[AfterRoll, ...] = (),
        edition: int = EDITION,
    ) -> None:
        self.system, self.state, self.entry, self.dice = system.in_force(state), state, entry, dice
        self.secret, self.force = secret, force
        self._edition, self._told, self._folding = edition, told, Folding(state, EVOLVE)
        self.disclosing = False
        """The GM is writing on a sheet in the open: a value that is already there in secret becomes known."""
        self.events: list[Event] = []
        self.notices: list[str] = []
        """Advice for the GM. It is shown once and not recorded."""
        self.unclaimed = list(spends)
        self.settled: Command | None = None
        """The command to store, when deciding fixed something that the typed one left open."""
        self.changed: dict[str, int] = {}
        """The characters whose derived values may be stale, each with the event that made them so."""
        self.provisioned: set[str] = set()
        """Those whose supplies have been looked at since anything happened that bears on them."""
        self.ties: Ties | None = None
        self.armed: list[TimerSet] = []
        self.cause: int | None = None
        self.rule: Rule | None = None
        """The rule of the events that name none and have no cause."""
        self.on_clock = False
        self.unattended = False
        """Nobody will halt for a lethal timer, or read that it was one, so none is looked for."""
        self.for_every_group = False
        """A shared timer is firing: the table's dice are the same whichever group has reached it."""
        self.homebrewed = bool(system.homebrew) or any(map(_homebrew_of, state.characters.values()))
        self.reviewed = 0
        """How many of the events the table's rules have seen."""
        self.began = state.time
        self.applying: tuple[int, ...] = ()
        """The marks, in `events`, of the table's rules that are acting, outermost first."""
        self.firing = ""
        """What keeps some dice apart from all others: the timer that set those rules off, or a condition."""
        self.halting: RuleApplied | None = None
        """The one that has asked the clock to halt."""
        self._counts: dict[tuple[str, str, int], int] = {}

    @property
    def now(self) -> int:
        return self.state.time

    @property
    def hidden(self) -> bool:
        """Whether what is recorded here and now is secret."""
        return self.secret or (self.cause is not None and self.events[self.cause].secret)

    def typed_since(self, edition: int) -> bool:
        """Whether a refusal or a reading that came with that edition of the rules applies to this entry."""
        return self._edition >= edition

    def setting(self, setting: Setting[T]) -> T:
        return self.state.settings.get(setting.key, setting.default)  # type: ignore[return-value]

    def setting_for(self, hero: Character, setting: Setting[int]) -> int:
        """A personal setting: the sheet's own value, or else the table's."""
        own = hero.values.get(setting.key)
        return self.setting(setting) if own is None else int(own)

    def record(
        self, event: E, *, because: Event | None = None, rule: Rule | None = None, secret: bool = False
    ) -> E:
        """Record a fact. It takes its rule and its secrecy from its cause."""
        events = self.events
        index = len(events)
        if index >= MOST_EVENTS:
            raise Overruled(
                _("An entry holds at most {limit} events.").format(limit=MOST_EVENTS),
                _("Pass less time at once, or end what keeps repeating."),
            )
        cause, state, kind = self.cause, self.state, type(event)
        hidden = secret or self.secret or (cause is not None and events[cause].secret)
        if because is not None:
            cause = index - 1 if events[-1] is because else self._index(because)
            hidden = hidden or because.secret
        if rule is not None:
            rule_id = rule.id
        elif cause is not None:
            rule_id = events[cause].rule
        else:
            rule_id = self.rule.id if self.rule else ""
        if state.waiting and event.who in state.characters:
            names.must_be_followed(state, state.characters[event.who])
        event = replace(event, time=state.time, cause=cause, rule=rule_id, secret=hidden)
        if hidden:
            causes = (because, None if self.cause is None else events[self.cause])
            reasons = [*[self._told] * self.secret, *(each.told for each in causes if each and each.secret)]
            event = replace(event, told=told_of(event, state, reasons, secret))
        events.append(event)
        self._folding.take(event)
        if kind is TimerSet:
            self.armed.append(event)  # type: ignore[arg-type]
        elif kind not in _INERT:
            self.touch(event.who, index)
        if kind not in _APART_FROM_SUPPLIES:
            self.provisioned.clear()
        return event

    def touch(self, who: str, index: int) -> None:
        # Of several causes a secret one is kept, so that what derives from it stays secret too.
        if who not in self.changed or not self.events[self.changed[who]].secret:
            self.changed[who] = index

    def _index(self, event: Event) -> int:
        index = len(self.events) - 1
        while self.events[index] is not event:
            index -= 1
        return index

    def following(self, event: Event) -> AbstractContextManager[None]:
        """Make an event the cause of all that is recorded in the block."""
        return _Following(self, self._index(event))

    @contextmanager
    def keeping_secret(self, secret: bool) -> Iterator[None]:
        """For what follows from something that was recorded in secret, in an earlier entry."""
        outer = self.secret, self._told
        if secret:
            self.secret, self._told = True, ()
        try:
            yield
        finally:
            self.secret, self._told = outer

    def tell(self, hero: Character, what: str, rule: Rule | None = None, /, **facts: Fact) -> OutcomeReached:
        """Record an outcome that one of the system's `phrases` tells. A fact may be a character's id."""
        return self.record(OutcomeReached(hero.id, what, facts), rule=rule)

    def require(self, condition: object, cause: str, hint: str) -> None:
        """A rule's refusal, which the GM may pass over with `--force`."""
        if not condition and not self.force:
            raise Refused(cause, hint)

    def many(
        self,
        who: str,
        *,
        table: bool = False,
        dead: bool = False,
        stashes: bool = False,
        models: bool = False,
    ) -> list[Character]:
        """A pattern or a group passes over its dead, unless the command is for the `dead` too."""
        sheets = self.state.characters
        found = [sheets[who]] if who in sheets else names.characters(self.state, who)
        for hero in found:
            if hero.retired:
                raise Refused(
                    _("{name} has retired.").format(name=hero.name),
                    _("Bring them back with `return {name}`.").format(name=hero.name),
                )
            if hero.role and hero.is_model and not models:
                raise Refused(
                    _("{name} is a model, and takes no part in the story.").format(name=hero.name),
                    _("Bring one in with `add --like {name}`.").format(name=hero.name),
                )
            if hero.role and hero.is_stash and not stashes:
                raise Refused(_("{name} is a stash.").format(name=hero.name), _("Name a character."))
            if hero.group != self.state.following:
                names.must_be_followed(self.state, hero)
            if hero.id == TABLE and not table:
                raise Refused(_("The table is not a character."), _("Name a character."))
        if names.SWEPT in who and not (dead or self.force):
            living, fallen = [h for h in found if h.alive], [h.name for h in found if not h.alive]
            if living and fallen:
                self.notices.append(_("Skipped, dead: {names}.").format(names=", ".join(fallen)))
                return living
        if names.PARTY in who:
            skipped = [hero.name for hero in self.state.cast() if not hero.npc and hero not in found]
            if skipped:
                self.notices.append(_("Skipped, dead or away: {names}.").format(names=", ".join(skipped)))
        return found

    def one(self, who: str, *, table: bool = False) -> Character:
        return names.only(self.many(who, table=table))

    def _nth(self, who: str, purpose: str) -> int:
        counted = (who, purpose, self.state.time if self.on_clock else -1)
        nth = self._counts[counted] = self._counts.get(counted, -1) + 1
        return nth

    def new_id(self, hero: Character | None = None) -> str:
        """An id for a character, wound or timer. Those made by the clock do not depend on the entry."""
        if self.on_clock and hero:
            return f"@{self.now}.{self._nth(hero.id, 'id' + self.firing)}{self.firing}"
        if self.firing:
            return self._free_id()
        return f"{names.ID_MARK}{self.entry}.{self._nth('', 'id')}"

    def _free_id(self) -> str:
        """For what a rule of the table adds or schedules on the clock."""
        ids = (f"{names.ID_MARK}{_CLOCK_IDS + self.now}.{nth}" for nth in count())
        return next(each for each in ids if each not in self.state.characters | self.state.table.timers)

    def throw(
        self,
        hero: Character,
        purpose: str,
        *,
        test: bool = False,
        against: int | None = None,
        traits: tuple[str, ...] = (),
        diceless: bool = False,
    ) -> Throw:
        """Pick up the dice. `purpose` is part of the roll's key; a `test` succeeds or fails.

        A `diceless` roll has a fixed total, so it leaves a typed one to the next roll.
        """
        nth = self._nth(hero.id, purpose + self.firing)
        if self.on_clock:
            group = MAIN if hero.id != TABLE or self.for_every_group else self.state.following
            who = hero.id if group == MAIN else f"{TABLE}:{group}"
            key = keyed.clock_key(who, purpose + self.firing, self.state.time, nth)
        else:
            key = keyed.command_key(self.entry, hero.id, purpose + self.firing, nth)
        return Throw(self, hero, purpose, key, test, against, traits, diceless)

    def roll(
        self,
        hero: Character,
        purpose: str,
        expression: Expression,
        *,
        rule: Rule | None = None,
        because: Event | None = None,
        double_dice: bool = False,
    ) -> tuple[int, Event | None]:
        """An amount, and what to give as the cause of its effects: its roll, or `because` if it has no dice."""
        if expression.constant is not None:
            return expression.constant, because
        throw = self.throw(hero, purpose, traits=(expression.text,))
        total = throw.expression(expression, double_dice=double_dice)
        return total, throw.close(total, rule=rule, because=because)

    def claim(self, hero: Character, use: str, throw: Throw | None = None) -> AfterRoll | None:
        """A point that was spent after the fact on this very roll or moment. The rule then pays for it."""
        for spend in self.unclaimed:
            if spend.who == hero.id and spend.use == use and spend.roll == (throw.key if throw else ""):
                self.unclaimed.remove(spend)
                return spend
        return None
