"""Losing PV, lying at 0, and being brought round."""

from collections.abc import Sequence

from campaign.commands import actions
from campaign.engine.hooks import TimerKind, always
from campaign.engine.scheduler import pass_time
from campaign.engine.timers import keep_armed
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.agenda import carer_of
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.d20.hit_points import health_of, is_down
from campaign.mechanics.d20.sheet import INT, PV, UNCONSCIOUS
from campaign.sheet import changes
from campaign.sheet.traits import must_be_present
from campaign.systems.cof import rules
from campaign.systems.cof.testing import prepare, roll_test
from events.base import Event
from events.values import Modifier, Phase, Timer
from projections.state import Character

_TREATED_AT = "treated_at"
_DOWN = "down"
"""A memo: it is for want of PV that the character is unconscious."""


def lose_pv(turn: Turn, hero: Character, amount: int, because: Event | None) -> None:
    if not is_down(hero):
        changes.damage(turn, hero, PV, amount, floor=0, because=because)


def take_time(turn: Turn, seconds: int) -> None:
    """A script is refused where a person is asked, and where a correction shows the death in its preview."""
    warned = turn.force or turn.dice.offers or turn.dice.memory
    if pass_time(turn, seconds, halt_from=None if warned else turn.now):
        raise Refused(
            _("Someone could die before that time has passed."),
            _("`status` shows who. See to them first, or go on with --force and a --reason."),
        )


def reconcile(turn: Turn, hero: Character) -> None:
    down = is_down(hero)
    changes.set_health(turn, hero, health_of(hero), rule=rules.HIT_POINTS)
    if down:
        gain_condition(turn, hero, UNCONSCIOUS, rule=rules.HIT_POINTS)
    elif _DOWN in hero.memos:
        lose_condition(turn, hero, UNCONSCIOUS, rule=rules.HIT_POINTS)
    changes.set_memo(turn, hero, _DOWN, 1 if down else None)
    keep_armed(turn, hero, DYING, turn.now + turn.setting(rules.DEATH_AFTER) if down else None)
    cared_for = can_be_treated(hero) and carer_of(turn, hero) is not None
    keep_armed(turn, hero, CARE, _next_treatment(turn, hero) if cared_for else None)


def can_be_treated(patient: Character) -> bool:
    return patient.present and is_down(patient) and patient.maximum(PV) > 0


def _next_treatment(turn: Turn, patient: Character) -> int:
    if _TREATED_AT not in patient.memos:
        return turn.now
    return max(turn.now, patient.memo(_TREATED_AT) + turn.setting(rules.TREAT_EVERY))


def _treat(
    turn: Turn, healer: Character, patient: Character, words: Sequence[str] = (), bonus: int = 0
) -> None:
    test = prepare(turn, healer, (INT, *words)).plus(Modifier("bonus", bonus))
    roll = roll_test(turn, healer, test, turn.setting(rules.TREAT_DIFFICULTY), "treat", rules.FIRST_AID)
    with turn.following(roll):
        changes.set_memo(turn, patient, _TREATED_AT, turn.now)
        if roll.success:
            changes.heal(turn, patient, PV, turn.setting(rules.TREAT_PV))


def tend(turn: Turn, carer: Character, patient: Character) -> None:
    if can_be_treated(patient) and _next_treatment(turn, patient) == turn.now:
        _treat(turn, carer, patient)


def _care(turn: Turn, patient: Character, timer: Timer) -> None:
    if carer := carer_of(turn, patient):
        tend(turn, carer, patient)


def _die(turn: Turn, hero: Character, timer: Timer) -> None:
    changes.kill(turn, hero, "wounds")


DYING = TimerKind("death", Phase.HARM, rules.DYING, _die, always)
CARE = TimerKind("treat", Phase.RECOVERY, rules.FIRST_AID, _care)


class Hurt(actions.Hurt, frozen=True):
    def apply(self, turn: Turn, hero: Character) -> None:
        lose_pv(turn, hero, *self.rolled(turn, hero, "damage"))


class Heal(actions.Heal, frozen=True):
    def apply(self, turn: Turn, hero: Character) -> None:
        amount, roll = self.rolled(turn, hero, "healing")
        changes.heal(turn, hero, PV, amount, because=roll)


class Treat(actions.Treat, frozen=True):
    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        self.spends_nothing()
        must_be_present(turn, patient)
        if not patient.alive:
            raise Refused(
                _("{name} is dead.").format(name=patient.name), _("Bring them back with `set` first.")
            )
        turn.require(
            is_down(patient),
            _("{name} is not at 0 PV.").format(name=patient.name),
            _("A recovery point heals with `short-rest`; use `heal` for other remedies."),
        )
        turn.require(
            _next_treatment(turn, patient) == turn.now,
            _("{name} was treated too recently.").format(name=patient.name),
            _("Pass some time with `advance`, or let `tend` try as often as it may."),
        )
        _treat(turn, healer, patient, (self.skill or "").split(), self.bonus)
