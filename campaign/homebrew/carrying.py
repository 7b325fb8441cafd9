"""Deciding one command under the table's rules, whether it was typed or is a line of theirs."""

from msgspec.structs import replace

from campaign.commands.effects import Effect
from campaign.commands.points import Award, Give, Spend
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.homebrew.formulas import plain_commands
from campaign.homebrew.in_force import homebrew_of
from campaign.homebrew.scenes import Scene
from campaign.language.words import normalise


def is_secret(turn: Turn, command: Command) -> bool:
    """Whatever names a secret counter or condition is secret, dice and all."""
    if not isinstance(command, Spend | Award | Give | Effect):
        return False
    homebrew = homebrew_of(turn.system, turn.state)
    rule = (
        homebrew.named(homebrew.conditions, command.name)
        if isinstance(command, Effect)
        else homebrew.named(homebrew.counters, command.pool)
    )
    return rule is not None and rule.secret


def carry_out(scene: Scene, command: Command, *, lenient: bool = False, public: bool = False) -> None:
    turn, outer = scene.turn, scene.turn.secret
    turn.secret = outer or (not public and is_secret(turn, command))
    try:
        parts = command.parts(turn)
        for plain in (each for part in parts for each in plain_commands(scene, part, lenient=lenient)):
            if isinstance(plain, Effect):
                _decide_effect(turn, plain)
            else:
                plain.decide(turn)
    finally:
        turn.secret = outer


def _decide_effect(turn: Turn, command: Effect) -> None:
    """A condition of the file has the file's spelling, and lasts as the file says unless told otherwise."""
    homebrew = homebrew_of(turn.system, turn.state)
    name = homebrew.condition_names.get(normalise(command.name), "")
    if condition := homebrew.conditions.get(normalise(name)):
        lasting = condition.lasts if command.duration is None else command.duration
        command = replace(command, name=condition.name, duration=lasting)
    for plain in plain_commands(Scene(turn, turn.state.table), command):
        plain.decide(turn)
