"""Short rests, and the long rest that each night is."""

from campaign.calendar.durations import DAY, HOUR
from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.hooks import TimerKind
from campaign.engine.scheduler import pass_time
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.homebrew import occasions
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.mechanics.d20.hit_points import is_down, is_hurt
from campaign.mechanics.d20.resting import must_be_able_to_rest
from campaign.mechanics.d20.sheet import PV
from campaign.mechanics.fights import is_fighting
from campaign.mechanics.nights import AWAKE, next_morning, percent_of
from campaign.sheet import changes
from campaign.systems.dagger import exhaustion, rules
from campaign.systems.dagger.sheet import DV, EXHAUSTION, HIT_DIE, TEMP
from events.values import Phase, Timer
from projections.state import Character

SHORT_REST, DELAY = HOUR, HOUR
_NEVER = -(10**15)
# Memos
_IS_AWAKE, _ABED_SINCE, _NAPPED_AT = "is_awake", "abed_since", "napped_at"
_INTERRUPTIONS, _INTERRUPTED_AT, _LATE_MORNING = "interruptions", "interrupted_at", "late_morning"


def _nightfall(turn: Turn, hero: Character) -> int:
    """When the present night began, or when the next will."""
    return next_morning(turn, hero) - turn.setting(house.NIGHT)


def can_finish_long_rest(hero: Character) -> bool:
    return hero.activity != AWAKE and not is_down(hero)


def sleep_heals(turn: Turn, hero: Character) -> bool:
    return is_hurt(hero) and turn.setting_for(hero, rules.NIGHT_PERCENT) > 0


def has_use_for_long_rest(turn: Turn, hero: Character) -> bool:
    missing = sleep_heals(turn, hero) or hero.points(DV) < hero.maximum(DV)
    return not is_down(hero) and (missing or hero.points(TEMP) > 0 or exhaustion.can_be_slept_off(hero))


def _finish_long_rest(turn: Turn, hero: Character, timer: Timer | None = None) -> None:
    if not has_use_for_long_rest(turn, hero):
        return
    with turn.following(turn.tell(hero, "long_rest", rules.LONG_REST)):
        changes.heal(
            turn, hero, PV, percent_of(hero.maximum(PV), turn.setting_for(hero, rules.NIGHT_PERCENT))
        )
        changes.gain(turn, hero, DV, hero.maximum(DV) - hero.points(DV))
        if hero.points(TEMP):
            changes.set_gauge(turn, hero, TEMP, 0, rule=rules.TEMPORARY)
        if exhaustion.can_be_slept_off(hero):
            changes.set_gauge(turn, hero, EXHAUSTION, hero.points(EXHAUSTION) - 1)


LATE_REST = TimerKind("long_rest", Phase.RECOVERY, rules.LONG_REST, _finish_long_rest, routine=True)


def morning(turn: Turn, hero: Character) -> None:
    nightfall = turn.now - turn.setting(house.NIGHT)
    too_soon = turn.now - hero.memo(_LATE_MORNING, _NEVER) < min(DAY, turn.setting(house.MORNING_GAP))
    if too_soon or hero.memo(_ABED_SINCE, _NEVER) > nightfall:
        return
    if hero.memo(_INTERRUPTED_AT, _NEVER) > nightfall:
        changes.set_memo(turn, hero, _LATE_MORNING, turn.now)
        arm(turn, hero, LATE_REST, turn.now + DELAY * hero.memo(_INTERRUPTIONS), since=nightfall)
    else:
        _finish_long_rest(turn, hero)


def interrupt(turn: Turn, hero: Character, *, by_fight: bool) -> None:
    """A fight is one interruption, blows included, and so are blows that follow each other closely."""
    late = hero.timers.get(LATE_REST.name)
    began = late.since if late else _nightfall(turn, hero)
    if hero.activity == AWAKE or turn.now <= began:
        return
    last = hero.memo(_INTERRUPTED_AT, _NEVER)
    count = hero.memo(_INTERRUPTIONS) if last > began else 0
    goes_on = turn.now - last <= turn.setting(rules.ONE_INTERRUPTION)
    changes.set_memo(turn, hero, _INTERRUPTED_AT, turn.now)
    if count and (goes_on or (not by_fight and is_fighting(turn.state, hero))):
        return
    changes.set_memo(turn, hero, _INTERRUPTIONS, count + 1)
    if late:
        arm(turn, hero, LATE_REST, late.due + DELAY, since=began)


def fight_on(turn: Turn) -> None:
    """A fight that began before nightfall interrupts the night that it runs into."""
    for hero in turn.state.cast():
        if hero.present and is_fighting(turn.state, hero):
            interrupt(turn, hero, by_fight=False)


def came_round(turn: Turn, hero: Character, down_since: int) -> None:
    """A long rest begins from at least 1 PV, so a night that fell on someone at 0 is lost."""
    if down_since <= _nightfall(turn, hero) < turn.now:
        changes.set_memo(turn, hero, _ABED_SINCE, turn.now)


def watch_sleep(turn: Turn, hero: Character) -> None:
    """Getting up for good ends the long rest. An hour or more of it counts as a short one."""
    awake = hero.activity == AWAKE
    if awake == (_IS_AWAKE in hero.memos):
        return
    changes.set_memo(turn, hero, _IS_AWAKE, 1 if awake else None)
    if not awake:
        changes.set_memo(turn, hero, _ABED_SINCE, turn.now)
        return
    late = hero.timers.get(LATE_REST.name)
    began = max(late.since if late else _nightfall(turn, hero), hero.memo(_ABED_SINCE, hero.added_at))
    cancel(turn, hero, LATE_REST.name)
    if turn.now - began >= SHORT_REST and not is_down(hero):
        changes.set_memo(turn, hero, _NAPPED_AT, turn.now)
        turn.tell(hero, "counts_as_short", rules.LONG_REST)


class ShortRest(Command, frozen=True):
    """In a group, those who are unhurt keep their hit dice."""

    who: str
    hit_dice: int = 0

    def decide(self, turn: Turn) -> None:
        heroes, start = turn.many(self.who), turn.now
        wanted = within(self.hit_dice, 0, 1000)
        dice = {hero.id: wanted if is_hurt(hero) or len(heroes) == 1 else 0 for hero in heroes}
        for hero in heroes:
            must_be_able_to_rest(turn, hero, DV, dice[hero.id])
        # A night that was cut short has already given the hour.
        if any(start - hero.memo(_NAPPED_AT, _NEVER) > SHORT_REST for hero in heroes):
            pass_time(turn, SHORT_REST)
        for hero in heroes:
            if not hero.alive or (hero.hurt_at is not None and hero.hurt_at > start):
                turn.tell(hero, "rest_broken", rules.SHORT_REST)
            else:
                _finish_short_rest(turn, hero, dice[hero.id])
        if not wanted and any(is_hurt(hero) and hero.points(DV) for hero in heroes):
            turn.notices.append(_("A short rest heals only by the hit dice that --hit-dice spends."))


def _finish_short_rest(turn: Turn, hero: Character, dice: int) -> None:
    with turn.following(turn.tell(hero, "short_rest", rules.SHORT_REST)):
        changes.set_memo(turn, hero, _NAPPED_AT, None)
        if dice:
            changes.spend(turn, hero, DV, dice)
        for _die in range(dice):
            HIT_DIE.heal(turn, hero, rules.SHORT_REST)
        occasions.announce(turn, occasions.SHORT_REST, [hero])
