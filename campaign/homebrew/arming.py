"""Which of the table's rules need a timer, and for when. One is armed only while it could change something."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from campaign.calendar.calendar import DAWN
from campaign.calendar.durations import DAY
from campaign.engine.hooks import TimerKind
from campaign.engine.house import HOMEBREW
from campaign.engine.lengths import seconds_of
from campaign.engine.timers import cancel
from campaign.engine.turn import Turn
from campaign.homebrew.bodies import is_left_to_chance, names_in
from campaign.homebrew.book import GROUP, Trigger
from campaign.homebrew.in_force import Homebrew, condition_of, counters_of
from campaign.homebrew.occasions import LONG_REST, ON_THE_CLOCK, could_change
from campaign.homebrew.scenes import Scene, covers
from campaign.homebrew.timers import CONDITION, ON, REFILL, TRIGGER
from campaign.homebrew.values import TIMES, drifts
from campaign.mechanics import conditions, nights
from events.base import TABLE, Facts
from events.clock import ClockResumed, TimerFired, TimerSet
from events.values import PHASE_RANKS, Phase, Timer
from projections.state import Character


def _timer(
    turn: Turn, hero: Character, kind: TimerKind, id: str, label: str, due: int, facts: Facts
) -> Timer:
    return Timer(id, kind.name, due, kind.phase, turn.now, 0, label, facts=facts, shared=hero.id == TABLE)


def _of_conditions(turn: Turn, homebrew: Homebrew, hero: Character) -> Iterator[Timer]:
    """Like any harm, they stand still while their bearer is away."""
    for name, held in hero.conditions.items():
        condition = condition_of(homebrew, hero, name)
        if condition is None or not (condition.every and condition.body):
            continue
        id, facts = f"{CONDITION.name}:{name}", conditions.repeating(condition.every)
        timer = hero.timers.get(id)
        if timer is None or timer.facts != facts:
            with turn.keeping_secret(held.secret):
                due = turn.now + seconds_of(turn, hero, Scene(turn, hero).length(condition.every))
            timer = replace(
                _timer(turn, hero, CONDITION, id, name, due, facts), count=timer.count if timer else 0
            )
        if hero.away and timer.frozen_at is None:
            timer = replace(timer, frozen_at=turn.now)
        yield timer if timer.secret == held.secret else replace(timer, secret=held.secret)


def _next_morning(turn: Turn, hero: Character, shared: bool) -> int:
    """What is `shared` by the groups comes once, so never at an instant that one of them has passed."""
    due = nights.coming_morning(turn, hero)
    return due + max(0, (turn.state.furthest - due) // DAY + 1) * DAY if shared else due


def _is_awake(hero: Character, occasion: object) -> bool:
    return occasion == LONG_REST and hero.activity == nights.AWAKE


def _of_refills(turn: Turn, homebrew: Homebrew, hero: Character) -> Iterator[Timer]:
    for counter in counters_of(homebrew, hero):
        for occasion, formula in counter.refill:
            timed = isinstance(occasion, int) or occasion in ON_THE_CLOCK
            if (
                not timed
                or _is_awake(hero, occasion)
                or not could_change(Scene(turn, hero), counter, formula)
            ):
                continue
            id = f"{REFILL.name}:{counter.name}:{occasion}"
            timer = hero.timers.get(id)
            if isinstance(occasion, int):
                due = timer.due if timer else turn.now + occasion
            else:
                due = (
                    timer.due
                    if timer and timer.due <= turn.now
                    else _next_morning(turn, hero, hero.id == TABLE)
                )
            if timer is None or (timer.due, timer.secret) != (due, counter.secret):
                timer = _timer(turn, hero, REFILL, id, counter.name, due, {ON: occasion})
                timer = replace(timer, secret=counter.secret)
            yield timer


@lru_cache(maxsize=64)
def timed_triggers(homebrew: Homebrew) -> list[tuple[str, Trigger, bool]]:
    """Each with the id of its timer, and whether its `if` alone tells when it would do nothing."""
    found = []
    for place, trigger in enumerate(homebrew.triggers.values()):
        if isinstance(trigger.on, int) or trigger.on in ON_THE_CLOCK:
            body = trigger.body
            unsteady = body.otherwise or is_left_to_chance(body) or TIMES in names_in(homebrew.system, body)
            steady = bool(body.condition) and not unsteady and not drifts(homebrew, body.condition)
            found.append((f"{TRIGGER.name}:{place:04}", trigger, steady))
    return found


def _is_still_to_come(turn: Turn, hero: Character, id: str) -> bool:
    """Whether the clock, at this very instant, has yet to reach the place of this timer."""
    if not turn.on_clock or not (turn.now > turn.began or isinstance(turn.events[0], ClockResumed)):
        return False
    places, kinds = list(turn.state.characters), turn.system.timer_kinds
    own = PHASE_RANKS[Phase.HOMEBREW], places.index(hero.id), TRIGGER.name, id
    for event in reversed(turn.events):
        if event.time != turn.now:
            break
        if type(event) is TimerFired:
            place = PHASE_RANKS[kinds[event.kind].phase], places.index(event.who), event.kind, event.id
            if place >= own:
                return False
    return True


def _next_occasion(turn: Turn, hero: Character, id: str, trigger: Trigger) -> int:
    """An `if` that an earlier rule of this instant has made true is in time for this instant."""
    shared, now = trigger.who == TABLE, turn.now
    start = turn.state.furthest if shared else now
    if isinstance(trigger.on, int):
        origin = trigger.since if trigger.hour is None else trigger.hour - DAWN
        due = start + trigger.on - (start - origin) % trigger.on
        on_time = due - trigger.on == now > trigger.since
    else:
        due = _next_morning(turn, hero, shared)
        on_time = start == now and nights.is_morning(turn, hero)
    return now if on_time and id not in hero.timers and _is_still_to_come(turn, hero, id) else due


def _of_triggers(turn: Turn, homebrew: Homebrew, hero: Character) -> Iterator[Timer]:
    for id, trigger, steady in timed_triggers(homebrew):
        if not covers(turn.state, trigger.who, hero) or _is_awake(hero, trigger.on):
            continue
        if steady and Scene(turn, hero).reach(trigger.body.condition) == (0, 0):
            continue
        timer, facts = hero.timers.get(id), Facts({ON: trigger.on})
        same = timer is not None and (timer.label, timer.facts) == (trigger.name, facts)
        due = (
            timer.due if timer and same and timer.due <= turn.now else _next_occasion(turn, hero, id, trigger)
        )
        shared = trigger.who != GROUP and hero.id == TABLE
        if timer is None or not same or (timer.due, timer.shared) != (due, shared):
            timer = replace(_timer(turn, hero, TRIGGER, id, trigger.name, due, facts), shared=shared)
        yield timer


def keep(turn: Turn, homebrew: Homebrew, hero: Character) -> None:
    wanted: list[Timer] = []
    if hero.alive:
        wanted += _of_conditions(turn, homebrew, hero) if hero.conditions else ()
        wanted += _of_refills(turn, homebrew, hero) if homebrew.counters or hero.homebrew else ()
        wanted += _of_triggers(turn, homebrew, hero) if homebrew.triggers and not hero.away else ()
    _arm(turn, hero, wanted, (CONDITION.name, REFILL.name, TRIGGER.name))


def keep_triggers(turn: Turn, homebrew: Homebrew, hero: Character) -> None:
    """Where nothing else can have changed."""
    _arm(turn, hero, list(_of_triggers(turn, homebrew, hero)) if hero.present else [], (TRIGGER.name,))


def _arm(turn: Turn, hero: Character, wanted: list[Timer], kinds: tuple[str, ...]) -> None:
    ids = [timer.id for timer in wanted]
    for timer in [each for each in hero.timers.values() if each.kind in kinds and each.id not in ids]:
        cancel(turn, hero, timer.id)
    for timer in wanted:
        if hero.timers.get(timer.id) is not timer:
            turn.record(TimerSet(hero.id, timer), rule=HOMEBREW, secret=timer.secret)
