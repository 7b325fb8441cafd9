"""Sheet keys: what each `KEY=VALUE` of `add` and `set` writes."""

from collections.abc import Callable, Mapping

from campaign.engine.hooks import Attribute, Field, Given
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import LARGEST_NUMBER, choose, find, normalise, number, spellings, yes_or_no
from campaign.sheet import changes
from events.base import Fact
from projections.state import Character

TEXT = "text:"
"""The values of this family are the user's own words, which no rule reads."""
_NOTHING = ("", "none", "aucun", "aucune", "no", "non")


def attribute(of: Attribute) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        score, key = number(given.text, of.low, of.high), turn.system.label(of.key)
        changes.set_attribute(turn, hero, of.key, score)
        may_add = of.has_modifier and not given.adding
        if given.text.startswith("+") and (may_add or 2 * score < of.average):
            said = _("{key} is read as a score of {value}, where {average} is average.")
            said += " " + _("To add to it, write {key}+={value}.") if may_add else ""
            turn.notices.append(said.format(key=key, value=score, average=of.average))

    return Field(of.key, write, of.spellings)


def means_nothing(text: str) -> bool:
    return normalise(text) in _NOTHING


def write_gauge(
    turn: Turn, hero: Character, gauge: str, given: Given, low: int = 0, capped: bool = True
) -> None:
    """`7/20` is the value and the maximum. A lone number is both in `add`, and the value in `set`."""
    value, slash, maximum = given.text.partition("/")
    most = number(maximum if slash else value, 0) if slash or (capped and given.adding) else None
    points = number(value, low)  # before anything is recorded, since `4d6/2` is then tried as dice
    if most is not None:
        changes.set_memo(turn, hero, f"given:{gauge}", 1)
        changes.set_maximum(turn, hero, gauge, most)
    changes.set_gauge(turn, hero, gauge, points)


def gauge(key: str, others: str = "", *, low: int = 0, capped: bool = True) -> Field:
    """`capped=False` is for points that have no maximum unless one is typed."""
    return Field(
        key,
        lambda turn, hero, given: write_gauge(turn, hero, key, given, low, capped),
        others,
        from_zero=True,
    )


def value(
    key: str, read: Callable[[str], Fact | None], others: str = "", *, from_zero: bool = False
) -> Field:
    """A value that `read` makes from the text. None takes it off the sheet."""
    return Field(
        key,
        lambda turn, hero, given: changes.set_value(turn, hero, key, read(given.text)),
        others,
        from_zero=from_zero,
    )


def whole(key: str, others: str = "", *, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> Field:
    return value(
        key, lambda text: None if means_nothing(text) else number(text, low, high), others, from_zero=True
    )


def switch(key: str, others: str = "") -> Field:
    return value(key, lambda text: "yes" if yes_or_no(text) else None, others)


def one_of(key: str, choices: Mapping[str, str], others: str = "") -> Field:
    return value(key, lambda text: choose(text, spellings(choices)), others)


def family(key: str, read: Callable[[str], Fact], others: str = "") -> Field:
    """Named values, such as `weapon:Épée=2`. `none` takes one off the sheet."""

    def write(turn: Turn, hero: Character, given: Given) -> None:
        name = find(given.name, hero.family(key)) or clean_name(given.name)
        changes.set_value(
            turn, hero, f"{key}:{name}", None if means_nothing(given.text) else read(given.text)
        )

    return Field(key, write, others, family=True)
