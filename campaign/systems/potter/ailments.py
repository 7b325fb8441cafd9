"""The book's three diseases, and any poison or disease that the GM describes."""

from typing import NamedTuple

from campaign.calendar.durations import DAY, WEEK
from campaign.calendar.lengths import Length
from campaign.dice.expression import parse
from campaign.engine.hooks import TimerKind
from campaign.engine.lengths import seconds_of
from campaign.engine.timers import arm, repeat
from campaign.engine.turn import Turn
from campaign.mechanics.conditions import gain_condition, impose, interval_of, lose_condition, repeating
from campaign.systems.potter import rules
from campaign.systems.potter.health import could_kill, take_damage
from campaign.systems.potter.testing import EASY, HARD, NORMAL, VERY_HARD, endure
from events.base import Facts
from events.values import Phase, Timer
from projections.state import Character

POISON, DISEASE = "poison", "disease"
SPATTERGROIT, MUMBLEMUMPS, SQUABBS = "eclabouille", "oreillongoules", "squabbs"
POCKMARKED = "pockmarked"
MONTH = 30 * DAY


class Disease(NamedTuple):
    against: int
    spellings: str


DISEASES = {
    SPATTERGROIT: Disease(HARD, "spattergroit"),
    MUMBLEMUMPS: Disease(NORMAL, "mumblemumps"),
    SQUABBS: Disease(VERY_HARD, "syndrome-de-squabbs le-syndrome-de-squabbs squabbs-syndrome"),
}


class Ailment(NamedTuple):
    """One of the GM's own. `kind` is poison or disease."""

    kind: str
    name: str
    against: int
    damage: str
    lasting: Length | None
    every: Length | None


def fall_ill(turn: Turn, hero: Character, disease: str) -> None:
    gain_condition(turn, hero, disease)
    arm(turn, hero, COURSE, turn.now + WEEK, id=disease, label=disease)


def _has_run_its_course(turn: Turn, hero: Character, timer: Timer) -> None:
    disease = timer.id
    if disease == SQUABBS:
        test = endure(turn, hero, DISEASES[SQUABBS].against, DISEASE, rules.DISEASE)
        if test.success:
            lose_condition(turn, hero, disease, because=test)
        else:
            repeat(turn, hero, timer, MONTH)
        return
    lose_condition(turn, hero, disease)
    if disease == SPATTERGROIT and not (test := endure(turn, hero, EASY, DISEASE, rules.DISEASE)).success:
        gain_condition(turn, hero, POCKMARKED, because=test)


def _harm(turn: Turn, hero: Character, damage: str, kind: str) -> None:
    amount, roll = turn.roll(hero, "damage", parse(damage))
    take_damage(turn, hero, amount, kind, roll)


def succumb(turn: Turn, hero: Character, ailment: Ailment) -> None:
    _harm(turn, hero, ailment.damage, ailment.kind)
    if not hero.alive:
        return
    impose(turn, hero, ailment.name, ailment.lasting)
    if ailment.every:
        facts: Facts = {"against": ailment.against, "damage": ailment.damage, **repeating(ailment.every)}
        due = turn.now + seconds_of(turn, hero, ailment.every)
        arm(turn, hero, BOUTS[ailment.kind], due, id=ailment.name, label=ailment.name, facts=facts)


def _bout(turn: Turn, hero: Character, timer: Timer) -> None:
    """Each failure does the damage again, and the first success is the cure."""
    test = endure(turn, hero, timer.number("against"), timer.kind, rules.DISEASE)
    with turn.following(test):
        if not test.success:
            _harm(turn, hero, timer.text("damage"), timer.kind)
        if test.success or not hero.alive:
            lose_condition(turn, hero, timer.id)
        else:
            repeat(turn, hero, timer, seconds_of(turn, hero, interval_of(timer)))


def _is_deadly(turn: Turn, hero: Character, timer: Timer) -> bool:
    return could_kill(hero, timer.text("damage"))


COURSE = TimerKind("illness", Phase.HARM, rules.DISEASE, _has_run_its_course)
"""A disease is a hazard, and its end can leave a mark: it stands still for whoever is away."""
BOUTS = {kind: TimerKind(kind, Phase.HARM, rules.DISEASE, _bout, _is_deadly) for kind in (POISON, DISEASE)}
