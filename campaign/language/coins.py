"""Sums of money as a table says them, `2 po 5 pa`. They are kept as a whole number of the smallest coin."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from campaign.errors import Refused, Unreadable
from campaign.language.decimals import read_decimal
from campaign.language.i18n import _
from campaign.language.words import LARGEST_NUMBER, find, normalise, number, unknown, within

if TYPE_CHECKING:
    from projections.state import State

SETTING = "coins"
_NAME = r"(?:[^\W\d_]|[$€£¥¢¤])+"
_COIN = re.compile(rf"(\()?({_NAME})=([0-9]+)(?(1)\))")
_COUNT = r"\([^()]+\)|\{[^{}]+\}|[0-9]{1,4}[dD][0-9]{1,4}(?:\*[0-9]{1,6})?|[0-9]{1,13}(?:[.,][0-9]{1,6})?"
_PART = re.compile(rf"\s*\+?\s*({_COUNT})\s*({_NAME})")
_DECIMAL = re.compile(r"[0-9]+(?:[.,][0-9]+)?")


class Coin(NamedTuple):
    name: str
    worth: int
    shown: bool = True
    """One that was given in brackets can be typed, and no sum is shown in it."""


class Coins(tuple[Coin, ...]):
    """The largest first. With none, money is a plain number."""

    def named(self, word: str) -> Coin | None:
        return next((coin for coin in self if normalise(coin.name) == normalise(word)), None)

    def show(self, amount: int, *, signed: bool = False) -> str:
        if not self:
            return f"{amount:+}" if signed else str(amount)
        shown, parts, left = [coin for coin in self if coin.shown], [], abs(amount)
        for coin in shown:
            count, left = divmod(left, coin.worth)
            parts += [f"{count} {coin.name}"] * bool(count)
        return ("-" if amount < 0 else "+" * signed) + (" ".join(parts) or f"0 {shown[0].name}")

    def is_sum(self, text: str) -> bool:
        parts = _parts(text)
        return bool(parts) and all(self.named(name) for _count, name in parts)

    def plain(self, text: str) -> str:
        """A sum as a number, or as a formula if it has dice. Text that names no coin stays as it is."""
        sign, rest = (text[0], text[1:]) if text[:1] in ("+", "-", "−") else ("", text)
        parts = _parts(rest)
        if not parts:
            return text
        total, formulas = Fraction(), []
        for count, name in parts:
            worth = self._worth(name)
            if not _DECIMAL.fullmatch(count):
                formulas.append(f"{count}*{worth}")
            else:
                total += read_decimal(count) * worth
        if total.denominator > 1:
            raise Refused(
                _("“{text}” is not a whole number of {coin}.").format(text=text, coin=self[-1].name),
                _("No coin is smaller: round the sum."),
            )
        within(int(total), 0, LARGEST_NUMBER)
        if not formulas:
            return f"{sign}{total}"
        return f"{sign}({'+'.join([*formulas, *[str(total)] * bool(total)])})"

    def _worth(self, name: str) -> int:
        if coin := self.named(name):
            return coin.worth
        hint = "" if self else _('Name the coins first, as in `rule coins="po=100 pa=10 pc=1"`.')
        raise unknown(name, (coin.name for coin in self), _("There is no coin called “{word}”."), hint)


NO_COINS = Coins()


def _parts(text: str) -> list[tuple[str, str]]:
    """Each count with its coin. Empty unless the whole text is made of such pairs."""
    parts, place, text = [], 0, text.strip()
    while place < len(text):
        found = _PART.match(text, place)
        if found is None:
            return []
        parts.append((found[1], found[2]))
        place = found.end()
    return parts


@lru_cache(maxsize=16)
def read_coins(text: str) -> Coins:
    """`po=100 pa=10 pc=1`, or `none`."""
    if normalise(text) in ("", "none", "aucun", "aucune", "off"):
        return NO_COINS
    coins: list[Coin] = []
    for word in re.split(r"[\s,;]+", re.sub(r"\s*=\s*", "=", text.strip())):
        found = _COIN.fullmatch(word)
        if found is None or normalise(found[2]) == "d":
            raise Unreadable(
                _("“{text}” is not a coin and its worth.").format(text=word[:40]),
                _('Write them like coins="po=100 pa=10 pc=1".'),
            )
        if find(found[2], (coin.name for coin in coins)):
            raise Refused(
                _("“{name}” already has a meaning.").format(name=found[2]), _("Choose another name.")
            )
        coins.append(Coin(found[2], number(found[3], 1, 10**9), not found[1]))
    if not any(coin.worth == 1 and coin.shown for coin in coins):
        raise Refused(_("No coin is worth 1."), _("Count each in the smallest, as in po=100 pa=10 pc=1."))
    return Coins(sorted(coins, key=lambda coin: (-coin.worth, coin.shown)))


def spell_coins(coins: Coins) -> str:
    return " ".join(f"{c.name}={c.worth}" if c.shown else f"({c.name}={c.worth})" for c in coins)


def coins_of(state: "State") -> Coins:
    return read_coins(str(state.settings.get(SETTING, "")))
