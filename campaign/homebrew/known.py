"""What the players know of the file: the counters, conditions and actions that they can see at work."""

import re
from typing import TypeVar

from msgspec.structs import replace

from campaign.engine.system import System
from campaign.homebrew.actions import draws_on_target, needs_target
from campaign.homebrew.bodies import names_in
from campaign.homebrew.book import Action, Body, Book, Condition, Counter, Line
from campaign.homebrew.in_force import Homebrew
from campaign.homebrew.lines import DRAW, reading_of
from campaign.homebrew.scenes import BRACES
from campaign.language.words import normalise

K = TypeVar("K")


def known_part(system: System, book: Book) -> Book:
    """Their forecasts run on it. It has no table, no trigger, no text, and nothing that names a secret."""
    homebrew = Homebrew(system, book)
    rules: tuple[Counter | Condition, ...] = (*book.counters, *book.conditions)
    secrets = {normalise(each.name) for each in rules if each.secret}
    secrets |= {normalise(each.name) for each in book.actions if each.body.secret}

    def tells(*words: str) -> bool:
        return any(part in secrets for word in words for part in re.split(r"[.:]", normalise(word)))

    def reads(formula: str) -> bool:
        return tells(*BRACES.findall(formula))

    def pairs(listed: tuple[tuple[K, str], ...]) -> tuple[tuple[K, str], ...]:
        return tuple((key, formula) for key, formula in listed if not (tells(str(key)) or reads(formula)))

    def lines(listed: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(line for line in listed if is_open(line))

    def is_open(line: Line) -> bool:
        command, secret, *_rest = reading_of(system, line)
        named = (str(getattr(command, field, "")) for field in ("name", "pool", "action"))
        keys = (each.key for each in getattr(command, "values", ()))
        return not (secret or command.type in (DRAW, "note", "schedule") or tells(*named, *keys))

    def known(body: Body | None) -> Body | None:
        if (
            body is None
            or body.secret
            or tells(*names_in(system, body))
            or (body.test and not is_open(body.test))
        ):
            return None
        kept = {field: lines(getattr(body, field)) for field in ("otherwise", "do", "success", "failure")}
        return replace(body, halt=False, **kept)

    def condition(each: Condition) -> Condition:
        bonus, adds = pairs(each.bonus), pairs(each.adds)
        return replace(each, text="", bonus=bonus, adds=adds, body=known(each.body), then=known(each.then))

    def counter(each: Counter) -> Counter:
        maximum, start = ("" if reads(formula) else formula for formula in (each.maximum, each.start))
        return replace(each, text="", maximum=maximum, start=start, refill=pairs(each.refill))

    def action(each: Action) -> Action:
        aimed = needs_target(homebrew, each) or draws_on_target(homebrew, each.body)
        return replace(each, text="", aimed=aimed, cost=pairs(each.cost), body=known(each.body) or Body())

    return Book(
        counters=tuple(counter(each) for each in book.counters if not each.secret),
        conditions=tuple(condition(each) for each in book.conditions if not each.secret),
        actions=tuple(action(each) for each in book.actions if not each.body.secret),
    )
