"""From each kind of section of the file to its rule. What the words mean is `homebrew.checking`'s to say."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec.structs import replace

from campaign.calendar.durations import DAY
from campaign.calendar.lengths import Length, parse_length
from campaign.calendar.moments import time_of_day
from campaign.errors import Refused
from campaign.files.homebrew.keys import Keys, as_flag, as_list, as_pairs, as_text, section
from campaign.homebrew import occasions
from campaign.homebrew.book import (
    ADVANTAGE,
    ALL,
    DISADVANTAGE,
    GROUP,
    SELF,
    TARGET,
    Action,
    Body,
    Condition,
    Counter,
    Line,
    Occasion,
    Pairs,
    Row,
    Table,
    Trigger,
)
from campaign.homebrew.counters import ALL_WORDS
from campaign.homebrew.faults import Faults
from campaign.language import names
from campaign.language.coins import NO_COINS, Coins
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER, choose, find, spellings
from events.base import TABLE

ReadLine = Callable[[str], Line]
"""The command line's parser, which `cli` hands over."""

MOST_LINES, MOST_ROWS = 100, 1000
_WAYS = spellings({ADVANTAGE: "advantage avantage", DISADVANTAGE: "disadvantage désavantage"})
_WHO = spellings(
    {
        GROUP: "group once une-fois",
        TABLE: "table gm mj",
        names.PARTY: "party groupe équipe",
        "*": "everyone tous",
    }
)
_TESTED: dict[str, Literal["self", "target"]] = {
    SELF: "self",
    "soi": "self",
    TARGET: "target",
    "cible": "target",
}
_RESULTS = re.compile(r"(-?[0-9]{1,12})(?:(\+)|\s*(?:-|\.\.|à|to)\s*(-?[0-9]{1,12}))?")


def _who(value: object) -> str:
    who = ",".join(map(as_text, as_list(value)))
    return _WHO.get(find(who, _WHO) or "", who)


def _results(value: object) -> tuple[int, int]:
    """`5`, `"1-4"`, `"7+"`. On percentile dice, `00` is 100."""
    text = re.sub("[−–—]", "-", as_text(value))
    found = _RESULTS.fullmatch(text)
    if found is None:
        raise Refused(
            _("“{text}” is not a result.").format(text=text[:40]), _('Write it like 5, "1-4" or "7+".')
        )
    low, high = (100 if end == "00" else int(end) for end in (found[1], found[3] or found[1]))
    return low, LARGEST_NUMBER if found[2] else high


def _bonus(value: object) -> Pairs:
    pairs = as_pairs(value) if isinstance(value, dict) else [(ALL, as_text(value))]
    return tuple((trait, _WAYS.get(find(bonus, _WAYS) or "", bonus)) for trait, bonus in pairs)


def _cost(coins: Coins, value: object) -> Pairs:
    pairs = as_pairs(value) if isinstance(value, dict) else ((as_text(each), "1") for each in as_list(value))
    return tuple((pool, coins.plain(amount) if coins.is_sum(amount) else amount) for pool, amount in pairs)


def _at_most(items: list[object], limit: int) -> list[object]:
    if len(items) > limit:
        raise Refused(
            _("A list has at most {limit} items here.").format(limit=limit), _("Split it in several.")
        )
    return items


