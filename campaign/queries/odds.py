"""Exact chances: of a test as the character now stands, and of a dice expression."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from campaign.commands.actions import Check, Contest, Odds
from campaign.dice.distribution import EXPLOSION_DEPTH, distribution
from campaign.dice.expression import parse
from campaign.dice.keyed import KeyedFaces
from campaign.dice.source import Dice
from campaign.dice.tree import groups
from campaign.engine.command import Act, Command
from campaign.engine.deciding import Request, decide
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.book import name_in
from campaign.homebrew.formulas import filled, formulas_in, scene_of
from campaign.language.i18n import _
from campaign.mechanics.bonus_dice import BONUS
from campaign.queries.bonus_odds import averaged
from campaign.queries.stand_ins import fill_gaps
from events.character import RollMade
from events.values import Modifier
from projections.state import Character, State

C = TypeVar("C", bound=Command)

_REHEARSALS = 8


class Footing(NamedTuple):
    """What one side of a test has before the dice."""

    who: str
    traits: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    against: int | None = None
    dice: tuple[tuple[str, str], ...] = ()
    """Those that conditions add, each with its source."""


class Prospect(NamedTuple):
    sides: tuple[Footing, ...]
    """The odds are the first one's."""
    odds: Odds


def _rehearse(system: System, state: State, act: Act[Command]) -> Iterator[dict[str, Footing]]:
    """Play the command on copies, for each character's test. It is refused here if it would be in play."""
    for rehearsal in range(_REHEARSALS):
        found, dice = dict[str, Footing](), dict[str, tuple[tuple[str, str], ...]]()
        for roll in decide(system, state.copy(), 0, act, KeyedFaces(str(rehearsal))).events:
            if not isinstance(roll, RollMade) or (who := roll.who) in found:
                continue
            if roll.purpose == BONUS:
                dice[who] = (*dice.get(who, ()), (name_in(roll.rule), roll.traits[0]))
            elif roll.success is not None:
                found[who] = Footing(who, roll.traits, roll.modifiers, roll.against, dice.get(who, ()))
        yield found


def _terms(who: str, rehearsals: list[dict[str, Footing]]) -> Footing:
    """What is not the same in every rehearsal comes from the dice."""
    rolls = [rolls[who] for rolls in rehearsals if who in rolls]
    if not rolls:
        return Footing(who)
    first = rolls[0]
    modifiers = (each for each in first.modifiers if all(each in roll.modifiers for roll in rolls))
    against = first.against if all(roll.against == first.against for roll in rolls) else None
    return first._replace(modifiers=tuple(modifiers), against=against)


def _for(turn: Turn, command: C, hero: Character) -> C:
    """With this character's numbers in its formulas."""
    scene = scene_of(turn, command).about(hero)
    if any(scene.expression(formula).dice for formula in formulas_in(command)):
        raise Refused(
            _("The odds are worked out for a difficulty and a bonus that are not rolled."),
            _("Give numbers, or play it many times with `forecast 1r --try`."),
        )
    plain = filled(scene, hero, command)
    assert isinstance(plain, type(command))
    return plain


def of_test(system: System, state: State, request: Request) -> list[Prospect]:
    """For a `Check`, one for each character that it names; for a `Contest`, one."""
    state = state.copy()
    fill_gaps(system, state)
    act = request.act(system, state)
    command, rehearsals = act.command, list(_rehearse(system, state, act))
    turn = Turn(system, state, 0, Dice(KeyedFaces("")))

    def prospect(odds_now: Callable[[], Odds], *heroes: Character, helpers: Iterable[str] = ()) -> Prospect:
        sides = tuple(_terms(hero.id, rehearsals) for hero in heroes)
        dice = [
            (turn.state.characters[side.who], [text for _source, text in side.dice])
            for side in (*sides, *(_terms(who, rehearsals) for who in helpers))
        ]
        return Prospect(sides, averaged(odds_now, dice))

    if isinstance(command, Contest):
        both = command.sides(turn)
        return [prospect(partial(_for(turn, command, both[0]).odds, turn, *both), *both)]
    assert isinstance(command, Check)
    named = turn.many(command.who)
    # A group may make one roll for all.
    rolling = [hero for hero in named if hero.id in rehearsals[0]] or named
    helpers = [who for who in rehearsals[0] if all(who != hero.id for hero in named)]
    return [
        prospect(partial(_for(turn, command, hero).odds, turn, hero), hero, helpers=helpers)
        for hero in rolling
    ]


class Results(NamedTuple):
    """Every result of an expression, lowest first, with the number of ways to it."""

    roll: str
    ways: list[tuple[int, int]]
    all_ways: int
    explosions: int
    """How many of them a die is followed through; 0 if none explodes."""

    @classmethod
    def of(cls, typed: str, system: System | None = None) -> "Results":
        """A system may have a notation of its own."""
        if system and (own := system.own_roll(typed)):
            ways, explosions = own
            return cls(typed, sorted(ways.items()), sum(ways.values()), explosions)
        expression = parse(typed)
        die, explodes = distribution(expression), any(group.explodes for group in groups(expression.tree))
        return cls(expression.text, list(die.items()), die.denominator(), EXPLOSION_DEPTH * explodes)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(result * ways for result, ways in self.ways), self.all_ways)

    def at_least(self, wanted: int) -> Fraction:
        return Fraction(sum(ways for result, ways in self.ways if result >= wanted), self.all_ways)

    def reached_by(self, share: Fraction) -> int:
        """The lowest result that this share of the rolls does not pass."""
        left = share * self.all_ways
        for result, ways in self.ways:
            left -= ways
            if left <= 0:
                return result
        return self.ways[-1][0]
