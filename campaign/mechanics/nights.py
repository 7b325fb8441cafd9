"""Activity, sleep and mornings."""

from campaign.calendar.durations import DAY
from campaign.engine import house
from campaign.engine.hooks import Night, TimerKind
from campaign.engine.timers import cancel, keep_armed
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.sheet.changes import set_memo, set_value
from events.values import Phase, Timer
from projections.state import Character

ACTIVE, REST, AWAKE = "active", "rest", "awake"
_NEVER = -(10**15)


def set_activity(turn: Turn, hero: Character, activity: str) -> None:
    if activity != hero.activity:
        if hero.activity == AWAKE:
            set_memo(turn, hero, "up_until", turn.now)
        set_value(turn, hero, "activity", None if activity == ACTIVE else activity)
        set_memo(turn, hero, "resting_since", turn.now if activity == REST else None)


def disturb(turn: Turn, hero: Character) -> None:
    """A fight breaks the night and the rest."""
    set_memo(turn, hero, "up_until", turn.now)
    if hero.activity == REST:
        set_memo(turn, hero, "resting_since", turn.now)
    turn.system.disturbed(turn, hero)


def resting_since(hero: Character) -> int | None:
    """When the present unbroken rest began."""
    return hero.memo("resting_since") if hero.activity == REST else None


def next_morning(turn: Turn, hero: Character) -> int:
    """Game time 0 is 08:00, so the hour of the morning is 0 until `sleep` moves it."""
    return turn.now + DAY - (turn.now - hero.memo("morning")) % DAY


def _slept_until(turn: Turn, hero: Character, morning: int) -> bool:
    # A fight that comes after the morning says nothing about the night before it.
    up_until = hero.memo("up_until", _NEVER)
    return hero.activity != AWAKE and not morning - turn.setting(house.NIGHT) < up_until <= morning


def go_to_sleep(turn: Turn, hero: Character) -> None:
    """Make the end of a night that begins now this character's morning."""
    last = next_morning(turn, hero) - DAY
    if last > hero.added_at and _slept_until(turn, hero, last):
        set_memo(turn, hero, "last_morning", last)
    if hero.activity == AWAKE:
        set_activity(turn, hero, ACTIVE)
    set_memo(turn, hero, "morning", (turn.now + turn.setting(house.NIGHT)) % DAY or None)
    cancel(turn, hero, MORNING.name)
    watch_mornings(turn, hero)
    if (morning := hero.timers.get(MORNING.name)) and morning.due > turn.now + turn.setting(house.NIGHT):
        notice = _("{name} wakes too soon after their last morning to recover: see `rules nights`.")
        turn.notices.append(notice.format(name=hero.name))


def needs_morning(turn: Turn, hero: Character) -> bool:
    system = turn.system
    return (system.needs_morning_awake if hero.activity == AWAKE else system.needs_morning)(turn, hero)


def watch_mornings(turn: Turn, hero: Character) -> None:
    wanted = needs_morning(turn, hero)
    if wanted != (MORNING.name in hero.timers):
        due = next_morning(turn, hero)
        if due - hero.memo("last_morning", _NEVER) < min(DAY, turn.setting(house.MORNING_GAP)):
            due += DAY
        keep_armed(turn, hero, MORNING, due if wanted else None)


def _morning(turn: Turn, hero: Character, timer: Timer) -> None:
    since = resting_since(hero)
    night = Night(
        slept=_slept_until(turn, hero, turn.now),
        hurt=hero.hurt_at is not None and hero.hurt_at > turn.now - turn.setting(house.NIGHT),
        rested=since is not None and since <= turn.now - DAY,
    )
    turn.system.morning(turn, hero, night)


MORNING = TimerKind("morning", Phase.RECOVERY, house.NIGHTS, _morning, routine=True)
