"""Thirst and hunger: when they count from, and when their tests fall. A system says what a test is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from campaign import house
from campaign.catalogue import Rule, Span
from campaign.durations import DAY, HOUR
from campaign.i18n import N_
from campaign.mechanics.supplies import NeedName, stock_of
from campaign.mechanics.timers import TimerKind, arm, cancel, repeat
from campaign.turn import Turn
from events.character import NeedMet
from events.values import Phase, Timer
from projections.state import Character

THIRST, HUNGER = "thirst", "hunger"


@dataclass(frozen=True)
class Need:
    name: NeedName
    rule: Rule
    first: int | Span
    """How long a character lasts before the first test."""
    every: int | Span
    test: Callable[[Turn, Character, int], None]
    """Given how many tests came before this one."""
    lethal: Callable[[Turn, Character, Timer], bool]

    @cached_property
    def timer(self) -> TimerKind:
        return TimerKind(
            THIRST if self.name == "water" else HUNGER, Phase.HARM, self.rule, self._fire, self.lethal
        )

    def _fire(self, turn: Turn, hero: Character, timer: Timer) -> None:
        self.test(turn, hero, timer.count)
        repeat(turn, hero, timer, _seconds(turn, self.every))


def house_delays(rule: Rule) -> tuple[Span, Span, Span, Span]:
    """For a book that has none: the first thirst test, the next ones, and the same for hunger."""
    return (
        Span("thirst_after", 3 * DAY, rule, N_("Time without water before the first test")),
        Span("thirst_every", 12 * HOUR, rule, N_("Time between two thirst tests")),
        Span("hunger_after", 5 * DAY, rule, N_("Time without food before the first test")),
        Span("hunger_every", DAY, rule, N_("Time between two hunger tests")),
    )


def _seconds(turn: Turn, span: int | Span) -> int:
    return span if isinstance(span, int) else turn.setting(span)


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
        secret = f"values/{need.name}" in hero.veils
        arm(turn, hero, need.timer, since + _seconds(turn, need.first), since=since, secret=secret)


def meet(turn: Turn, hero: Character, name: NeedName) -> None:
    """A drink or a meal: the count starts again."""
    with turn.following(turn.record(NeedMet(hero.id, name), rule=house.SUPPLIES)):
        for need in turn.system.needs:
            timer = hero.timers.get(need.timer.name)
            if need.name == name and timer and timer.since < turn.now:
                arm(turn, hero, need.timer, turn.now + _seconds(turn, need.first), secret=timer.secret)
        turn.system.relieved(turn, hero, name)
