"""Running one line of a body."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from campaign.commands.actions import Attack, Check, Heal, Hurt
from campaign.commands.effects import End
from campaign.commands.sheets import Add, Set
from campaign.dice.expression import parse
from campaign.engine.command import Command
from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.errors import Overruled, Refused, Unknown
from campaign.homebrew.acting import Rehearsal, is_strict
from campaign.homebrew.book import ANYONE, SELF, TARGET, Line
from campaign.homebrew.carrying import carry_out
from campaign.homebrew.formulas import formulas_in
from campaign.homebrew.scenes import BRACES, ROLES, Scene, in_rule, no_target
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import find, normalise
from events.base import TABLE
from events.character import Died
from events.homebrew import LineSkipped, RuleApplied
from projections.state import Character

DRAW = "draw"


class Reading(NamedTuple):
    command: Command
    secret: bool
    people: tuple[tuple[str, tuple[str, ...]], ...]
    """The parts of each WHO that is given."""
    names: tuple[str, ...]
    """All that stands in braces."""

    def mentions(self, role: str) -> bool:
        return any(role in parts for _field, parts in self.people) or self.reads(role)

    def reads(self, owner: str) -> bool:
        return any(normalise(name).startswith(f"{owner}.") for name in self.names)


@lru_cache(maxsize=8192)
def reading_of(system: System, line: Line) -> Reading:
    act = line.read(system)
    # A rule's attack is not its character's turn in the fight.
    command = replace(act.command, stay=True) if isinstance(act.command, Attack) else act.command
    typed = ((field, getattr(command, field, None)) for field in command.people)
    people = tuple(
        (field, tuple(find(part, ROLES) or part.strip() for part in who.split(",")))
        for field, who in typed
        if who
    )
    texts = (*formulas_in(command), getattr(command, "text", ""))
    return Reading(
        command, act.secret, people, tuple(name for text in texts for name in BRACES.findall(text))
    )


def _anyone(scene: Scene) -> Character:
    if not scene.drawn:
        turn, party = scene.turn, names.characters(scene.turn.state, names.PARTY)
        if isinstance(turn, Rehearsal):
            place = turn.choose(len(party))
        else:
            place = turn.roll(turn.state.table, ANYONE, parse(f"1d{len(party)}" if party[1:] else "1"))[0] - 1
        scene.drawn.append(party[place])
    return scene.drawn[0]


def _ids(scene: Scene, parts: tuple[str, ...]) -> list[str]:
    state, found = scene.turn.state, list[str]()
    for part in parts:
        if part == SELF:
            found.append(scene.hero.id)
        elif part == TARGET:
            if not scene.targets:
                raise no_target()
            found += [target.id for target in scene.targets]
        else:
            found += [_anyone(scene).id] if part == ANYONE else names.identify(state, part).split(",")
    return found


def _has_just_died(scene: Scene, who: str) -> bool:
    """Whoever an earlier line has killed is passed over, and does not undo the blow."""
    turn, hero = scene.turn, scene.turn.state.characters.get(who)
    since = turn.applying[0]
    return bool(hero and not hero.alive) and any(
        type(e) is Died and e.who == who for e in turn.events[since:]
    )


def _bound(scene: Scene, reading: Reading) -> Command | None:
    """With ids for its WHOs. None if there is nothing left for it to do."""
    command, fields = reading.command, dict[str, str]()
    for field, parts in reading.people:
        ids = [who for who in dict.fromkeys(_ids(scene, parts)) if not _has_just_died(scene, who)]
        if not ids:
            return None
        fields[field] = ",".join(ids)
    if command.type == DRAW:
        inherited = {"who": scene.hero.id, "targets": ",".join(target.id for target in scene.targets)}
        fields = {field: who for field, who in inherited.items() if who} | fields
    if reading.names and (text := getattr(command, "text", "")):
        fields["text"] = scene.text(text)
    command = replace(command, **fields)
    return command.bind(scene.turn.state) if isinstance(command, Set | Add) else command  # a carer, a model


def _carry_out(scene: Scene, line: Line, reading: Reading, lenient: bool) -> None:
    turn = scene.turn
    outer = turn.cause, turn.secret, turn.rule, turn.dice.endangered
    try:
        if line.public and turn.hidden:
            rule = Rule(turn.events[turn.applying[-1]].rule, "", "", "homebrew")
            turn.cause, turn.secret = None, False
            turn.record(RuleApplied(scene.hero.id), rule=rule)
            turn.cause = len(turn.events) - 1
        turn.secret = turn.secret or reading.secret
        if command := _bound(scene, reading):
            if turn.dice.endangered and (who := getattr(command, "who", TABLE)) in turn.state.characters:
                turn.dice.endangered = who
            carry_out(scene, command, lenient=lenient, public=line.public)
    finally:
        turn.cause, turn.secret, turn.rule, turn.dice.endangered = outer


def skip(scene: Scene, text: str, refusal: Refused) -> None:
    """Go on without something that was refused, unless the whole action must be."""
    turn = scene.turn
    if isinstance(refusal, Overruled):
        raise refusal
    cause = in_rule(turn.events[turn.applying[-1]].rule, refusal.cause)
    if is_strict(turn):
        raise (refusal if len(turn.applying) > 1 else type(refusal)(cause, refusal.hint)) from None
    turn.record(LineSkipped(scene.hero.id, text))
    notice = _("{cause} So “{line}” was skipped.").format(cause=cause, line=text)
    if notice not in turn.notices:
        turn.notices.append(notice)


@lru_cache(maxsize=8192)
def _as_it_stands(system: System, line: Line, who: str) -> Command | None:
    """A `hurt`, `heal` or test of `self` with no formula is the same at each firing, so it is bound once."""
    command, secret, people, _names = reading_of(system, line)
    if not isinstance(command, Hurt | Heal | Check) or secret or line.public or formulas_in(command):
        return None
    return replace(command, who=who) if people == (("who", (SELF,)),) else None


def run_line(scene: Scene, line: Line) -> None:
    turn, hero = scene.turn, scene.hero
    if hero.alive and not turn.dice.endangered and (command := _as_it_stands(turn.system, line, hero.id)):
        try:
            command.decide(turn)
        except Refused as refusal:
            skip(scene, line.text, refusal)
        if turn.changed:
            turn.system.shared.reconcile(turn)
        return
    reading = reading_of(turn.system, line)
    for each in map(scene.upon, scene.targets) if scene.targets[1:] and reading.reads(TARGET) else (scene,):
        try:
            _carry_out(each, line, reading, lenient=not is_strict(turn))
        except Refused as refusal:
            # What is not running has no need to be ended.
            if not (isinstance(reading.command, End) and isinstance(refusal, Unknown)):
                skip(each, line.text, refusal)
        turn.system.shared.reconcile(turn)


def run_lines(scene: Scene, lines: Iterable[Line]) -> None:
    for line in lines:
        run_line(scene, line)
