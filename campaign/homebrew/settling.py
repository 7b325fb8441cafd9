"""After each command, line and timer: bring the sheets in step with the table's rules, and meet their occasions."""

from collections.abc import Iterator

from campaign.engine.following import visiting
from campaign.engine.turn import Turn
from campaign.homebrew import additions, arming, bonuses, counters, occasions
from campaign.homebrew.acting import Rehearsal, endless
from campaign.homebrew.book import Condition, Counter
from campaign.homebrew.in_force import FILE, condition_of, drop_own, homebrew_of, own_rules
from campaign.homebrew.scenes import Scene
from campaign.homebrew.timers import REFILL, TRIGGER
from campaign.homebrew.watching import Watched, watched_by
from campaign.language.words import find
from campaign.mechanics import conditions
from campaign.mechanics.reconcile import reconcile
from events import character as about
from events import clock, table
from events.base import TABLE, Event
from events.groups import GroupFollowed
from events.homebrew import HOMEBREW, LineSkipped, RowDrawn, RuleApplied
from projections.state import Character

MOST_PASSES = 50
_CHANGE_NO_SHEET = frozenset(
    {about.OutcomeReached, table.NoteWritten, RuleApplied, RowDrawn, LineSkipped}
    | {clock.TimerSet, clock.TimerCancelled, clock.TimePassed, clock.ClockHalted, clock.ClockResumed}
)
_ARMED_ANEW = (REFILL.name, TRIGGER.name)


def settle(turn: Turn) -> None:
    """It stands in for `reconcile`, which it begins with."""
    if turn.changed:
        reconcile(turn)
    if not turn.homebrewed or turn.reviewed == len(turn.events):
        return
    outer, watched = (turn.cause, turn.secret), watched_by(homebrew_of(turn.system, turn.state))
    for _pass in range(MOST_PASSES):
        start, turn.reviewed = turn.reviewed, len(turn.events)
        news, blows = _news(turn, watched, start)
        if news:
            turn.secret = False  # each thing is as secret as its own cause
            for who, cause in (
                _stale(turn, news, blows).items() if watched.life_in_triggers or not blows else ()
            ):
                turn.cause = cause
                (_keep_triggers if blows else _keep)(turn, turn.state.characters[who])
            for cause in news if watched.blows or not blows else ():
                turn.cause = cause
                _react(turn, turn.events[cause])
            reconcile(turn)
        if turn.reviewed == len(turn.events):
            turn.cause, turn.secret = outer
            return
    raise endless([event.rule for event in turn.events[start:] if event.rule.startswith(HOMEBREW)])


def _news(turn: Turn, watched: Watched, start: int) -> tuple[list[int], bool]:
    """The events from `start` on that could concern a rule. It runs after every line and timer.

    Then whether all are mere blows or healing, which nothing that the rules keep on a sheet follows.
    """
    events, sheets, found, blows = turn.events, turn.state.characters, [], True
    of_table = sheets[TABLE]
    beyond_the_file = len(of_table.homebrew) > (FILE in of_table.homebrew)
    for index in range(start, turn.reviewed):
        event, blow = events[index], False
        if type(event) in _CHANGE_NO_SHEET:
            continue
        if type(event) is clock.TimerFired:
            matters = event.kind in _ARMED_ANEW
        elif type(event) is about.RollMade:
            might = watched.rolls or beyond_the_file or sheets[event.who].homebrew
            matters = bool(might) and _is_awaited(watched, (of_table, sheets[event.who]), event)
        elif (
            not isinstance(event, about.GaugeSet)
            or event.who == TABLE
            or beyond_the_file
            or of_table.conditions
            or sheets[event.who].homebrew
        ):
            matters = True
        elif event.name == turn.system.life and not watched.life_on_sheets:
            matters, blow = watched.blows or watched.life_in_triggers, True
        else:
            matters = watched.gauges
        if matters:
            found.append(index)
            blows = blows and blow
    return found, blows


def _is_awaited(watched: Watched, sheets: tuple[Character, ...], roll: about.RollMade) -> bool:
    own = (on for sheet in sheets for each in own_rules(sheet, Counter) for on, _amount in each.refill)
    return not watched.occasions.union(map(str, own)).isdisjoint(occasions.of_a_roll(roll))


