"""Rules and settings as data, for `rules`, `rule` and `why`."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from campaign.calendar.durations import DAY, HOUR, MINUTE, YEAR, parse_duration, spell_duration
from campaign.engine.editions import FIRST_EDITION
from campaign.errors import Refused
from campaign.language.coins import read_coins, spell_coins
from campaign.language.i18n import _, language
from campaign.language.words import choose, number, spellings, within, yes_or_no
from events.base import Fact

Origin = Literal["book", "supplement", "house", "homebrew"]
T = TypeVar("T", int, str)


class Rule(Struct, frozen=True):
    id: str
    """Stored in events, so it never changes."""
    section: str
    """Where it stands in the rulebook, in the rulebook's words."""
    summary: str
    """One line, marked with `N_`."""
    origin: Origin = "book"
    mended: int = FIRST_EDITION
    """The latest edition in which its code came to decide something else."""


class _Scope(Struct, frozen=True, kw_only=True):
    personal: bool = False
    """A sheet may hold its own, under the same key. Read it with `turn.setting_for(hero, …)`."""


class Setting(_Scope, Generic[T], frozen=True):
    """Something that `rule KEY=VALUE` changes. Read it with `turn.setting(…)`."""

    key: str
    default: T
    rule: Rule
    summary: str

    def read(self, text: str) -> T:
        raise NotImplementedError

    def typed(self, value: Fact) -> str:
        """What `read` makes this value from, in any language."""
        return str(value)

    def adjusted(self, old: Fact, text: str, sign: int) -> T:
        """Its value after `+=` or `-=`."""
        raise Refused(
            _("There is no number under “{key}” to add to or take from.").format(key=self.key),
            _("Give its whole value, as {key}=…").format(key=self.key),
        )

    def show(self, value: Fact) -> str:
        return str(value)


class Number(Setting[int], frozen=True):
    low: int = 0
    high: int = 1_000_000

    def read(self, text: str) -> int:
        return number(text, self.low, self.high)

    def adjusted(self, old: Fact, text: str, sign: int) -> int:
        return within(int(old) + sign * number(text), self.low, self.high)


class Sum(Number, frozen=True):
    """Money, in the smallest coin. It is typed and shown in the table's coins."""


class Coinage(Setting[str], frozen=True):
    def read(self, text: str) -> str:
        return spell_coins(read_coins(text))

    def show(self, value: Fact) -> str:
        return str(value) or _("none")


class Duration(Setting[int], frozen=True):
    """A length of game time, in seconds."""

    low: int = 1
    high: int = 317 * YEAR

    def read(self, text: str) -> int:
        return self.adjusted(0, text, 1)

    def adjusted(self, old: Fact, text: str, sign: int) -> int:
        seconds = int(old) + sign * parse_duration(text)
        if not self.low <= seconds <= self.high:
            raise Refused(
                _("{value} is out of range.").format(value=self.show(seconds)),
                _("Give a time from {low} to {high}.").format(
                    low=self.show(self.low), high=self.show(self.high)
                ),
            )
        return seconds

    def show(self, value: Fact) -> str:
        return spell_duration(int(value))

    def typed(self, value: Fact) -> str:
        units = ((DAY, "d"), (HOUR, "h"), (MINUTE, "min"), (1, "s"))
        return next(f"{int(value) // size}{unit}" for size, unit in units if int(value) % size == 0)


class Toggle(Setting[int], frozen=True):
    def read(self, text: str) -> int:
        return int(yes_or_no(text))

    def show(self, value: Fact) -> str:
        return _("on") if value else _("off")


class Choice(Setting[str], frozen=True):
    choices: tuple[str, ...] = ()
    """Each is the stored word, then its French and any other spellings: `"basic base"`."""

    def read(self, text: str) -> str:
        return choose(text, spellings({choice.split()[0]: choice for choice in self.choices}))

    def show(self, value: Fact) -> str:
        words = next((each.split() for each in self.choices if each.split()[0] == value), [str(value)])
        return words[1] if language() == "fr" and words[1:] else words[0]


AnySetting = Setting[int] | Setting[str]


def declared_in(namespace: object) -> tuple[list[Rule], list[AnySetting]]:
    """The rules and the settings of a module, in the order they are written."""
    items = vars(namespace).values()
    return [item for item in items if isinstance(item, Rule)], [
        item for item in items if isinstance(item, Setting)
    ]
