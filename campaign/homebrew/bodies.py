"""Running a body: its roll, its `if`, its lines and its test."""

from collections.abc import Iterable
from functools import lru_cache

from campaign.dice.expression import parse
from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.homebrew.acting import Acting, Rehearsal
from campaign.homebrew.book import TARGET, Body
from campaign.homebrew.lines import reading_of, run_line, run_lines, skip
from campaign.homebrew.scenes import BRACES, Scene, no_target, sample
from campaign.homebrew.values import DICE, MARGIN, ROLL, TIMES
from campaign.language.words import normalise
from campaign.sheet.changes import set_memo
from events.character import RollMade
from events.homebrew import RuleApplied
from projections.state import Character

_WIDEST_MARGIN = 20
"""What a rehearsal takes a test to be passed or failed by."""


@lru_cache(maxsize=4096)
def names_in(system: System, body: Body) -> frozenset[str]:
    """Normalised."""
    own = BRACES.findall(f"{body.roll} {body.condition}")
    return frozenset(
        map(normalise, (*own, *(n for line in body.lines() for n in reading_of(system, line).names)))
    )


@lru_cache(maxsize=4096)
def needs_target(system: System, body: Body) -> bool:
    return any(reading_of(system, line).mentions(TARGET) for line in body.lines()) or any(
        name.startswith(f"{TARGET}.") for name in names_in(system, body)
    )


@lru_cache(maxsize=4096)
def is_left_to_chance(body: Body) -> bool:
    """Whether its `if` has dice, or reads the body's roll."""
    if not body.condition:
        return False
    return bool(sample(body.condition).dice) or ROLL in map(normalise, parse(body.condition).names)


def count_firing(scene: Scene, rule: Rule, bodies: Iterable[Body], formulas: str = "") -> None:
    """Firings are only counted for a rule that reads them, so that the others leave no trace on a sheet."""
    read = (names_in(scene.turn.system, body) for body in bodies)
    if any(TIMES in names for names in (map(normalise, BRACES.findall(formulas)), *read)):
        memo = f"{TIMES}:{rule.id}"
        scene.numbers[TIMES] = scene.hero.memo(memo)
        set_memo(scene.turn, scene.hero, memo, scene.numbers[TIMES] + 1)


def apply(scene: Scene, rule: Rule, body: Body) -> None:
    with Acting(scene.turn, scene.hero, rule, body.secret) as mark:
        if TIMES not in scene.numbers:
            count_firing(scene, rule, (body,))
        play(scene, body, mark)


def play(scene: Scene, body: Body, mark: RuleApplied) -> None:
    """Inside `Acting`."""
    try:
        if body.roll:
            scene.numbers[ROLL] = scene.number_rolled(body.roll, ROLL)
        goes_on = not body.condition or holds(scene, body)
    except Refused as refusal:
        skip(scene, " ".join(filter(None, (body.roll, body.condition))), refusal)
        return
    if goes_on:
        go_on(scene, body, mark)
    else:
        run_lines(scene, body.otherwise)


def holds(scene: Scene, body: Body) -> bool:
    turn = scene.turn
    if isinstance(turn, Rehearsal) and is_left_to_chance(body):
        return not turn.choose(2)
    return bool(scene.number_rolled(body.condition, "chance"))


def go_on(scene: Scene, body: Body, mark: RuleApplied) -> None:
    """All that comes after the `if`."""
    for line in body.do:
        run_line(scene, line)
    if body.test and body.tested == TARGET:
        if not scene.targets:
            skip(scene, body.test.text, no_target())
        for target in scene.targets:
            _test(scene.upon(target), target, body)
    elif body.test:
        _test(scene, scene.hero, body)
    if body.halt and scene.turn.on_clock:
        scene.turn.halting = scene.turn.halting or mark


def _test(scene: Scene, hero: Character, body: Body) -> None:
    """It befalls the character, who need not be able to act."""
    assert body.test
    turn = scene.turn
    if not hero.present:
        return
    if isinstance(turn, Rehearsal):
        scene.numbers[DICE] = 1
        passes = turn.choose(2)
        scene.numbers[MARGIN] = _WIDEST_MARGIN if passes else -_WIDEST_MARGIN
        # The triggers that await a test must meet this one too, at its most extreme.
        turn.throw(hero, "check", test=True).close(
            None, bool(passes), grade="critical" if passes else "fumble"
        )
        turn.system.shared.reconcile(turn)
        run_lines(scene, body.success if passes else body.failure)
        return
    start, outer = len(turn.events), (turn.force, turn.cause)
    turn.force = True
    try:
        run_line(scene, body.test)
        turn.force = outer[0]
        for index in range(len(turn.events) - 1, start - 1, -1):
            roll = turn.events[index]
            if type(roll) is RollMade and roll.who == hero.id and _is_own_test(scene, roll):
                if names_in(turn.system, body):
                    scene.numbers |= {MARGIN: _margin(turn.system, roll), DICE: _dice(turn.system, roll)}
                turn.cause = index
                run_lines(scene, body.success if roll.success else body.failure)
                break
    finally:
        turn.force, turn.cause = outer


def _is_own_test(scene: Scene, roll: RollMade) -> bool:
    """And not that of a trigger that the test has set off."""
    events, cause = scene.turn.events, roll.cause
    while cause is not None and type(events[cause]) is not RuleApplied:
        cause = events[cause].cause
    own = events[scene.turn.applying[-1]].rule
    return roll.success is not None and (cause is None or events[cause].rule == own)


def _margin(system: System, roll: RollMade) -> int:
    """By how much the test passed or failed; where successes are counted, their number."""
    if roll.total is None:
        return 0
    over = roll.total - (roll.against or 0)
    return roll.total if system.counts_successes else -over if system.reading == "under" else over


def _dice(system: System, roll: RollMade) -> int:
    """What the dice alone gave."""
    if roll.total is None or system.counts_successes or system.reading != "sum":
        return roll.total or 0
    return roll.total - sum(modifier.value for modifier in roll.modifiers)
