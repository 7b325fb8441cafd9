"""The names of things: characters, stored words, dates, amounts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaign.calendar.calendar import Calendar
from campaign.calendar.durations import DAY
from campaign.engine import house
from campaign.engine.system import System
from campaign.language.coins import NO_COINS, Coins, coins_of
from campaign.language.i18n import _, language, ngettext
from campaign.language.names import ID_MARK
from campaign.mechanics.supplies import SHARED
from campaign.queries.view import View
from campaign.sheet.fields import TEXT
from campaign.sheet.pools import MONEY
from cli.render.output import Line, Span, spans
from events.base import TABLE, Fact


@dataclass(frozen=True)
class Voice:
    system: System
    calendar: Calendar
    name_of: Callable[[str], str]
    """From an id."""
    width: int = 80
    brief: bool = False
    """Over a long time with many rolls, each is told with its modifiers added up. `why` has each."""
    coins: Coins = NO_COINS

    @classmethod
    def of(cls, view: View, width: int = 80) -> "Voice":
        return cls(view.system, view.calendar, view.name, width, coins=coins_of(view.latest))

    def name(self, who: str) -> str:
        return _("The table") if who == TABLE else self.name_of(who)

    def label(self, word: str) -> str:
        return word.removeprefix(TEXT) if word.startswith(TEXT) else self.system.label(word)

    def fact(self, value: Fact) -> str:
        """A number, a character's id, a stored word, or the user's own text."""
        if isinstance(value, int):
            return str(value)
        return self.name(value) if value.startswith(ID_MARK) else self.label(value.removeprefix(SHARED))

    def amount(self, name: str, value: Fact, *, signed: bool = False) -> str:
        """A value of a sheet, by its name: money is told in the table's coins."""
        if name == MONEY and isinstance(value, int):
            return self.coins.show(value, signed=signed)
        if not signed and isinstance(value, int) and (setting := self.system.personal_settings.get(name)):
            return setting.show(value)
        return f"{value:+}" if signed else self.fact(value)

    def phrase(self, what: str) -> str | None:
        message = self.system.phrases.get(what) or house.PHRASES.get(what)
        return _(message) if message else None


def colon(head: str, rest: str) -> str:
    return _("{head}: {rest}").format(head=head, rest=rest)


def semicolons(parts: Iterable[str]) -> str:
    return _("{head}; {rest}").format(head="", rest="").join(parts)


def marked(line: Line, secret: bool) -> Line:
    return (*spans(line), Span(f" [{_('secret')}]", "warn")) if secret else line


def decimal(number: float) -> str:
    text = f"{number:.1f}".removesuffix(".0")
    return text.replace(".", ",") if language() == "fr" else text


def days(seconds: float) -> str:
    count = round(seconds / DAY, 1)
    # A fraction is plural in English, and singular under 2 in French, as 0 is.
    plural_of = int(count) if count == int(count) or count > 2 else 0
    return ngettext("{count} day", "{count} days", plural_of).format(count=decimal(count))