class Sections:
    """Each method takes its keys out of a section, and leaves any others."""

    def __init__(self, read_line: ReadLine, round_length: int, coins: Coins = NO_COINS) -> None:
        self._read_line, self._round_length, self._coins = read_line, round_length, coins

    def _line(self, text: str) -> Line:
        try:
            return self._read_line(text)
        except Refused as refusal:
            raise Refused(
                _("“{line}”: {cause}").format(line=text[:80], cause=refusal.cause), refusal.hint
            ) from None

    def lines(self, value: object) -> tuple[Line, ...]:
        texts = (line for each in _at_most(as_list(value), MOST_LINES) for line in as_text(each).splitlines())
        lines = []
        with Faults() as faults:
            for text in filter(None, map(str.strip, texts)):
                with faults.at():
                    lines.append(self._line(text))
        return tuple(lines)

    def length(self, value: object) -> Length:
        return parse_length(as_text(value), round_length=self._round_length)

    def occasion(self, value: object) -> Occasion:
        return occasions.read_occasion(as_text(value), self._round_length)

    def body(self, keys: Keys) -> Body:
        tested = keys.take("tested", lambda value: choose(as_text(value), _TESTED), _TESTED[SELF])
        body = Body(
            roll=keys.take("roll", as_text, ""),
            condition=keys.take("if", as_text, ""),
            otherwise=keys.take("else", self.lines, ()),
            do=keys.take("do", self.lines, ()),
            test=keys.take("test", lambda value: self._line(f"check {tested} {as_text(value)}"), None),
            tested=tested,
            success=keys.take("success", self.lines, ()),
            failure=keys.take("failure", self.lines, ()),
            secret=keys.take("secret", as_flag, False),
            halt=keys.take("halt", as_flag, False),
        )
        for key, given, other, there in (
            ("else", body.otherwise, "if", body.condition),
            ("tested", tested == TARGET, "test", body.test),
            ("success", body.success, "test", body.test),
            ("failure", body.failure, "test", body.test),
        ):
            if given and not there:
                cause = _("`{key}` goes with `{other}`.").format(key=key, other=other)
                keys.lacks(cause, _("Add that key, or put these lines under `do`."), key)
        return body

    def _refill(self, value: object) -> tuple[tuple[Occasion, str], ...]:
        pairs = (
            as_pairs(value) if isinstance(value, dict) else ((as_text(each), ALL) for each in as_list(value))
        )
        return tuple((self.occasion(on), ALL if find(amount, ALL_WORDS) else amount) for on, amount in pairs)

    def counter(self, name: str, keys: Keys) -> Counter:
        who = keys.take("who", _who, "")
        return Counter(
            name=name,
            maximum=keys.take("max", as_text, ""),
            start=keys.take("start", as_text, ""),
            who=TABLE if who == GROUP else who,
            refill=keys.take("refill", self._refill, ()),
            secret=keys.take("secret", as_flag, False),
        )

    def _then(self, value: object) -> Body:
        return section(self.body)(value) if isinstance(value, dict) else Body(do=self.lines(value))

    def condition(self, name: str, keys: Keys) -> Condition:
        """Its `secret` is the condition's own. Its `halt` is for `every`, or else for the end of its time."""
        secret, every = keys.take("secret", as_flag, False), keys.take("every", self.length, None)
        body, then = self.body(keys), keys.take("then", self._then, None)
        if body == Body(halt=True) and every is None:
            body, then = Body(), replace(then or Body(), halt=True)
        return Condition(
            name=name,
            bonus=keys.take("bonus", _bonus, ()),
            adds=keys.take("adds", lambda value: tuple(as_pairs(value)), ()),
            lasts=keys.take("lasts", self.length, None),
            then=then,
            every=every,
            body=None if body == Body() else body,
            secret=secret,
        )

    def action(self, name: str, keys: Keys) -> Action:
        who = keys.take("who", _who, "")
        return Action(
            name=name, cost=keys.take("cost", partial(_cost, self._coins), ()), who=who, body=self.body(keys)
        )

    def _rows(self, value: object) -> tuple[Row, ...]:
        """A row with no `on` follows the one before it, and a bare text is a row."""
        rows: list[Row] = []

        def row(keys: Keys) -> Row:
            following = rows[-1].high + 1 if rows else 1
            low, high = keys.take("on", _results, (following, following))
            return Row(low=low, high=high, text=keys.take("text", as_text, ""), body=self.body(keys))

        with Faults() as faults:
            for place, item in enumerate(_at_most(as_list(value), MOST_ROWS)):
                with faults.at(place):
                    rows.append(section(row)(item if isinstance(item, dict) else {"text": item}))
        return tuple(rows)

    def table(self, name: str, keys: Keys) -> Table:
        rows: tuple[Row, ...] = keys.take("rows", self._rows, ())
        top = max((row.low if row.high == LARGEST_NUMBER else row.high for row in rows), default=1)
        roll = keys.take("roll", as_text, f"1d{max(1, top)}")
        return Table(name=name, roll=roll, rows=rows, secret=keys.take("secret", as_flag, False))

    def _when(self, value: object) -> tuple[Occasion, int | None]:
        hour = time_of_day(as_text(value))
        return self.occasion(value) if hour is None else DAY, hour

    def trigger(self, name: str, keys: Keys) -> Trigger:
        on, hour = keys.take("on", self._when, None) or (None, None)
        family = str(on).partition(":")[0]
        resting = family in (occasions.LONG_REST, occasions.SHORT_REST)
        who = keys.take(
            "who", _who, "*" if family in occasions.PERSONAL else names.PARTY if resting else GROUP
        )
        body = self.body(keys)
        if on is None:
            keys.lacks(_("A trigger needs an occasion."), _('Give it one, as in on = "morning".'))
            return Trigger(name=name)
        return Trigger(name=name, on=on, who=who, body=body, hour=hour)
