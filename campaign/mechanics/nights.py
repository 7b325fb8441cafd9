"""Activity, sleep and mornings."""

from campaign.calendar.calendar import DAWN
from campaign.calendar.durations import DAY, HOUR, MINUTE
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
_HEALED = "healed_morning"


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


def percent_of(amount: int, percent: int) -> int:
    """Of a night's healing. It is rounded up, so that only 0 gives nothing."""
    return -(-amount * percent // 100)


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


def _note_last_morning(turn: Turn, hero: Character) -> None:
    last = next_morning(turn, hero) - DAY
    if last > hero.added_at and _slept_until(turn, hero, last):
        set_memo(turn, hero, "last_morning", last)


def _set_hour(turn: Turn, hero: Character, morning: int) -> None:
    set_memo(turn, hero, "morning", morning % DAY or None)
    cancel(turn, hero, MORNING.name)
    watch_mornings(turn, hero)


def move_morning(turn: Turn, hero: Character, morning: int) -> None:
    """From now on, mornings come at the hour of this time."""
    if morning % DAY != hero.memo("morning"):
        _note_last_morning(turn, hero)
        _set_hour(turn, hero, morning)
        turn.tell(hero, "morning_moved", house.NIGHTS, hour=hour_of(morning))


def hour_of(time: int) -> str:
    hours, seconds = divmod((DAWN + time) % DAY, HOUR)
    return f"{hours:02}:{seconds // MINUTE:02}"


def go_to_sleep(turn: Turn, hero: Character) -> None:
    """Make the end of a night that begins now this character's morning."""
    _note_last_morning(turn, hero)
    if hero.activity == AWAKE:
        set_activity(turn, hero, ACTIVE)
    _set_hour(turn, hero, turn.now + turn.setting(house.NIGHT))
    if (morning := hero.timers.get(MORNING.name)) and morning.due > turn.now + turn.setting(house.NIGHT):
        notice = _("{name} wakes too soon after their last morning to recover: see `rules nights`.")
        turn.notices.append(notice.format(name=hero.name))


def needs_morning(turn: Turn, hero: Character) -> bool:
    system = turn.system
    return (system.needs_morning_awake if hero.activity == AWAKE else system.needs_morning)(turn, hero)


def watch_mornings(turn: Turn, hero: Character) -> None:
    wanted = needs_morning(turn, hero)
    if (
        _HEALED in hero.memos
        and (armed := hero.timers.get(MORNING.name))
        and armed.due > _next_to_heal(turn, hero)
    ):
        cancel(turn, hero, MORNING.name)  # the gap was shortened
    if wanted != (MORNING.name in hero.timers):
        keep_armed(turn, hero, MORNING, _next_to_heal(turn, hero) if wanted else None)


def _is_too_soon(turn: Turn, hero: Character, morning: int) -> bool:
    return morning - hero.memo("last_morning", _NEVER) < min(DAY, turn.setting(house.MORNING_GAP))


def coming_morning(turn: Turn, hero: Character) -> int:
    """The next that counts: sleeping twice in a day does not make two."""
    due = next_morning(turn, hero)
    return due + DAY * _is_too_soon(turn, hero, due)


def is_morning(turn: Turn, hero: Character) -> bool:
    return next_morning(turn, hero) - DAY == turn.now and not _is_too_soon(turn, hero, turn.now)


def has_slept(turn: Turn, hero: Character) -> bool:
    """Of the night that ends now."""
    return _slept_until(turn, hero, turn.now)


def _next_to_heal(turn: Turn, hero: Character) -> int:
    """Up to a day, the gap counts from any morning; beyond, from the last that did heal."""
    due, gap = coming_morning(turn, hero), turn.setting(house.MORNING_GAP)
    if gap > DAY and hero.activity != AWAKE:
        due += max(0, -((due - hero.memo(_HEALED, _NEVER) - gap) // DAY)) * DAY
    return due


def _morning(turn: Turn, hero: Character, timer: Timer) -> None:
    since = resting_since(hero)
    night = Night(
        slept=_slept_until(turn, hero, turn.now),
        hurt=hero.hurt_at is not None and hero.hurt_at > turn.now - turn.setting(house.NIGHT),
        rested=since is not None and since <= turn.now - DAY,
    )
    before = len(turn.events)
    turn.system.morning(turn, hero, night)
    brought = len(turn.events) > before and hero.activity != AWAKE
    if brought and turn.setting(house.MORNING_GAP) > DAY and turn.typed_since(2):
        set_memo(turn, hero, _HEALED, turn.now)


MORNING = TimerKind("morning", Phase.RECOVERY, house.NIGHTS, _morning, routine=True)
