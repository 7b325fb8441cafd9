"""`+=` and `-=`: adding to a number that is there, and not mistaking `=+N` for it."""

from typing import NamedTuple

from campaign.calendar.durations import DAY
from campaign.dice.expression import parse
from campaign.engine.hooks import Field
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import as_number, find
from campaign.sheet.pools import MONEY
from projections.state import Character


class Figure(NamedTuple):
    """The number that a key has now."""

    value: int
    secret: bool = False
    is_amount: bool = False
    """It is never written with a sign, as a bonus is."""
    is_level: bool = False
    """That of a condition."""


def standing(turn: Turn, hero: Character, field: Field | None, name: str) -> Figure | None:
    """`name` is what follows a family's colon; with no field, it is a skill. None if there is no number."""
    if field is None or "skill" in (field.key, field.introduces):
        skill = turn.system.find_skill(turn.state, name) or name
        return Figure(
            turn.system.shared.skill_level(turn.system, turn.state, hero, skill), hero.is_secret_skill(skill)
        )
    if field.introduces == "gauge":
        gauge = find(name, hero.gauges)
        return Figure(hero.points(gauge), is_amount=True) if gauge else None
    key = f"{field.key}:{name}" if field.family else field.key
    if key in hero.attributes:
        is_amount = any(
            each.key == key and each.low >= 0 and not each.has_modifier for each in turn.system.attributes
        )
        return Figure(hero.attributes[key], hero.is_secret_attribute(key), is_amount)
    if gauge := find(key, hero.gauges):
        return Figure(hero.points(gauge), is_amount=True)
    if stored := find(key, hero.values):
        value = as_number(hero.text(stored))
        return None if value is None else Figure(value, hero.is_secret_value(stored))
    if (held := hero.conditions.get(key)) and held.level:
        return Figure(held.level, held.secret, is_amount=True, is_level=True)
    starts_empty = field.from_zero or field.key in (MONEY, "item", *turn.system.pools)
    return Figure(0) if starts_empty else None


def refuse_signed(turn: Turn, key: str, text: str, now: int | str) -> None:
    """`money=+5` may mean either 5 or 5 more."""
    if text.startswith("+") and turn.typed_since(2):
        amount = text[1:].strip()
        raise Unreadable(
            _("There is {now} already, so “{key}={text}” could add to it or replace it.").format(
                now=now, key=key, text=text
            ),
            _("Write {key}+={amount} to add, or {key}={amount} to replace.").format(key=key, amount=amount),
        )


def change_of(turn: Turn, hero: Character, text: str) -> int:
    """What follows `+=` is a number or a formula."""
    typed = as_number(text)
    return turn.roll(hero, "roll", parse(text))[0] if typed is None else typed


def warn_of_excess(turn: Turn, hero: Character, key: str) -> None:
    """`set` writes any value, but whoever adds or takes has not seen the result."""
    gauge = hero.gauges.get(key)
    if gauge is None or turn.applying:
        return
    if gauge.max and gauge.value > gauge.max:
        warning = _("{name} now has more {pool} than the maximum, {most}.")
    elif key == MONEY and gauge.value < 0:
        warning = _("{name} now owes money.")
    else:
        return
    label = turn.system.label
    turn.notices.append(warning.format(name=label(hero.name), pool=label(key), most=gauge.max))


def has_no_number(key: str) -> Refused:
    return Refused(
        _("There is no number under “{key}” to add to or take from.").format(key=key),
        _("Give its whole value, as {key}=…").format(key=key),
    )


def days_text(seconds: int) -> str:
    """A stock, as it would be typed."""
    return f"{seconds / DAY:.2f}".rstrip("0").rstrip(".")
