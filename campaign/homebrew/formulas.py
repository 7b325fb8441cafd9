"""From a command that holds formulas to the plain ones that a game decides."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from campaign.calendar.lengths import OpenLength
from campaign.commands.actions import Hurt
from campaign.commands.points import Award, Give, Spend
from campaign.commands.sheets import Assignment, Set
from campaign.dice.expression import Expression, parse
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.scenes import Scene
from campaign.homebrew.values import find_meaning, is_secret_key
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import as_number, normalise
from campaign.sheet.pools import read_pool
from events.base import TABLE
from projections.state import Character

_ROLLED = ("amount", "expression", "damage", "extra")
"""The fields that the game rolls itself, once their names are numbers."""
_DIFFICULTIES = ("vs", "also_vs")
_LENGTHS = ("duration", "delay", "every", "seconds")
_SIGNED = ("bonus", "other_bonus")
_KEPT_AS_TYPED = ("name", "nom", "player", "joueur", "joueuse", "group", "groupe", "refill", "recharge")


@cache
def _places(kind: type[Command]) -> tuple[str, ...]:
    wanted = (*_ROLLED, *_DIFFICULTIES, *_LENGTHS, "details", *(["values"] if issubclass(kind, Set) else []))
    return tuple(field for field in kind.__struct_fields__ if field in wanted)


def _readable(text: str) -> Expression | None:
    try:
        return parse(text)
    except Refused:
        return None


def _is_formula(text: str) -> bool:
    """Where a number or a word of the game is usual."""
    return "{" in text or (as_number(text) is None and not text.isalpha() and _readable(text) is not None)


def _assigns_formula(each: Assignment) -> bool:
    if "{" not in each.text and "d" not in each.text.lower():
        return False
    if normalise(each.key.partition(":")[0]) in _KEPT_AS_TYPED:
        return False
    return "{" in each.text or ("/" not in each.text and _is_formula(each.text))


def formulas_in(command: Command) -> list[str]:
    """Those that must be worked out before the command is decided."""
    found = [formula for _field, formula in command.formulas]
    for field in _places(type(command)):
        value = getattr(command, field)
        if isinstance(value, str):
            found += [value] if "{" in value or (field in _DIFFICULTIES and _is_formula(value)) else []
        elif isinstance(value, OpenLength):
            found += [value.amount] if "{" in value.amount else []
        elif field == "values":
            found += [each.text for each in value if _assigns_formula(each)]
        elif field == "details":
            found += [word for word in value if "{" in word]
    return found


def of_a_sheet(turn: Turn, hero: Character, text: str) -> Expression | None:
    return Scene(turn, hero, typed=True).expression(text) if _is_formula(text) else None


def _assigned(scene: Scene, each: Assignment) -> Assignment:
    """Dice are rolled for an attribute or a pool. A weapon or a hit die keeps them."""
    if scene.hero.is_model or not _assigns_formula(each):
        return each
    if not each.sign and "{" not in each.text:
        return each  # the key says whether it keeps them: `dv=3d10` is three hit dice
    turn, expression = scene.turn, scene.expression(each.text)
    meaning = find_meaning(turn.system, turn.state, each.key)
    if expression.dice and not (meaning and (meaning.kind == "attribute" or _is_pool(turn, each.key))):
        return replace(each, text=expression.labelled) if "{" in each.text else each
    with turn.keeping_secret(is_secret_key(turn, scene.hero, each.key)):
        return replace(each, text=str(turn.roll(scene.hero, "amount", expression)[0]))


def _is_pool(turn: Turn, word: str) -> bool:
    try:
        return normalise(word) == turn.system.life or bool(read_pool(turn.system, turn.state, word))
    except Refused:
        return False


def _field(scene: Scene, roller: Character, field: str, value: Any) -> Any:
    if isinstance(value, OpenLength):
        return scene.length(value)
    if field == "values":
        return tuple(_assigned(scene, each) for each in value)
    if field == "details":
        return tuple(scene.expression(word).text if "{" in word else word for word in value)
    if not isinstance(value, str):
        return value
    if field in _DIFFICULTIES and _is_formula(value):
        return str(scene.turn.roll(roller, "difficulty", scene.expression(value))[0])
    if "{" not in value:
        return value
    expression = scene.expression(value)
    return "0" if field == "amount" and (expression.constant or 0) < 0 else expression.labelled


def filled(scene: Scene, roller: Character, command: Command) -> Command | None:
    """None if its amounts come to nothing."""
    fields = {
        field: _field(scene, roller, field, getattr(command, field)) for field in _places(type(command))
    }
    amounts = []
    for field, formula in command.formulas:
        number = scene.turn.roll(roller, "amount", scene.expression(formula))[0]
        fields[field] = number if field in _SIGNED else max(0, number)
        amounts += [] if field in _SIGNED else [number]
    return None if amounts and max(amounts) <= 0 else replace(command, formulas=(), **fields)


def _what_is_left(turn: Turn, hero: Character, command: Command | None) -> Command | None:
    if not isinstance(command, Spend | Give):
        return command
    amount = min(command.amount, hero.points(read_pool(turn.system, turn.state, command.pool)))
    return replace(command, amount=amount) if amount > 0 else None


def _one_by_one(scene: Scene, command: Command, heroes: list[Character], formulas: list[str]) -> bool:
    """Whether it is decided for each character in turn. A group that shares one number acts as a group."""
    if len(heroes) < 2 or (isinstance(command, Award) and command.split):
        return False
    if isinstance(command, Spend | Set) or command.formulas:
        return True
    return len({tuple(scene.about(hero).expression(each).text for each in formulas) for hero in heroes}) > 1


def plain_commands(scene: Scene, command: Command, *, lenient: bool = False) -> Iterator[Command]:
    """A `spend` takes what is left when it is rolled, or `lenient`. Decide each before asking for the next."""
    formulas, turn = formulas_in(command), scene.turn
    takes_what_is_left = bool(command.formulas) or (lenient and isinstance(command, Spend))
    if not formulas and not takes_what_is_left:
        yield command
        return
    who = getattr(command, "who", None)
    heroes = names.characters(turn.state, who) if who else [scene.hero]
    apart = _one_by_one(scene, command, heroes, formulas)
    if apart and isinstance(command, Hurt) and command.once:
        turn.notices.append(_("The formula is not the same for all, so each has a roll, despite --once."))
    for hero in heroes if apart else heroes[:1]:
        one = replace(command, who=hero.id) if apart else command
        plain = filled(scene.about(hero), hero if apart or len(heroes) == 1 else turn.state.table, one)
        if plain := _what_is_left(turn, hero, plain) if takes_what_is_left else plain:
            yield plain


def scene_of(turn: Turn, command: Command) -> Scene:
    """For a typed command: its names are those of its WHO, and `target` is whoever else it names."""
    others = (getattr(command, field, None) for field in command.people if field != "who")
    other = next(filter(None, others), None)
    targets = names.characters(turn.state, other) if other else []
    return Scene(turn, turn.state.characters[TABLE], targets, typed=True)
