"""Thirst and hunger: when they count from, and when their tests fall. A system says what a test is."""

from collections.abc import Callable

from msgspec.structs import replace

from campaign.calendar.durations import DAY, HOUR
from campaign.engine import house, paces
from campaign.engine.hooks import Need, NeedName, TimerKind
from campaign.engine.rules import Duration, Rule
from campaign.engine.timers import cancel
from campaign.engine.turn import Turn
from campaign.language.i18n import N_
from campaign.mechanics import half_rations
from campaign.mechanics.supplies import stock_of
from events.character import NeedMet
from events.clock import TimerSet
from events.values import Phase, Timer
from projections.state import Character

THIRST, HUNGER = "thirst", "hunger"


def need_of(
    name: NeedName,
    rule: Rule,
    first: Duration,
    every: Duration,
    test: Callable[[Turn, Character, int], None],
    lethal: Callable[[Turn, Character, Timer], bool],
    *,
    own_half: bool = False,
) -> Need:
    """`test` is given how many tests came before it."""

    def fire(turn: Turn, hero: Character, timer: Timer) -> None:
        turn.provisioned.discard(hero.id)  # its timer is gone
        test(turn, hero, timer.count)
        paces.go_on(turn, hero, timer)

    kind = TimerKind(
        THIRST if name == "water" else HUNGER, Phase.HARM, rule, fire, lethal, spans=(first, every)
    )
    return Need(name, kind, own_half)


def thirst_delays(rule: Rule, after: int = 3 * DAY, every: int = 12 * HOUR) -> tuple[Duration, Duration]:
    """The defaults are for a book that has none."""
    return (
        Duration("thirst_after", after, rule, N_("Time without water before the first test"), personal=True),
        Duration("thirst_every", every, rule, N_("Time between two thirst tests"), personal=True),
    )


def hunger_delays(rule: Rule, after: int = 5 * DAY, every: int = DAY) -> tuple[Duration, Duration]:
    return (
        Duration("hunger_after", after, rule, N_("Time without food before the first test"), personal=True),
        Duration("hunger_every", every, rule, N_("Time between two hunger tests"), personal=True),
    )


def deprived(hero: Character) -> bool:
    """From the first thirst or hunger test until relieved, there is no natural recovery."""
    thirst, hunger = hero.timers.get(THIRST), hero.timers.get(HUNGER)
    return bool((thirst and thirst.count) or (hunger and hunger.count))


def watch(turn: Turn, hero: Character, need: Need) -> None:
    """The need's timer counts from the end of the supply, even while that is still to come."""
    timer = hero.timers.get(need.timer.name)
    stock = stock_of(turn.state, hero, need.name)
    if stock is None and timer is None:
        return
    going_without = timer is not None and timer.since <= (timer.frozen_at or turn.now)
    if stock is not None and not stock.left(turn.now):
        since = timer.since if timer and going_without else None if hero.away else turn.now
    else:
        since = stock.ends if stock and not hero.away else None
        if going_without:
            turn.system.relieved(turn, hero, need.name)
    if since is None:
        cancel(turn, hero, need.timer.name)
    elif not timer or timer.since != since:
        secret = hero.is_secret_value(need.name)
        paces.start(turn, hero, need.timer, since=since, secret=secret)


def disclose(turn: Turn, hero: Character, name: str) -> None:
    """Players who learn that there is no water may know when the thirst comes."""
    for need in turn.system.needs:
        if (
            need.name == name
            and (timer := hero.timers.get(need.timer.name))
            and paces.is_secret_itself(timer)
        ):
            turn.record(TimerSet(hero.id, replace(timer, secret=False)), rule=need.timer.rule)


def meet(turn: Turn, hero: Character, name: NeedName) -> None:
    """A drink or a meal: the count starts again."""
    with turn.following(turn.record(NeedMet(hero.id, name), rule=house.SUPPLIES)):
        for need in turn.system.needs:
            timer = hero.timers.get(need.timer.name)
            if need.name == name and timer and timer.since < turn.now:
                paces.start(turn, hero, need.timer, secret=paces.is_secret_itself(timer))
        half_rations.relieve(turn, hero, name)
        turn.system.relieved(turn, hero, name)
