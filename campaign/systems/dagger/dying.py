"""At 0 PV: death saves, stability, and first aid."""

from campaign.calendar.durations import HOUR
from campaign.commands import actions
from campaign.dice.expression import parse
from campaign.engine.hooks import Field, Given, TimerKind
from campaign.engine.timers import arm, cancel, keep_armed
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import number
from campaign.mechanics.agenda import carer_of
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.d20.hit_points import health_of, is_down
from campaign.mechanics.d20.rolls import CRITICAL, FUMBLE
from campaign.mechanics.d20.sheet import PV, UNCONSCIOUS
from campaign.sheet import changes
from campaign.sheet.traits import must_be_present
from campaign.systems.dagger import rests, rules
from campaign.systems.dagger.proficiency import MEDICINE
from campaign.systems.dagger.testing import Test, ability_check, d20_test, roll_test
from events.values import Phase, Timer
from projections.state import Character

STABLE, SUCCESSES, FAILURES = "stable", "death_successes", "death_failures"
"""Conditions. The level of the last two is their count."""
_DIFFICULTY, _ENOUGH = 10, 3
_HOURS_TO_WAKE = "1d4"
_DOWN_SINCE = "down_since"


def uses_saves(turn: Turn) -> bool:
    return turn.setting(rules.DEATH) == rules.SAVES


def is_dying(hero: Character) -> bool:
    return hero.alive and is_down(hero) and STABLE not in hero.conditions


def _count(hero: Character, name: str) -> int:
    return hero.conditions[name].level if name in hero.conditions else 0


def is_last(hero: Character, failures: int) -> bool:
    return _count(hero, FAILURES) + failures >= _ENOUGH


def clear(turn: Turn, hero: Character, *also: str) -> None:
    for name in (SUCCESSES, FAILURES, *also):
        lose_condition(turn, hero, name, rule=rules.DEATH_SAVES)


def _fail(turn: Turn, hero: Character, failures: int, cause: str) -> None:
    count = min(_ENOUGH, _count(hero, FAILURES) + failures)
    gain_condition(turn, hero, FAILURES, level=count, rule=rules.DEATH_SAVES)
    if count == _ENOUGH:
        changes.kill(turn, hero, cause, rule=rules.DEATH_SAVES)


def struck(turn: Turn, hero: Character, failures: int, cause: str) -> None:
    """Damage at 0 PV."""
    lose_condition(turn, hero, STABLE, rule=rules.DEATH_SAVES)
    if uses_saves(turn):
        _fail(turn, hero, failures, cause)


def _death_save(turn: Turn, hero: Character, timer: Timer) -> None:
    roll = roll_test(turn, hero, d20_test(hero, (), (), ()), _DIFFICULTY, "death_save", rules.DEATH_SAVES)
    with turn.following(roll):
        if not roll.success:
            _fail(turn, hero, 2 if roll.grade == FUMBLE else 1, "wounds")
        elif roll.grade == CRITICAL:
            changes.heal(turn, hero, PV, 1)
        elif _count(hero, SUCCESSES) + 1 < _ENOUGH:
            gain_condition(turn, hero, SUCCESSES, level=_count(hero, SUCCESSES) + 1)
        else:
            gain_condition(turn, hero, STABLE)
    if carer := carer_of(turn, hero):
        tend(turn, carer, hero)


def _can_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
    """The worst that one save can do is two failures."""
    return is_last(hero, 2)


def _come_round(turn: Turn, hero: Character, timer: Timer) -> None:
    changes.heal(turn, hero, PV, 1)


DEATH_SAVE = TimerKind("death_save", Phase.HARM, rules.DEATH_SAVES, _death_save, _can_kill)
WAKING = TimerKind("waking", Phase.RECOVERY, rules.STABILITY, _come_round)


def reconcile(turn: Turn, hero: Character) -> None:
    if is_down(hero) and hero.npc:
        changes.kill(turn, hero, "wounds", rule=rules.HIT_POINTS)
        return
    stable = is_down(hero) and STABLE in hero.conditions
    changes.set_health(turn, hero, "wounded" if stable else health_of(hero), rule=rules.HIT_POINTS)
    if is_down(hero):
        changes.set_memo(turn, hero, _DOWN_SINCE, hero.memo(_DOWN_SINCE, turn.now))
        gain_condition(turn, hero, UNCONSCIOUS, rule=rules.HIT_POINTS)
    elif _DOWN_SINCE in hero.memos:
        rests.came_round(turn, hero, hero.memo(_DOWN_SINCE))
        changes.set_memo(turn, hero, _DOWN_SINCE, None)
        lose_condition(turn, hero, UNCONSCIOUS, rule=rules.HIT_POINTS)
    if not is_dying(hero) and hero.conditions:
        clear(turn, hero, *(() if stable else (STABLE,)))
    saving = is_dying(hero) and uses_saves(turn)
    keep_armed(turn, hero, DEATH_SAVE, turn.now + turn.setting(rules.ROUND) if saving else None)
    if not (stable and hero.maximum(PV)):
        cancel(turn, hero, WAKING.name)
    elif WAKING.name not in hero.timers:
        hours, _roll = turn.roll(hero, "hours_to_wake", parse(_HOURS_TO_WAKE), rule=rules.STABILITY)
        arm(turn, hero, WAKING, turn.now + hours * HOUR)


def _give_aid(turn: Turn, healer: Character, patient: Character, test: Test) -> None:
    roll = roll_test(turn, healer, test, _DIFFICULTY, "treat", rules.STABILITY)
    if roll.success:
        gain_condition(turn, patient, STABLE, because=roll)


def tend(turn: Turn, carer: Character, patient: Character) -> None:
    if patient.present and is_dying(patient):
        _give_aid(turn, carer, patient, ability_check(turn, carer, (MEDICINE,)))


class Treat(actions.Treat, frozen=True):
    adv: bool = False
    dis: bool = False

    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        must_be_present(turn, patient)
        if not is_dying(patient):
            raise Refused(
                _("{name} is not dying, and Médecine only stabilises.").format(name=patient.name),
                _("Hit dice heal with `short-rest`; use `heal` for spells and potions."),
            )
        test = ability_check(turn, healer, (self.skill or MEDICINE).split())
        _give_aid(turn, healer, patient, test.as_asked(turn, self.bonus, self.adv, self.dis, self.spend))


def _count_field(name: str, others: str) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        if count := number(given.text, 0, _ENOUGH - 1):
            gain_condition(turn, hero, name, level=count)
        else:
            lose_condition(turn, hero, name)

    return Field(name, write, others)


FIELDS = (_count_field(SUCCESSES, "successes succès"), _count_field(FAILURES, "failures échecs"))
