"""Counters on a sheet: the keys that write them, and keeping them between 0 and their maximum."""

import re
from functools import partial

from campaign.dice.expression import parse
from campaign.engine.hooks import Field, Given
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.homebrew.book import ALL, Counter, Occasion, from_stored
from campaign.homebrew.in_force import (
    Homebrew,
    counter_names,
    counter_of,
    counters_of,
    homebrew_of,
    own_key,
    set_own,
)
from campaign.homebrew.occasions import read_occasion
from campaign.homebrew.scenes import Scene, covers, sample
from campaign.homebrew.values import AMOUNT, RESERVED, meaning_of
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import LARGEST_NUMBER, find, normalise, spellings, unknown
from campaign.sheet import changes, fields
from campaign.sheet.keys import fields_of
from projections.state import Character, State

ALL_WORDS = (ALL, "tout", "tous", "toutes")
_REFILLS = re.compile(r";|,(?![^()]*\))")
_REFILL = re.compile(
    r"\s*(?P<occasion>[^=]+?)\s*(?:(?:=|\s|:(?=[-+0-9({]))\s*(?P<amount>[-+−0-9({].*|d[0-9].*|\w+))?"
)


def free_name(system: System, state: State, word: str) -> str:
    """A counter's name stands in formulas, as a key and as a pool, so it may be nothing else there."""
    name = clean_name(word)
    if re.search(r"[{}.:=]", name):
        raise Refused(
            _("“{name}” cannot be a name.").format(name=name),
            _("Leave out braces, dots, colons and equals signs."),
        )
    taken = (*RESERVED, *fields_of(system), *spellings(system.pools), system.life)
    if find(name, taken) or system.find_skill(state, name):
        raise Refused(_("“{name}” already has a meaning.").format(name=name), _("Choose another name."))
    return name


def _maximum(turn: Turn, hero: Character, counter: Counter) -> int | None:
    """What its rule gives. None where there is none, or the GM typed one."""
    if not counter.maximum or f"given:{counter.name}" in hero.memos:
        return None
    most = Scene(turn, hero).number(counter.maximum, counter.rule)
    return None if most is None else max(0, most + changes.added(hero, counter.name + changes.MAXIMUM))


def _write(name: str, turn: Turn, hero: Character, given: Given) -> None:
    """`none` takes it off the sheet, as `0/0`."""
    counter = counter_of(homebrew_of(turn.system, turn.state), hero, name)
    if counter is None:
        counter = Counter(name=name, secret=turn.hidden)
        set_own(turn, hero, counter)
    with turn.keeping_secret(counter.secret):
        text = "0/0" if fields.means_nothing(given.text) else given.text
        fields.write_gauge(
            turn, hero, name, given._replace(text=text), -LARGEST_NUMBER if turn.applying else 0, capped=False
        )
    most = _maximum(turn, hero, counter)
    most = hero.gauges[name].max if most is None else most
    # A new sheet may not yet have the values that its maximum follows, and a rule gives what it can.
    if most is not None and hero.points(name) > most and not (given.adding or turn.applying):
        raise Refused(
            _("{name} holds at most {most} {pool}.").format(
                name=turn.system.label(hero.name), most=most, pool=name
            ),
            _("Give the maximum too, as in {pool}={value}/{value}.").format(
                pool=name, value=hero.points(name)
            ),
        )


def counter_fields(system: System, state: State) -> dict[str, Field]:
    return {
        name: Field(name, partial(_write, name), from_zero=True, of_table=True)
        for name in counter_names(system, state)
    }


def _introduce(turn: Turn, hero: Character, given: Given) -> None:
    system, state = turn.system, turn.state
    name = find(given.name, counter_names(system, state)) or free_name(system, state, given.name)
    _write(name, turn, hero, given)


def _read_refill(turn: Turn, text: str) -> tuple[Occasion, str]:
    found = _REFILL.fullmatch(text.strip())
    if found is None:
        raise Unreadable(
            _("“{text}” is not a refill.").format(text=text[:60]),
            _('Write it like long-rest, or "morning 1d6+1".'),
        )
    occasion, amount = read_occasion(found["occasion"], turn.setting(turn.system.round)), found["amount"]
    if amount is None or find(amount, ALL_WORDS):
        return occasion, ALL
    sample(amount)
    for name in parse(amount).names:
        if normalise(name) != AMOUNT:
            meaning_of(turn.system, turn.state, name)
    return occasion, amount


def _set_refill(turn: Turn, hero: Character, given: Given) -> None:
    """`refill:Sorts=long-rest`, or `refill:Baguette="morning 1d6+1, short-rest 1"`."""
    homebrew, own = homebrew_of(turn.system, turn.state), list(hero.gauges)
    counter = counter_of(homebrew, hero, given.name)
    if counter is None:
        hint = _("Introduce it first, as in counter:{word}=4/4.").format(word=given.name)
        known = (name for name in counter_names(turn.system, turn.state) if name in own)
        raise unknown(given.name, known, _("That sheet has no counter called “{word}”."), hint)
    parts = [] if fields.means_nothing(given.text) else _REFILLS.split(given.text)
    refill = tuple(_read_refill(turn, part) for part in parts)
    gauge = hero.gauges.get(counter.name)
    if any(amount == ALL for _on, amount in refill) and not counter.maximum and not (gauge and gauge.max):
        raise Refused(
            _("“{name}” has no maximum to be refilled to.").format(name=counter.name),
            _("Give it one, as in counter:{word}=4/4.").format(word=counter.name),
        )
    secret = from_stored(Counter, hero.homebrew.get(own_key(Counter, counter.name), '{"name":""}')).secret
    with turn.keeping_secret(counter.secret):
        set_own(turn, hero, Counter(name=counter.name, refill=refill, secret=secret))
        changes.set_value(turn, hero, f"refill:{counter.name}", given.text if refill else None)


FIELDS = (
    Field("counter", _introduce, "compteur", family=True, of_table=True, introduces="gauge"),
    Field("refill", _set_refill, "recharge", family=True, of_table=True),
)


def keep(turn: Turn, homebrew: Homebrew, hero: Character) -> None:
    for counter in counters_of(homebrew, hero):
        gauge = hero.gauges.get(counter.name)
        if gauge is None and not (counter.who and covers(turn.state, counter.who, hero)):
            continue
        most = _maximum(turn, hero, counter)
        if (
            gauge is None
            or (most is not None and most != gauge.max)
            or not 0 <= gauge.value <= _top(gauge.max)
        ):
            with turn.keeping_secret(counter.secret):
                _settle(turn, hero, counter, most)


def _top(most: int | None) -> float:
    return float("inf") if most is None else most


def _settle(turn: Turn, hero: Character, counter: Counter, most: int | None) -> None:
    """One that starts full, and is full, follows its maximum up."""
    name, rule, gauge = counter.name, counter.rule, hero.gauges.get(counter.name)
    if gauge is None:
        value = (Scene(turn, hero).number(counter.start, rule) or 0) if counter.start else most or 0
    else:
        most = gauge.max if most is None else most
        value = most if most is not None and gauge.value == gauge.max and not counter.start else gauge.value
    changes.set_maximum(turn, hero, name, most, rule=rule)
    changes.set_gauge(turn, hero, name, max(0, value if most is None else min(value, most)), rule=rule)
