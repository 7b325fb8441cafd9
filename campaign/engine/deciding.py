"""From a command to its events. Play, corrections and forecasts all come through here."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.dice.memory import Memory
from campaign.dice.source import Dice, Faces
from campaign.dice.typed import NO_DICE, Asker, Typed
from campaign.engine.command import Act, Command
from campaign.engine.editions import EDITION
from campaign.engine.following import must_have_been_visited, span_of, visiting
from campaign.engine.system import System
from campaign.engine.turn import AfterRoll, Turn
from campaign.errors import Refused, Unreadable
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.seats import read_seats
from campaign.language.words import normalise
from events.base import Event
from projections.state import State


class Request(Struct, frozen=True):
    """A command as it was typed, with the options that every recording command takes."""

    command: Command
    dice: Typed = NO_DICE
    reason: str = ""
    secret: bool = False
    force: bool = False
    line: str = ""
    tell: tuple[str, ...] = ()
    """The players who alone see it. It makes a secret of the entry."""

    def act(self, system: System, state: State) -> Act[Command]:
        """Its stored form, in which names have become ids."""
        if self.force and not self.reason:
            raise Unreadable(_("--force needs a reason."), _("Say why with --reason."))
        kind = type(self.command)
        if system.command_set.by_name.get(kind.__name__) is not kind:
            raise Refused(
                _("That is not a command of {system}.").format(system=system.title),
                _("Build it from this campaign's `commands`."),
            )
        command = self.command.bind(state).spelt_out(system, state)
        told = read_seats(state, self.tell)
        secret, group = self.secret or bool(told), command.played_in(state)
        return Act(command, self.line, secret, self.force, edition=EDITION, group=group, told=told)


class Decision(Struct, frozen=True):
    act: Act[Command]
    events: list[Event]
    start: int
    end: int
    notices: list[str]
    unused: Typed = NO_DICE
    """The typed dice that are left for the entry's next part."""
    unclaimed: tuple[AfterRoll, ...] = ()
    """And the points."""


class SpendRefused(Refused):
    """The entry might go through without this point."""

    def __init__(self, cause: str, hint: str, spend: AfterRoll | None = None) -> None:
        super().__init__(cause, hint)
        self.spend = spend


def decide(
    system: System,
    state: State,
    number: int,
    act: Act[Command],
    faces: Faces,
    *,
    typed: Typed = NO_DICE,
    memory: Memory | None = None,
    ask: Asker | None = None,
    new_dice_only: bool = False,
    last_part: bool = True,
) -> Decision:
    """Decide an entry, changing `state`. After a refusal the state is half changed, and must be dropped."""
    home, start = state.following, state.waiting.get(act.group, state).time

    def identify(who: str) -> str:
        return names.only(names.look_up(state, who)).id

    dice = Dice(faces, typed, identify, memory=memory, ask=ask, new_dice_only=new_dice_only)
    turn = Turn(
        system,
        state,
        number,
        dice,
        secret=act.secret,
        told=act.told and tuple(map(normalise, act.told)),
        force=act.force,
        spends=act.spends,
        edition=act.edition,
    )
    try:
        if act.command.from_any_group or (act.group == home and not state.waiting):
            system.shared.perform(turn, act.command)
        else:
            with visiting(turn, act.group):
                for who in sorted(act.command.named() & state.characters.keys()) if state.waiting else ():
                    names.must_be_followed(state, state.characters[who])
                system.shared.perform(turn, act.command)
        system.shared.reconcile(turn)
    except Refused as refusal:
        if claimed := [spend for spend in act.spends if spend not in turn.unclaimed]:
            raise SpendRefused(refusal.cause, refusal.hint, claimed[-1]) from None
        raise
    if last_part:
        if state.waiting and typed:
            must_have_been_visited(turn, home, [identify(who) for who in typed.named()])
        dice.finish(halted=turn.settled is not None and state.halt is not None)
        for spend in turn.unclaimed:
            cause = _("There is nothing here on which to spend {pool} ({use}).")
            raise SpendRefused(
                cause.format(pool=system.label(spend.pool), use=system.label(spend.use)),
                _("If entry {entry} spent it earlier, undo that first.").format(entry=spend.entry),
                spend,
            )
    settled = act if turn.settled is None else replace(act, command=turn.settled)
    start, end = span_of(turn.events, start, state.time)
    return Decision(settled, turn.events, start, end, turn.notices, dice.unused(), tuple(turn.unclaimed))