def _stale(turn: Turn, news: list[int], blows: bool) -> dict[str, int]:
    """The sheets to look at, each with a cause. Of several causes a secret one is kept."""
    state, events = turn.state, turn.events
    stale: dict[str, int] = {}
    for index in news:
        if (who := events[index].who) not in stale or not events[stale[who]].secret:
            stale[who] = index
    if TABLE not in stale:
        # The `if` of its triggers may ask what the party does.
        if not blows and arming.timed_triggers(homebrew_of(turn.system, state)):
            stale[TABLE] = news[0]
    elif any(events[n].who == TABLE and type(events[n]) is not clock.TimerFired for n in news):
        stale = (
            {TABLE: stale[TABLE]} | dict.fromkeys((hero.id for hero in state.cast()), stale[TABLE]) | stale
        )
    return stale


def _is_in_play(turn: Turn, hero: Character) -> bool:
    return not (hero.retired or hero.role or turn.state.waits(hero))


def _keep_triggers(turn: Turn, hero: Character) -> None:
    if _is_in_play(turn, hero) and not isinstance(turn, Rehearsal):
        arming.keep_triggers(turn, homebrew_of(turn.system, turn.state), hero)


def _keep(turn: Turn, hero: Character) -> None:
    if not _is_in_play(turn, hero):
        return
    homebrew = homebrew_of(turn.system, turn.state)
    if hero.homebrew:
        for own in own_rules(hero, Condition):
            if own.name not in hero.conditions and not find(own.name, hero.conditions):
                drop_own(turn, hero, own)
    if homebrew.counters or hero.homebrew:
        counters.keep(turn, homebrew, hero)
    if hero.id != TABLE:
        additions.keep(turn, homebrew, hero)
        bonuses.keep(turn, homebrew, hero)
    if not isinstance(turn, Rehearsal):  # it lasts an instant
        arming.keep(turn, homebrew, hero)


def _occasions_of(turn: Turn, event: about.GaugeSet, hero: Character) -> Iterator[tuple[str, int]]:
    if isinstance(event, about.DamageTaken) and event.name == turn.system.life:
        yield occasions.HURT, abs(event.old - event.new)
        if event.detail:
            yield f"{occasions.HURT}:{event.detail}", abs(event.old - event.new)
    if isinstance(event, about.Healed) and event.name == turn.system.life:
        yield occasions.HEALED, abs(event.old - event.new)
    if event.new <= 0 < event.old:
        yield f"{occasions.EMPTY}:{event.name}", 0
    # Being made full, or following its maximum, is not filling up.
    kept = type(event) is about.GaugeSet and event.rule.startswith(f"{HOMEBREW}.counter.")
    if not kept and event.old < hero.maximum(event.name) <= event.new:
        yield f"{occasions.FULL}:{event.name}", 0


def _react(turn: Turn, event: Event) -> None:
    hero = turn.state.characters[event.who]
    if not _is_in_play(turn, hero):
        return
    match event:
        case about.GaugeSet():
            for occasion, amount in _occasions_of(turn, event, hero):
                occasions.announce(turn, occasion, [hero], amount)
        case about.ConditionGained():
            _start_lasting(turn, hero, event.name)
        case about.ConditionLost():
            occasions.announce(turn, f"{occasions.ENDED}:{event.name}", [hero])
        case about.RollMade():
            for occasion in occasions.of_a_roll(event):
                occasions.announce(turn, occasion, [hero])
        case about.Died():
            occasions.announce(turn, occasions.DEATH, [hero])
        case table.FightStarted():
            fighters = [turn.state.characters[fighter.id] for fighter in event.fighters]
            occasions.announce(turn, occasions.FIGHT_START, fighters)
        case table.SessionStarted():
            occasions.announce(turn, occasions.SESSION_START, list(turn.state.cast()))
        case GroupFollowed(opens=True):
            occasions.announce(turn, occasions.SESSION_START, list(turn.state.cast()), met_by=(TABLE,))
        case table.SessionEnded():
            _end_session(turn, event.groups)


def _start_lasting(turn: Turn, hero: Character, name: str) -> None:
    """For a condition that came otherwise than by `effect`."""
    condition = condition_of(homebrew_of(turn.system, turn.state), hero, name)
    held = hero.conditions.get(name)
    if held and condition and condition.lasts and conditions.effect_id(name) not in hero.timers:
        lasting = Scene(turn, hero).length(condition.lasts)
        conditions.gain_condition(turn, hero, name, level=held.level, lasting=lasting)


def _end_session(turn: Turn, others: tuple[str, ...]) -> None:
    """For each group that was followed in it."""
    occasions.announce(turn, occasions.SESSION_END, list(turn.state.cast()))
    for group in others:
        with visiting(turn, group):
            occasions.announce(turn, occasions.SESSION_END, list(turn.state.cast()), met_by=(TABLE,))
