"""Recovery on the clock (chapter 6): pain ebbs, the fainted come round, and Mortality goes point by point."""

from itertools import takewhile

from campaign.calendar.durations import DAY, MINUTE
from campaign.commands import table
from campaign.engine import house, paces
from campaign.engine.hooks import TimerKind
from campaign.engine.timers import arm, cancel, keep_armed
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find
from campaign.mechanics.agenda import STUDY, is_open_ended, running
from campaign.mechanics.conditions import lose_condition
from campaign.mechanics.nights import AWAKE, REST, next_morning
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS
from campaign.systems.arpeges.actions.rolls import DISASTER, roll, within_reach
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.character.sheet import FAINTED, MORTALITY, PAIN, ease
from campaign.systems.arpeges.harm import health, wounds
from campaign.systems.arpeges.harm.privation import WASTED
from events.values import Phase, Timer
from projections.state import Character

PAIN_STEP = 15 * MINUTE
BEDRIDDEN = 5
"""From this much Mortality, only complete rest will do."""


def loose_mortality(hero: Character) -> int:
    """What neither a wound of chapter 12 nor privation accounts for. Under the basic rules, all the rest."""
    return hero.points(MORTALITY) - wounds.mortality_of(wounds.bodily(hero)) - hero.memo(WASTED)


def _may_recover(hero: Character) -> bool:
    return not deprived(hero) and not wounds.is_unstable(hero)


def _takes_it_easy(turn: Turn, hero: Character) -> bool:
    if hero.activity == REST:
        return True
    step = running(hero)
    return (
        bool(step and step.kind == STUDY) and hero.points(MORTALITY) < BEDRIDDEN and not wounds.advanced(turn)
    )


def _to_heal(hero: Character) -> Level:
    return health.against_mortality(hero).plus(care=hero.number("care"))


def _heals_by_rolls(turn: Turn, hero: Character) -> bool:
    return loose_mortality(hero) > 0 and within_reach(turn, _to_heal(hero))


def _may_wake(turn: Turn, hero: Character) -> bool:
    return FAINTED in hero.conditions and within_reach(turn, health.to_stay_conscious(hero))


def will_rest(hero: Character) -> bool:
    """Nothing that is planned after a step with no end will ever begin."""
    ahead = takewhile(lambda step: step.kind == REST or not is_open_ended(step), hero.agenda)
    return hero.activity == REST or any(step.kind == REST for step in ahead)


def can_heal(turn: Turn, hero: Character) -> bool:
    rests = will_rest(hero) or _takes_it_easy(turn, hero)
    aches = hero.points(PAIN) > hero.points(MORTALITY) and (rests or hero.activity != AWAKE)
    mends = aches or hero.memo(WASTED) > 0 or (rests and _heals_by_rolls(turn, hero))
    return (mends and _may_recover(hero)) or _may_wake(turn, hero)


def _ebb(turn: Turn, hero: Character, timer: Timer) -> None:
    ease(turn, hero, PAIN, 1, floor=hero.points(MORTALITY))


def _come_round(turn: Turn, hero: Character, timer: Timer) -> None:
    test = roll(turn, hero, "waking", health.to_stay_conscious(hero), rules.WAKING)
    if test.success:
        lose_condition(turn, hero, FAINTED, because=test)


def _heal(turn: Turn, hero: Character, timer: Timer) -> None:
    test = roll(turn, hero, "recovery", _to_heal(hero), rules.RECOVERY)
    # No harm comes to someone who is off stage.
    if test.grade == DISASTER and not hero.away:
        health.suffer(turn, hero, 0, 1, because=test)
    elif test.success:
        ease(turn, hero, MORTALITY, 1, because=test)


def _setback_can_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
    method = NO_AIDS.method(turn)
    return not hero.away and health.crosses(hero.points(MORTALITY), 1) and method.read(method.span[0]).natural


def _regain_strength(turn: Turn, hero: Character, timer: Timer) -> None:
    changes.set_memo(turn, hero, WASTED, hero.memo(WASTED) - 1 or None)
    ease(turn, hero, MORTALITY, 1)
    ease(turn, hero, PAIN, 1, floor=hero.points(MORTALITY))


EBB = TimerKind("pain_ebbs", Phase.RECOVERY, rules.EBB, _ebb, routine=True)
WAKING = TimerKind("waking", Phase.RECOVERY, rules.WAKING, _come_round)
HEALING = TimerKind(
    "recovery",
    Phase.RECOVERY,
    rules.RECOVERY,
    _heal,
    _setback_can_kill,
    routine=True,
    spans=(rules.RECOVERY_EVERY,),
)
RELIEF = TimerKind(
    "regaining", Phase.RECOVERY, rules.PRIVATION, _regain_strength, routine=True, spans=(rules.RELIEF_EVERY,)
)
TIMERS = (EBB, WAKING, HEALING, RELIEF)


def _next_ebb(turn: Turn, hero: Character, at_ease: bool) -> int | None:
    """The end of the next quarter of an hour that is all rest, or all night. One that has begun goes on."""
    timer, soonest = hero.timers.get(EBB.name), turn.now + PAIN_STEP
    begun = timer.due if timer and timer.due <= soonest else None
    if at_ease or FAINTED in hero.conditions:
        return soonest if begun is None else begun
    if hero.activity == AWAKE:
        return None
    morning, night = next_morning(turn, hero), turn.setting(house.NIGHT)
    if begun is not None and (morning - begun) % DAY <= night - PAIN_STEP:
        return begun
    if soonest > morning:
        morning += DAY
    return max(soonest, morning - night + PAIN_STEP)


def reconcile(turn: Turn, hero: Character) -> None:
    now, recovers, at_ease = turn.now, _may_recover(hero), _takes_it_easy(turn, hero)
    aches = recovers and hero.points(PAIN) > hero.points(MORTALITY)
    ebb, timer = _next_ebb(turn, hero, at_ease) if aches else None, hero.timers.get(EBB.name)
    if ebb is None:
        cancel(turn, hero, EBB.name)
    elif timer is None or timer.due != ebb:
        arm(turn, hero, EBB, ebb)
    waking = now + turn.setting(rules.WAKING_EVERY) if _may_wake(turn, hero) else None
    keep_armed(turn, hero, WAKING, waking)
    heals = recovers and at_ease and _heals_by_rolls(turn, hero)
    paces.keep_going(turn, hero, HEALING, heals)
    relieved = recovers and hero.memo(WASTED) > 0
    paces.keep_going(turn, hero, RELIEF, relieved)


def disturb(turn: Turn, hero: Character) -> None:
    """A fight breaks every rest, and its count begins again."""
    cancel(turn, hero, EBB.name)
    cancel(turn, hero, HEALING.name)
    wounds.restart_rest(turn, hero)


class ChangeRules(table.ChangeRules, frozen=True):
    def decide(self, turn: Turn) -> None:
        for each in self.values:
            if find(each.key, (house.MORNING_GAP.key,)) and turn.typed_since(2):
                raise Refused(
                    _("“{key}” means nothing in Les Arpèges, where no morning heals.").format(key=each.key),
                    _("Recovery comes with rest: see `rules recovery`."),
                )
        table.ChangeRules.decide(self, turn)
