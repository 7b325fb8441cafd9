"""A typed command under the table's rules: its formulas, the action that has its name, and the occasions of a fight."""

from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.homebrew import actions, occasions
from campaign.homebrew.acting import Acting
from campaign.homebrew.book import GROUP, Action
from campaign.homebrew.carrying import carry_out
from campaign.homebrew.formulas import formulas_in, scene_of
from campaign.homebrew.in_force import homebrew_of
from campaign.homebrew.scenes import Scene
from campaign.language.words import normalise
from events.base import TABLE
from events.table import FightEnded, FightJoined, FightLeft, TurnPassed


def perform(turn: Turn, command: Command) -> None:
    for part in command.parts(turn):
        _perform(turn, part)


def _perform(turn: Turn, command: Command) -> None:
    if not turn.homebrewed:
        if formulas_in(command) and turn.typed_since(2):
            carry_out(scene_of(turn, command), command)
        else:
            command.decide(turn)
        return
    fight, start = turn.state.fight, len(turn.events)
    before = (fight.round, [each.id for each in fight.fighters]) if fight else (1, [])
    action = homebrew_of(turn.system, turn.state).actions.get(normalise(command.type))
    scenes = _pay_for(turn, command, action) if action else []
    carry_out(scene_of(turn, command), command)
    for scene in scenes:
        assert action
        turn.system.shared.reconcile(turn)
        with Acting(turn, scene.hero, action.rule, action.body.secret) as mark:
            actions.take_effect(scene, action, mark)
    if fight or turn.state.fight:
        _announce_fight(turn, start, *before)


def _pay_for(turn: Turn, command: Command, action: Action) -> list[Scene]:
    homebrew, who = homebrew_of(turn.system, turn.state), getattr(command, "who", None)
    heroes = turn.many(who, table=True) if who else [turn.state.table]
    targets, scenes = scene_of(turn, command).targets, []
    for hero in heroes:
        if not who or actions.is_open_to(homebrew, turn.state, hero, action):
            scenes.append(Scene(turn, hero, targets))
            with Acting(turn, hero, action.rule, action.body.secret):
                actions.pay(scenes[-1], action)
    return scenes


def _announce_fight(turn: Turn, start: int, number: int, fighters: list[str]) -> None:
    """Only the command knows who was in a fight that has ended, or who has just joined one."""
    state, outer = turn.state, turn.cause
    for index, event in list(enumerate(turn.events[start:], start)):
        if isinstance(event, FightJoined):
            occasion, ids = (
                occasions.FIGHT_START,
                [each.id for each in event.fighters if each.id not in fighters],
            )
        elif isinstance(event, FightEnded):
            occasion, ids = occasions.FIGHT_END, fighters
        elif isinstance(event, FightLeft):
            occasion, ids = occasions.FIGHT_END, [event.who]
        elif isinstance(event, TurnPassed) and event.round > number and state.fight:
            occasion, ids, number = occasions.ROUND, [each.id for each in state.fight.fighters], event.round
        else:
            continue
        turn.system.shared.reconcile(turn)
        turn.cause = index
        heroes = [hero for hero in map(state.characters.__getitem__, ids) if hero.present]
        occasions.announce(
            turn,
            occasion,
            heroes,
            met_by=(TABLE, GROUP) if isinstance(event, FightJoined | FightLeft) else (),
        )
    turn.cause = outer
