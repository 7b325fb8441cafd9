"""Whether a firing could kill a player character: first a bound, which is cheap, and then a rehearsal."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from campaign.commands.actions import Hurt
from campaign.commands.effects import Effect
from campaign.commands.points import Award, Give, Spend
from campaign.commands.sheets import Set
from campaign.dice.source import Dice, Faces
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.acting import Rehearsal
from campaign.homebrew.book import SELF, Body
from campaign.homebrew.calls import Draw, Use
from campaign.homebrew.in_force import Homebrew, homebrew_of
from campaign.homebrew.lines import reading_of
from campaign.homebrew.occasions import PERSONAL
from campaign.homebrew.scenes import Scene
from campaign.homebrew.values import ROLL, TIMES
from campaign.language.words import find, normalise, spellings
from events.clock import TimerFired
from events.values import Timer
from projections.state import Character

MOST_WAYS = 200
"""A rule that has more, and can do harm, is taken to be lethal."""
_HARMLESS = frozenset(("note", "roll", "heal", "end", "check", "eat", "mark", "schedule", "supply"))
_AMOUNTS = frozenset(("damage", "amount", "roll", "difficulty"))
_MOST_TOP_FACES = 100
"""After which a die that explodes is let rest."""


class Threat(NamedTuple):
    amounts: tuple[str, ...] = ()
    """Of each `hurt`."""
    reaches_others: bool = False
    unbounded: bool = False


def _is_harmless(homebrew: Homebrew, command: Command) -> bool:
    system = homebrew.system
    if system.written:  # its formula of death may read anything
        return command.type in _HARMLESS
    if isinstance(command, Effect):
        name = homebrew.condition_names.get(normalise(command.name), "")
        condition = homebrew.conditions.get(normalise(name))
        return name not in system.conditions and not (condition and condition.adds)
    if isinstance(command, Spend | Award | Give):
        return not find(command.pool, spellings(system.pools))
    if isinstance(command, Set):
        return all(normalise(each.key) in homebrew.counters for each in command.values)
    return command.type in _HARMLESS


def _commands(homebrew: Homebrew, body: Body, seen: set[Body]) -> Iterator[Command]:
    """With those of the tables and the actions that it calls."""
    seen.add(body)
    for line in body.lines():
        command = reading_of(homebrew.system, line).command
        if isinstance(command, Draw | Use):
            rule = command.rule_in(homebrew)
            for inner in (each for each in (rule.bodies() if rule else ()) if each not in seen):
                yield from _commands(homebrew, inner, seen)
                yield command
        else:
            yield command


@lru_cache(maxsize=64)
def _reacts_with_harm(homebrew: Homebrew) -> bool:
    reacting = (t for t in homebrew.triggers.values() if str(t.on).partition(":")[0] in PERSONAL)
    commands = (command for trigger in reacting for command in _commands(homebrew, trigger.body, set()))
    return not all(isinstance(each, Draw | Use) or _is_harmless(homebrew, each) for each in commands)


@lru_cache(maxsize=4096)
def _threat(homebrew: Homebrew, body: Body) -> Threat:
    commands = list(_commands(homebrew, body, set()))
    calls = any(isinstance(each, Draw | Use) for each in commands)
    harmful = [
        each for each in commands if not (isinstance(each, Draw | Use) or _is_harmless(homebrew, each))
    ]
    blows = [each for each in harmful if isinstance(each, Hurt) and each.amount and not each.formulas]
    if len(blows) < len(harmful) or (blows and calls) or _reacts_with_harm(homebrew):
        return Threat(reaches_others=True, unbounded=True)
    others = any(normalise(each.who) != SELF for each in blows)
    return Threat(
        tuple(each.amount for each in blows), others, others and any("{" in b.amount for b in blows)
    )


def _within_reach(turn: Turn, hero: Character, timer: Timer, body: Body) -> bool:
    threat = _threat(homebrew_of(turn.system, turn.state), body)
    if threat.unbounded or not threat.amounts:
        return threat.unbounded
    scene = Scene(turn, hero, (), {TIMES: timer.count})
    if body.roll:
        scene.numbers[ROLL] = scene.reach(body.roll)[1]
    worst = sum(max(0, scene.reach(amount)[1]) for amount in threat.amounts)
    victims = turn.state.party() if threat.reaches_others else [] if hero.npc else [hero]
    return any(turn.system.could_die_of(each, worst) for each in victims)


def _worst_faces(alternating: bool) -> Faces:
    """Amounts come out high and tests low. Where one die is taken from another, low is `alternating`."""

    def face(key: str, sides: int, index: int) -> int:
        if index >= _MOST_TOP_FACES:
            return (sides + 1) // 2
        if key.split("/")[1].partition("~")[0] in _AMOUNTS:
            return sides
        return max(1, sides - 1) if alternating and index % 2 else min(sides, 1 + alternating)

    return face


def _kills(
    turn: Turn, hero: Character, timer: Timer, faces: Faces, choices: list[int]
) -> tuple[bool, list[int]]:
    state = turn.state.copy()
    party, rehearsal = state.party(), Rehearsal(turn.system, state, turn.entry, Dice(faces))
    rehearsal.choices, rehearsal.widths, rehearsal.on_clock = choices, [], True
    rehearsal.record(TimerFired(hero.id, timer.id, timer.kind, timer.label))
    rehearsal.cause = 0
    try:
        turn.system.timer_kinds[timer.kind].fire(rehearsal, state.characters[hero.id], timer)
        turn.system.shared.reconcile(rehearsal)
    except Refused:
        return False, []  # the firing itself will say why
    return not all(each.alive for each in party), rehearsal.widths


def _some_way_kills(turn: Turn, hero: Character, timer: Timer, faces: Faces) -> bool:
    """The ways are counted through like the digits of a number."""
    choices: list[int] = []
    for _way in range(MOST_WAYS):
        kills, widths = _kills(turn, hero, timer, faces, choices)
        if kills:
            return True
        choices += [0] * (len(widths) - len(choices))
        while choices and (len(choices) > len(widths) or choices[-1] + 1 >= widths[len(choices) - 1]):
            choices.pop()
        if not choices:
            return False
        choices[-1] += 1
    return True


def lethal(
    body_of: Callable[[Turn, Character, Timer], Body | None],
) -> Callable[[Turn, Character, Timer], bool]:
    """For a kind of timer that runs a body."""

    def could_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
        body = body_of(turn, hero, timer) if turn.homebrewed or timer.facts else None
        if body is None or not _within_reach(turn, hero, timer, body):
            return False
        return any(_some_way_kills(turn, hero, timer, _worst_faces(each)) for each in (False, True))

    return could_kill
