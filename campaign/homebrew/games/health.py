"""Harm, the states of health, and what befalls the dying, the thirsty and the hungry."""

from collections.abc import Iterator
from copy import copy

from campaign.commands import actions
from campaign.engine.hooks import Need, NeedName, TimerKind
from campaign.engine.rules import Duration, Rule
from campaign.engine.timers import keep_armed, repeat
from campaign.engine.turn import Turn
from campaign.homebrew import bodies, danger
from campaign.homebrew.games import rules
from campaign.homebrew.games.model import Privation, game_of
from campaign.homebrew.games.terms import Terms, run
from campaign.homebrew.scenes import Scene
from campaign.homebrew.values import TIMES
from campaign.mechanics.conditions import keep_condition
from campaign.mechanics.privation import hunger_delays, need_of, thirst_delays
from campaign.sheet import changes
from events.base import Event
from events.values import Health, Phase, Timer
from projections.state import Character, Gauge

TREATED = "treated"
"""A memo: care has been tried since the last wound."""
_MOST_SOUGHT = 1000
"""How far `set health=` looks from the present points, for some that give the state."""


def _cause(turn: Turn) -> str:
    causes = (turn.events[index].rule for index in turn.applying)
    return next((each for each in causes if each in (rules.THIRST.id, rules.HUNGER.id)), "wounds")


def harm(turn: Turn, hero: Character, amount: int, because: Event | None) -> None:
    game = game_of(turn.system)
    life = next(gauge for gauge in game.gauges if gauge.name == game.health.gauge)
    if taken := min(amount, max(0, hero.points(game.health.buffer))):
        changes.damage(turn, hero, game.health.buffer, taken, because=because)
        amount -= taken
    fatal = Terms(turn, hero, (), {"amount": amount}).of(game.health.fatal, rules.HEALTH)
    was_dying = hero.health == "dying"
    if loss := changes.damage(turn, hero, life.name, amount, floor=life.least, because=because):
        with turn.following(loss):
            changes.set_memo(turn, hero, TREATED, None)
            if fatal:
                changes.kill(turn, hero, _cause(turn), rule=rules.HEALTH)
            elif was_dying:
                run(turn, hero, rules.DYING, game.dying.hurt, amount=amount)


class Hurt(actions.Hurt, frozen=True):
    def apply(self, turn: Turn, hero: Character) -> None:
        harm(turn, hero, *self.rolled(turn, hero, "damage"))


class Heal(actions.Heal, frozen=True):
    def apply(self, turn: Turn, hero: Character) -> None:
        amount, roll = self.rolled(turn, hero, "healing")
        changes.heal(turn, hero, turn.system.life, amount, because=roll)


class Expose(actions.Expose, frozen=True):
    """A file's hazards are its conditions and actions."""

    def expose(self, turn: Turn, hero: Character) -> None:
        self.read_hazard({})


def _state_of(turn: Turn, hero: Character) -> Health:
    health, terms = game_of(turn.system).health, Terms(turn, hero)
    states: tuple[tuple[Health, str], ...] = (
        ("dead", health.dead),
        ("dying", health.dying),
        ("wounded", health.wounded),
    )
    return next((state for state, formula in states if terms.of(formula, rules.HEALTH)), "healthy")


def reconcile(turn: Turn, hero: Character) -> None:
    game, terms, was, state = game_of(turn.system), Terms(turn, hero), hero.health, _state_of(turn, hero)
    if state == "dead":
        changes.kill(turn, hero, _cause(turn), rule=rules.HEALTH)
        return
    changes.set_health(turn, hero, state, rule=rules.HEALTH)
    if was == "dying" != state:
        run(turn, hero, rules.DYING, game.dying.recovered)
    for name, formula in game.health.conditions:
        keep_condition(turn, hero, name, bool(terms.of(formula, rules.HEALTH)), rules.HEALTH)
    rolls = hero.health == "dying" and game.dying.every and not terms.of(game.dying.until, rules.DYING)
    keep_armed(turn, hero, DYING, turn.now + _interval(turn) if rolls else None)


def put_in_state(turn: Turn, hero: Character, state: Health) -> None:
    """Move life to the nearest points that give this state, with all that dying had counted set back."""
    game, life, trial = game_of(turn.system), turn.system.life, copy(hero)
    if life not in hero.gauges:  # a new sheet, whose life will be derived full
        return
    if state != "dying" or _state_of(turn, hero) == "dead":
        trial.health = state
        changes.set_gauge(turn, hero, life, _nearest(turn, trial, state))
        run(turn, hero, rules.DYING, game.dying.recovered)
    changes.set_gauge(turn, hero, life, _nearest(turn, copy(hero), state))


def _nearest(turn: Turn, trial: Character, state: Health) -> int:
    game, life = game_of(turn.system), turn.system.life
    points, most, terms = trial.points(life), trial.maximum(life), Terms(turn, trial)
    near = sorted(
        range(points - _MOST_SOUGHT, min(most, points + _MOST_SOUGHT) + 1), key=lambda n: abs(n - points)
    )
    for candidate in (*near, most, 0):
        trial.gauges = trial.gauges | {life: Gauge(candidate, most)}
        dying = terms.of(game.health.dying, rules.HEALTH)
        if state == (
            "dying" if dying else "wounded" if terms.of(game.health.wounded, rules.HEALTH) else "healthy"
        ):
            return candidate
    return points


def _interval(turn: Turn) -> int:
    every = game_of(turn.system).dying.every
    return every if every > 0 else turn.setting(turn.system.round)


def _lingers(turn: Turn, hero: Character, timer: Timer) -> None:
    repeat(turn, hero, timer, _interval(turn))
    bodies.apply(Scene(turn, hero, (), {TIMES: timer.count}), rules.DYING, game_of(turn.system).dying.body)


DYING = TimerKind(
    "dying",
    Phase.HARM,
    rules.DYING,
    _lingers,
    danger.lethal(lambda turn, hero, timer: game_of(turn.system).dying.body),
)


def _need(name: NeedName, rule: Rule, section: Privation, first: Duration, every: Duration) -> Need:
    def befall(turn: Turn, hero: Character, tests_before: int) -> None:
        bodies.apply(Scene(turn, hero, (), {TIMES: tests_before}), rule, section.body)
        assert turn.cause is not None
        turn.touch(hero.id, turn.cause)  # once this test is counted, they are deprived

    return need_of(name, rule, first, every, befall, danger.lethal(lambda turn, hero, timer: section.body))


def needs(thirst: Privation | None, hunger: Privation | None) -> Iterator[Need]:
    if thirst:
        yield _need("water", rules.THIRST, thirst, *thirst_delays(rules.THIRST, thirst.after, thirst.every))
    if hunger:
        yield _need("food", rules.HUNGER, hunger, *hunger_delays(rules.HUNGER, hunger.after, hunger.every))
