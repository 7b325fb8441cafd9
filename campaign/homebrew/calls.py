"""`use` and `draw`: the commands that call a rule by its name."""

from typing import ClassVar, Self

from msgspec.structs import replace

from campaign.engine.command import Command
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import actions, bodies, occasions
from campaign.homebrew.acting import Acting, Rehearsal
from campaign.homebrew.book import Action, Row, Table
from campaign.homebrew.in_force import Homebrew, homebrew_of
from campaign.homebrew.scenes import Scene, covers, no_target
from campaign.homebrew.values import ROLL
from campaign.language.abbreviations import in_full
from campaign.language.i18n import _
from campaign.language.words import normalise, unknown
from campaign.sheet.traits import must_be_able
from events.base import TABLE
from events.homebrew import RowDrawn
from projections.state import State


class Use(Command, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "targets")
    who: str
    action: str
    targets: str | None = None

    def spelt_out(self, system: System, state: State) -> Self:
        known = (each.name for each in homebrew_of(system, state).actions.values())
        return replace(self, action=in_full(self.action, known))

    def rule_in(self, homebrew: Homebrew) -> Action | None:
        return homebrew.named(homebrew.actions, self.action)

    def read(self, homebrew: Homebrew) -> Action:
        action = self.rule_in(homebrew)
        if action is None:
            known = (each.name for each in homebrew.actions.values())
            hint = _("Actions are written in a file: see `homebrew --example`.")
            raise unknown(self.action, known, _("There is no action called “{word}”."), hint)
        if actions.is_of_a_command(homebrew, action):
            raise Refused(
                _("“{word}” adds to the command of that name.").format(word=action.name),
                _("Give the command itself."),
            )
        return action

    def decide(self, turn: Turn) -> None:
        homebrew = homebrew_of(turn.system, turn.state)
        action = self.read(homebrew)
        targets = turn.many(self.targets, table=True) if self.targets else []
        if actions.needs_target(homebrew, action):
            if not targets:
                raise no_target()
        elif targets and not actions.draws_on_target(homebrew, action.body):
            raise Refused(_("“{word}” takes no target.").format(word=action.name), _("Leave it out."))
        for hero in turn.many(self.who, table=True):
            if hero.id != TABLE:
                must_be_able(turn, hero)
            turn.require(
                not action.who or covers(turn.state, action.who, hero),
                _("“{word}” is only for {who}.").format(word=action.name, who=action.who),
                _("Pass over the rule with --force and a --reason."),
            )
            scene = Scene(turn, hero, targets)
            with Acting(turn, hero, action.rule, action.body.secret) as mark:
                turn.tell(hero, "used", text=action.name)
                actions.pay(scene, action)
                actions.take_effect(scene, action, mark)
                if normalise(action.name) == normalise(occasions.SHORT_REST):  # in a game that has none
                    occasions.announce(turn, occasions.SHORT_REST, [hero])


class Draw(Command, frozen=True):
    """`targets` is for a line, which passes on those of its own rule."""

    people: ClassVar[tuple[str, ...]] = ("who", "targets")
    table: str
    who: str | None = None
    targets: str | None = None

    def rule_in(self, homebrew: Homebrew) -> Table | None:
        return homebrew.named(homebrew.tables, self.table)

    def read(self, homebrew: Homebrew) -> Table:
        if table := self.rule_in(homebrew):
            return table
        known = (each.name for each in homebrew.tables.values())
        hint = _("Tables are written in a file: see `homebrew --example`.")
        raise unknown(self.table, known, _("There is no table called “{word}”."), hint)

    def decide(self, turn: Turn) -> None:
        table = self.read(homebrew_of(turn.system, turn.state))
        targets = turn.many(self.targets, table=True) if self.targets else []
        for hero in turn.many(self.who or TABLE, table=True):
            scene = Scene(turn, hero, targets)
            with Acting(turn, hero, table.rule, table.secret):
                bodies.count_firing(scene, table.rule, table.bodies(), table.roll)
                row = _row(scene, table)
            with Acting(turn, hero, table.rule, table.secret or row.body.secret) as mark:
                turn.record(RowDrawn(hero.id, table.name, row.results, scene.text(row.text)))
                bodies.play(scene, row.body, mark)


def _row(scene: Scene, table: Table) -> Row:
    turn = scene.turn
    if isinstance(turn, Rehearsal):
        low, high = scene.reach(table.roll)
        rows = [row for row in table.rows if row.high >= low and row.low <= high] or list(table.rows)
        row = rows[turn.choose(len(rows))]
        scene.numbers[ROLL] = min(row.high, high)
        return row
    result = scene.numbers[ROLL] = scene.number_rolled(table.roll, ROLL)
    return next((row for row in table.rows if result <= row.high), table.rows[-1])
