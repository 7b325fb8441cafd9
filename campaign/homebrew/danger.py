"""Whether a firing could kill a player character: first a bound, which is cheap, and then a rehearsal."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from campaign.commands.actions import Hurt
from campaign.commands.effects import Effect
from campaign.commands.needs import Drink
from campaign.commands.points import Award, Give, Spend
from campaign.commands.sheets import Set
from campaign.dice.expression import parse
from campaign.dice.source import Dice, Faces
from campaign.dice.tree import bounds
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.acting import Rehearsal
from campaign.homebrew.book import SELF, Body
from campaign.homebrew.calls import Draw, Use
from campaign.homebrew.formulas import formulas_in
from campaign.homebrew.in_force import Homebrew, homebrew_of
from campaign.homebrew.lines import reading_of
from campaign.homebrew.occasions import FIGHT_START, GRADES, HEALED, PERSONAL, SUCCESS
from campaign.homebrew.scenes import BRACES, Scene
from campaign.homebrew.values import DICE, MARGIN, ROLL
from campaign.language.words import LARGEST_NUMBER, find, normalise, spellings
from events.clock import TimerFired
from events.values import Timer
from projections.state import Character

MOST_WAYS = 200
"""A rule that has more, and can do harm, is taken to be lethal."""
_HARMLESS = frozenset(("note", "roll", "heal", "end", "check", "eat", "mark", "schedule", "supply"))
_AMOUNTS = frozenset(("damage", "amount", "roll", "difficulty", "duration", "refill"))
_DEEPEST_BOUND, _MOST_BLOWS = 3, 50
_MOST_TOP_FACES = 100
"""After which a die that explodes is let rest."""
_OF_HIGH_DICE = (SUCCESS, GRADES[0], HEALED)

BodyOf = Callable[[Turn, Character, Timer], Body | None]


class Threat(NamedTuple):
    amounts: tuple[str, ...] = ()
    """Of each `hurt`."""
    reaches_others: bool = False
    unbounded: bool = False
    worst: int | None = 0
    """None if the amounts have names, or are words of the game."""


class Reactions(NamedTuple):
    """Of the triggers that do harm, and that a timer may set off."""

    reach_others: bool
    on_high_dice: bool


def _is_harmless(homebrew: Homebrew, command: Command) -> bool:
    system = homebrew.system
    if system.written:  # its formula of death may read anything
        return command.type in _HARMLESS
    if isinstance(command, Effect):
        name = homebrew.condition_names.get(normalise(command.name), "")
        condition = homebrew.conditions.get(normalise(name))
        return name not in system.conditions and all(
            amount.isdigit() for _key, amount in (condition.adds if condition else ())
        )
    if isinstance(command, Spend | Award | Give):
        return not find(command.pool, spellings(system.pools))
    if isinstance(command, Set):
        return all(normalise(each.key) in homebrew.counters for each in command.values)
    return command.type in _HARMLESS or (isinstance(command, Drink) and command.alcohol is None)


def _harmful(homebrew: Homebrew, body: Body, calling: tuple[Body, ...] = ()) -> Iterator[Command]:
    """Its own commands, and each time that it calls a table or an action, those of every row.

    A call is itself among them when nothing bounds it: it is for several, or comes back to its caller.
    """
    for line in body.lines():
        command = reading_of(homebrew.system, line).command
        if not isinstance(command, Draw | Use):
            yield from () if _is_harmless(homebrew, command) else (command,)
            continue
        rule = command.rule_in(homebrew)
        for inner in rule.bodies() if rule else ():
            if inner == body or inner in calling or calling[_DEEPEST_BOUND:]:
                yield command
            elif called := list(islice(_harmful(homebrew, inner, (*calling, body)), _MOST_BLOWS)):
                plain = normalise(command.who or SELF) == SELF and not any(map(formulas_in, called))
                yield from called if plain else (command,)


@lru_cache(maxsize=4096)
def _threat(homebrew: Homebrew, body: Body) -> Threat:
    harmful = list(islice(_harmful(homebrew, body), _MOST_BLOWS))
    blows = [each for each in harmful if isinstance(each, Hurt) and each.amount and not each.formulas]
    if len(blows) < len(harmful) or len(blows) == _MOST_BLOWS:
        return Threat(reaches_others=True, unbounded=True)
    others = any(normalise(each.who) != SELF for each in blows)
    amounts = tuple(each.amount for each in blows)
    return Threat(amounts, others, others and any("{" in each for each in amounts), _worst_of(amounts))


@lru_cache(maxsize=64)
def _reactions(homebrew: Homebrew) -> Reactions | None:
    occasions, reach_others = set[str](), False
    for trigger in homebrew.triggers.values():
        family = str(trigger.on).partition(":")[0]
        if family in (*PERSONAL, FIGHT_START) and (threat := _threat(homebrew, trigger.body)) != Threat():
            occasions.add(family)
            reach_others |= threat.reaches_others
    return Reactions(reach_others, not occasions.isdisjoint(_OF_HIGH_DICE)) if occasions else None


def _worst_of(amounts: tuple[str, ...]) -> int | None:
    try:
        return sum(max(0, bounds(parse(amount).tree)[1]) for amount in amounts)
    except Refused:
        return None


def _within_reach(turn: Turn, hero: Character, body: Body) -> bool:
    threat = _threat(homebrew_of(turn.system, turn.state), body)
    if threat.unbounded or not threat.amounts:
        return threat.unbounded
    worst = threat.worst
    if worst is None:
        scene = Scene(turn, hero)
        if body.roll:
            scene.numbers[ROLL] = scene.reach(body.roll)[1]
        known = all(
            normalise(name) not in (MARGIN, DICE) for each in threat.amounts for name in BRACES.findall(each)
        )
        worst = sum(max(0, scene.reach(amount)[1]) for amount in threat.amounts) if known else LARGEST_NUMBER
    if threat.reaches_others:
        return any(turn.system.could_die_of(each, worst) for each in turn.state.party())
    return not hero.npc and turn.system.could_die_of(hero, worst)


class _WorstFaces:
    """Amounts come out high, and tests low or `high`. Where one die is taken from another, they are `alternating`."""

    def __init__(self, high: bool, alternating: bool) -> None:
        self.high, self.alternating, self.tested = high, alternating, False

    def __call__(self, key: str, sides: int, index: int) -> int:
        if index >= _MOST_TOP_FACES:
            return (sides + 1) // 2
        if key.split("/")[1].partition("~")[0] in _AMOUNTS:
            return sides
        self.tested = True
        low = max(1, sides - 1) if self.alternating and index % 2 else min(sides, 1 + self.alternating)
        return sides + 1 - low if self.high else low


def _kills(
    turn: Turn, hero: Character, timer: Timer, faces: Faces, choices: list[int]
) -> tuple[bool, list[int]]:
    state = turn.state.copy()
    party, rehearsal = state.party(), Rehearsal(turn.system, state, turn.entry, Dice(faces))
    rehearsal.choices, rehearsal.widths, rehearsal.on_clock = choices, [], True
    rehearsal.record(TimerFired(hero.id, timer.id, timer.kind, timer.label))
    rehearsal.cause = 0
    try:
        turn.system.timer_kinds[timer.kind].fire(rehearsal, state.characters[hero.id], timer)
        turn.system.shared.reconcile(rehearsal)
    except Refused:
        return False, []  # the firing itself will say why
    return not all(each.alive for each in party), rehearsal.widths


def _some_way_kills(turn: Turn, hero: Character, timer: Timer, faces: Faces) -> bool:
    """The ways are counted through like the digits of a number."""
    choices: list[int] = []
    for _way in range(MOST_WAYS):
        kills, widths = _kills(turn, hero, timer, faces, choices)
        if kills:
            return True
        choices += [0] * (len(widths) - len(choices))
        while choices and (len(choices) > len(widths) or choices[-1] + 1 >= widths[len(choices) - 1]):
            choices.pop()
        if not choices:
            return False
        choices[-1] += 1
    return True


def _rehearsal_kills(turn: Turn, hero: Character, timer: Timer, *, high_too: bool = False) -> bool:
    for high, alternating in product((False, True)[: 1 + high_too], (False, True)):
        faces = _WorstFaces(high, alternating)
        if _some_way_kills(turn, hero, timer, faces):
            return True
        if not faces.tested:
            break
    return False


def lethal(body_of: BodyOf) -> Callable[[Turn, Character, Timer], bool]:
    """For a kind of timer that runs a body."""

    def could_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
        body = body_of(turn, hero, timer) if turn.homebrewed or timer.facts else None
        return body is not None and _within_reach(turn, hero, body) and _rehearsal_kills(turn, hero, timer)

    return could_kill


def sets_off_death(turn: Turn, hero: Character, timer: Timer) -> bool:
    """For any timer, the game's too. Nothing bounds what it does before a trigger adds to it."""
    reactions = _reactions(homebrew_of(turn.system, turn.state))
    if reactions is None:
        return False
    if hero.npc and not (
        reactions.reach_others or hero.agenda or turn.system.timer_kinds[timer.kind].reaches_others
    ):
        return False
    return _rehearsal_kills(turn, hero, timer, high_too=reactions.on_high_dice)
