"""The clock. It jumps from one due timer to the next, so cost follows what happens and not how long it takes."""

from collections.abc import Callable
from heapq import heapify, heappop, heappush

from campaign.calendar.durations import YEAR
from campaign.dice.keyed import clock_key
from campaign.dice.typed import Question
from campaign.engine import house
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from events.base import TABLE
from events.character import Died, RollMade
from events.clock import TimePassed, TimerFired
from events.values import PHASE_RANKS, Timer
from projections.state import Character

MOST_YEARS = 10_000
PLACE = "place"
"""A fact of a timer that counts rounds: the fighter on whose turn it began, and so ends."""


def is_lethal(turn: Turn, hero: Character, timer: Timer) -> bool:
    """Whether its outcome can be the death of a player character. The table's own rules may reach anyone."""
    if turn.unattended:
        return False
    kind = turn.system.timer_kinds[timer.kind]
    if (kind.reaches_others or not hero.npc) and kind.lethal(turn, hero, timer):
        return True
    return turn.homebrewed and turn.system.shared.sets_off_death(turn, hero, timer)


def takes_time() -> Refused:
    return Unreadable(
        _("A rule's line cannot take time."), _("Put what comes later in a condition's `then` or `every`.")
    )


def pass_time(
    turn: Turn,
    seconds: int,
    *,
    halt_from: int | None = None,
    heed_from: int | None = None,
    only_while: Callable[[], bool] | None = None,
    between_rounds: bool = False,
) -> bool:
    """Pass a span, firing each timer that falls in it or at its very end. Says whether it halted.

    It halts before the first lethal timer due at `halt_from` or later. The timers that come after that
    one at the same instant wait too, so a halt never changes their order. With `only_while`, the span
    ends at the first instant after which that is false. From `heed_from` on, it also halts after a rule
    of the table that asks for it, which is then `turn.halting`.

    Whatever passes the time, a lethal timer that does fire is first offered to whoever can be asked.
    `between_rounds`, a timer that has a place in the turn order is left for `reach_place`.
    """
    if not 0 <= seconds <= MOST_YEARS * YEAR:
        raise Refused(
            _("One command passes at most {limit} years.").format(limit=MOST_YEARS),
            _("Pass less time at once."),
        )
    if turn.applying:
        raise takes_time()
    assert not turn.on_clock, "a timer takes no time"
    turn.system.shared.reconcile(turn)
    state, start, outer = turn.state, turn.now, turn.cause
    end, halted, offers = start + seconds, False, turn.dice.offers
    places = {who: place for place, who in enumerate(state.characters)}

    def ticket(who: str, timer: Timer) -> tuple[int, int, int, str, str, str]:
        if who not in places:
            places.update({each: place for place, each in enumerate(state.characters)})
        return timer.due, PHASE_RANKS[timer.phase], places[who], timer.kind, timer.id, who

    here = [hero for hero in state.characters.values() if hero.timers and not state.waits(hero)]
    queue = [ticket(hero.id, timer) for hero in here for timer in hero.timers.values()]
    heapify(queue)
    armed, watchful = turn.armed, not turn.unattended
    armed.clear()
    while queue and queue[0][0] <= end:
        due, _phase, _place, kind, timer_id, who = heappop(queue)
        hero = state.characters[who]
        timer = hero.timers.get(timer_id)
        if timer is None or timer.due != due or timer.kind != kind or timer.frozen_at is not None:
            continue
        if due == end and PLACE in timer.facts and state.fight and (between_rounds or not seconds):
            continue
        if offers and due > state.time:
            offers.wait()
        if only_while and due > state.time and not only_while():
            break
        # A shared timer is overdue if a group that is behind armed it.
        state.time, turn.halting = due if due > start else start, None
        lethal = watchful and is_lethal(turn, hero, timer)
        if lethal and halt_from is not None and due >= halt_from:
            halted = True
            break
        _fire(turn, hero, timer, lethal)
        if turn.halting and heed_from is not None and due >= heed_from:
            halted = True
            break
        while armed:
            event = armed.pop()
            heappush(queue, ticket(event.who, event.timer))
    if offers:
        offers.wait()
    turn.cause = outer
    if not halted:
        turn.halting = None
    if not halted and not only_while:
        state.time = end
    if state.time > start:
        turn.record(TimePassed(TABLE, start), rule=house.CLOCK)
    return halted


def reach_place(turn: Turn, fighter: str) -> None:
    """The turn order has come to a fighter: fire the timers that were waiting for that."""
    outer = turn.cause
    for hero in (turn.state.table, *turn.state.cast()):
        for timer in [each for each in hero.timers.values() if each.facts.get(PLACE) == fighter]:
            if timer.due == turn.now and hero.timers.get(timer.id) is timer:
                _fire(turn, hero, timer, is_lethal(turn, hero, timer))
    turn.cause = outer
    if turn.dice.offers:
        turn.dice.offers.wait()


def _fire(turn: Turn, hero: Character, timer: Timer, lethal: bool) -> None:
    kind = turn.system.timer_kinds[timer.kind]
    turn.cause = None
    turn.record(
        TimerFired(hero.id, timer.id, timer.kind, timer.label, lethal), rule=kind.rule, secret=timer.secret
    )
    fired = turn.cause = len(turn.events) - 1
    # The clock is not the command: the GM's --force does not reach what it decides.
    forced, turn.force, turn.on_clock = turn.force, False, True
    turn.dice.endangered = hero.id if lethal else None
    turn.for_every_group = timer.shared
    kind.fire(turn, hero, timer)
    turn.dice.endangered = None
    # A timer that has fired before and simply goes on leaves nothing to derive, unless its events say so.
    if not (timer.count and timer.id in hero.timers) and hero.id not in turn.changed:
        turn.touch(hero.id, fired)
    if turn.changed or turn.homebrewed:
        turn.system.shared.reconcile(turn)
    turn.force, turn.on_clock, turn.for_every_group = forced, False, False
    if lethal:
        _offer_deaths(turn, timer, fired)


def _offer_deaths(turn: Turn, timer: Timer, fired: int) -> None:
    for death in [each for each in turn.events[fired:] if isinstance(each, Died)]:
        if not (victim := turn.state.characters[death.who]).npc:
            _offer_death(turn, victim, timer, fired)


def _offer_death(turn: Turn, hero: Character, timer: Timer, fired: int) -> None:
    """A death that no die came before needs consent. In a correction, its preview asks for that."""
    rolls = (event for event in turn.events[fired:] if isinstance(event, RollMade) and event.who == hero.id)
    rolled = any(roll.dice or roll.stated for roll in rolls)
    if turn.dice.offers and not (rolled or turn.dice.memory):
        key = clock_key(hero.id, timer.id, turn.now, 0)
        cause = hero.died_of or timer.kind
        turn.dice.offers.ask(Question(hero.name, cause, 0, 0, turn.now, (), None, False, hero.id, key, True))


def is_halted(turn: Turn) -> bool:
    """A halt ends with its cause: when the danger is removed, or something else has moved the clock."""
    halt = turn.state.halt
    return halt is not None and halt.at == turn.now and bool(halt.by or lethal_now(turn))


def lethal_now(turn: Turn) -> list[tuple[Character, Timer]]:
    """What a halted clock is waiting on."""
    due = (
        (hero, t)
        for hero in (turn.state.table, *turn.state.cast())
        for t in hero.timers.values()
        if t.due == turn.now
    )
    return [(hero, timer) for hero, timer in due if timer.frozen_at is None and is_lethal(turn, hero, timer)]
