"""What a halted clock is waiting for: who must roll what, and against what."""

from campaign.dice.offers import RollsAwaited
from campaign.dice.source import Dice
from campaign.dice.typed import Question, Typed
from campaign.engine import scheduler
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.queries.stand_ins import fill_gaps
from projections.state import State


def _scratch(system: System, state: State) -> Turn:
    """Its dice are not the campaign's, so nothing that it decides tells the future."""
    return Turn(system, state, 0, Dice(lambda key, sides, index: (sides + 1) // 2, Typed(answers=())))


def is_halted(system: System, state: State) -> bool:
    """A halt ends with its cause. `state.halt` outlives it, as the time that `advance --resume` still passes."""
    return scheduler.is_halted(_scratch(system, state))


def awaited_rolls(system: System, state: State) -> tuple[Question, ...]:
    """The first lethal roll of each character for whom the clock has halted, in the order they are made."""
    if is_halted(system, state):
        state = state.copy()
        fill_gaps(system, state)
        try:
            scheduler.pass_time(_scratch(system, state), 0)
        except RollsAwaited as awaited:
            return awaited.questions
    return ()
