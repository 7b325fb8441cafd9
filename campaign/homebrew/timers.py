"""What the table's rules do when the clock reaches them. `arming` sets their timers."""

from msgspec.structs import replace

from campaign.engine.hooks import TimerKind
from campaign.engine.house import HOMEBREW
from campaign.engine.lengths import seconds_of
from campaign.engine.timers import repeat
from campaign.engine.turn import Turn
from campaign.homebrew import bodies, danger, occasions
from campaign.homebrew.book import Body, Trigger, from_stored
from campaign.homebrew.in_force import condition_of, counter_of, homebrew_of
from campaign.homebrew.scenes import Scene
from campaign.homebrew.values import TIMES
from campaign.language.words import normalise
from campaign.mechanics import conditions, nights
from events import homebrew as facts
from events.values import Phase, Timer
from projections.state import Character

BODY = "body"
"""A fact of a reminder's timer."""
ON = "on"
"""A fact of a refill's timer: its occasion."""


def _periodic(turn: Turn, hero: Character, timer: Timer) -> Body | None:
    condition = condition_of(homebrew_of(turn.system, turn.state), hero, timer.label)
    return condition.body if condition else None


def _comes_again(turn: Turn, hero: Character, timer: Timer) -> None:
    condition = condition_of(homebrew_of(turn.system, turn.state), hero, timer.label)
    if condition and condition.every and condition.body:
        # It is armed first, so that a body that ends its condition and gives it again starts afresh.
        scene, every = Scene(turn, hero, (), {TIMES: timer.count}), condition.every
        repeat(
            turn, hero, timer, every if type(every) is int else seconds_of(turn, hero, scene.length(every))
        )
        bodies.apply(scene, condition.rule, condition.body)


def _afterwards(turn: Turn, hero: Character, timer: Timer) -> Body | None:
    condition = condition_of(homebrew_of(turn.system, turn.state), hero, timer.label)
    return condition.then if condition else None


def _runs_out(turn: Turn, hero: Character, timer: Timer) -> None:
    homebrew = homebrew_of(turn.system, turn.state) if turn.homebrewed else None
    condition = condition_of(homebrew, hero, timer.label) if homebrew else None
    conditions.EFFECT.fire(turn, hero, timer)
    if condition and condition.then:
        turn.system.shared.reconcile(turn)
        bodies.apply(Scene(turn, hero), condition.rule, condition.then)


def _slept(turn: Turn, hero: Character, occasion: object) -> bool:
    """A night that a fight has broken is no long rest."""
    return occasion != occasions.LONG_REST or turn.system.has_slept(hero, nights.has_slept(turn, hero))


def _refills(turn: Turn, hero: Character, timer: Timer) -> None:
    counter = counter_of(homebrew_of(turn.system, turn.state), hero, timer.label)
    for occasion, formula in counter.refill if counter else ():
        if counter and occasion == timer.facts[ON] and _slept(turn, hero, occasion):
            occasions.refill(turn, hero, counter, formula)


def _trigger(turn: Turn, timer: Timer) -> Trigger | None:
    return homebrew_of(turn.system, turn.state).triggers.get(normalise(timer.label))


def _triggered(turn: Turn, hero: Character, timer: Timer) -> Body | None:
    trigger = _trigger(turn, timer)
    return trigger.body if trigger else None


def _triggers(turn: Turn, hero: Character, timer: Timer) -> None:
    if (trigger := _trigger(turn, timer)) and _slept(turn, hero, trigger.on):
        occasions.fire(Scene(turn, hero), trigger)


def _scheduled(turn: Turn, table: Character, timer: Timer) -> Body | None:
    return from_stored(Body, timer.text(BODY)) if BODY in timer.facts else None


def _reminds(turn: Turn, table: Character, timer: Timer) -> None:
    conditions.REMINDER.fire(turn, table, timer)
    if body := _scheduled(turn, table, timer):
        bodies.apply(Scene(turn, table, (), {TIMES: timer.count}), Trigger(name=timer.label).rule, body)


def _running(kind: TimerKind, body_of: danger.BodyOf) -> TimerKind:
    return replace(kind, lethal=danger.lethal(body_of), reaches_others=True)


CONDITION = _running(TimerKind("condition", Phase.HOMEBREW, HOMEBREW, _comes_again), _periodic)
REFILL = TimerKind(occasions.REFILL, Phase.HOMEBREW, HOMEBREW, _refills)
TRIGGER = _running(TimerKind(facts.TRIGGER, Phase.HOMEBREW, HOMEBREW, _triggers, per_group=True), _triggered)
KINDS = (
    *(CONDITION, REFILL, TRIGGER),
    _running(replace(conditions.EFFECT, fire=_runs_out), _afterwards),
    _running(replace(conditions.REMINDER, fire=_reminds), _scheduled),
)
"""The last two take the place of the plain ones, and add a body to them."""
