"""What a condition adds to a sheet for as long as it lasts."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.homebrew.book import Condition, Stored, from_stored
from campaign.homebrew.in_force import Homebrew, condition_of, counter_of, homebrew_of
from campaign.homebrew.scenes import Scene
from campaign.homebrew.values import Kind, find_meaning, is_secret_key, skill_level
from campaign.sheet import changes
from projections.state import Character

_LENT = "lent:"


class Loan(Stored, frozen=True):
    """What one condition has added to one value. A memo keeps it, so that the same is taken back."""

    condition: str
    kind: Kind
    key: str
    formula: str
    amount: int = 0
    secret: bool = False
    untaught: int | None = None
    """The level of a skill that was not on the sheet."""

    @property
    def memo(self) -> str:
        return f"{_LENT}{self.condition}:{self.kind}:{self.key}"


def loans_of(hero: Character) -> list[Loan]:
    return [from_stored(Loan, str(stored)) for memo, stored in hero.memos.items() if memo.startswith(_LENT)]


def _taken_back(system: System, hero: Character, loan: Loan) -> int:
    """What was lent to a pool may have been spent, and is not owed."""
    if loan.kind == "sheet" and loan.key in hero.gauges and loan.key != system.life:
        return min(loan.amount, max(0, hero.points(loan.key)))
    return loan.amount


def _without(hero: Character, loan: Loan) -> int | None:
    """A skill's level. None where it is untaught again."""
    level = hero.skills.get(loan.key, 0) - loan.amount
    return None if level == loan.untaught or loan.key not in hero.skills else level


def _untaught(turn: Turn, hero: Character, skill: str) -> int | None:
    if skill not in hero.skills:
        return skill_level(turn.system, turn.state, hero, skill)
    return next((each.untaught for each in loans_of(hero) if (each.kind, each.key) == ("skill", skill)), None)


def unlent(system: System, hero: Character) -> Character:
    """The sheet as it is without them."""
    loans = loans_of(hero)
    sheet = hero.copy() if loans else hero
    for loan in loans:
        gauge = sheet.gauges.get(loan.key)
        if loan.kind == "attribute":
            sheet.attributes[loan.key] -= loan.amount
        elif loan.kind == "skill":
            _put(sheet.skills, loan.key, _without(sheet, loan))
        elif loan.kind == "maximum":
            if gauge and gauge.max is not None:
                gauge.max -= loan.amount
                gauge.value = min(gauge.value, gauge.max)
        elif gauge:
            gauge.value -= _taken_back(system, sheet, loan)
        elif isinstance(value := sheet.values.get(loan.key, 0), int):
            _put(sheet.values, loan.key, value - loan.amount or None)
    return sheet


def _put(figures: dict[str, Any], key: str, figure: int | None) -> None:
    if figure is None:
        figures.pop(key, None)
    else:
        figures[key] = figure


def _shift(turn: Turn, hero: Character, loan: Loan, by: int) -> None:
    kind, key, rule = loan.kind, loan.key, Condition(name=loan.condition).rule
    if kind == "attribute":
        changes.set_attribute(turn, hero, key, hero.attributes.get(key, 0) + by, rule=rule)
    elif kind == "skill":
        lent = skill_level(turn.system, turn.state, hero, key) + by
        changes.set_skill(
            turn, hero, key, _without(hero, loan) if loan.memo in hero.memos else lent, rule=rule
        )
    elif kind == "maximum":
        changes.add_to(turn, hero, key + changes.MAXIMUM, by)
        if (gauge := hero.gauges.get(key)) and gauge.max is not None:
            most, full = gauge.max + by, gauge.value == gauge.max
            changes.set_maximum(turn, hero, key, most, rule=rule)
            changes.set_gauge(turn, hero, key, most if full else min(gauge.value, most), rule=rule)
    elif key in hero.gauges:
        changes.add_to(turn, hero, key, by)
        change = -_taken_back(turn.system, hero, loan) if loan.memo in hero.memos else by
        changes.set_gauge(turn, hero, key, hero.points(key) + change, rule=rule)
    elif isinstance(value := hero.values.get(key, 0), int):
        changes.set_value(turn, hero, key, value + by or None, rule=rule)


def _wanted(turn: Turn, homebrew: Homebrew, hero: Character) -> Iterator[Loan]:
    for name, held in hero.conditions.items():
        condition = condition_of(homebrew, hero, name)
        for word, formula in condition.adds if condition else ():
            if meaning := find_meaning(turn.system, turn.state, word):
                secret = held.secret or is_secret_key(turn, hero, word)
                yield Loan(condition=name, kind=meaning.kind, key=meaning.key, formula=formula, secret=secret)


def keep(turn: Turn, homebrew: Homebrew, hero: Character) -> None:
    """An amount is worked out once, when the condition comes."""
    wanted = {loan.memo: loan for loan in _wanted(turn, homebrew, hero)} if hero.conditions else {}
    for loan in loans_of(hero):
        if loan.memo not in wanted or wanted[loan.memo].formula != loan.formula:
            with turn.keeping_secret(loan.secret):
                _shift(turn, hero, loan, -loan.amount)
                changes.set_memo(turn, hero, loan.memo, None)
    for memo, loan in wanted.items():
        if memo not in hero.memos:
            _lend(turn, hero, loan)


def _as_far_as_it_holds(hero: Character, counter: str, amount: int) -> int:
    gauge = hero.gauges.get(counter)
    if gauge is None:
        return amount
    return max(-gauge.value, amount if gauge.max is None else min(amount, gauge.max - gauge.value))


def _lend(turn: Turn, hero: Character, loan: Loan) -> None:
    scene = Scene(turn, hero)
    base = turn.system.untaught(loan.key) if loan.kind == "skill" and loan.key not in hero.skills else ""
    secret = loan.secret or any(scene.is_secret(formula) for formula in (loan.formula, base) if formula)
    untaught = _untaught(turn, hero, loan.key) if loan.kind == "skill" else None
    with turn.keeping_secret(secret):
        amount = scene.number(loan.formula, Condition(name=loan.condition).rule) or 0
        if loan.kind == "sheet" and counter_of(homebrew_of(turn.system, turn.state), hero, loan.key):
            amount = _as_far_as_it_holds(hero, loan.key, amount)
        _shift(turn, hero, loan, amount)
        changes.set_memo(
            turn, hero, loan.memo, replace(loan, amount=amount, secret=secret, untaught=untaught).stored()
        )
