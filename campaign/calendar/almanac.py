"""The shape of a world's years. Campaign files store it: never rename a field or change a default."""

from msgspec import Struct

from campaign.calendar.leaps import Years


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Leap(_Stored, frozen=True):
    """Ordinary days that a month gains at its end in some years, or loses if negative."""

    days: int
    years: Years


class Holiday(_Stored, frozen=True):
    """A named day, outside the week, slipped in after one of a month's ordinary days (0: before them).

    A numbered one takes a number in the month, and the days after it count on from there.
    """

    name: str
    after: int
    years: Years = ()
    numbered: bool = False


class Month(_Stored, frozen=True):
    """A month, or a festival between months.

    With `first_weekday` it starts on that day of the week, from 0, whatever came before.
    With `weekdays` it has a week of its own.
    """

    name: str
    days: int
    festival: bool = False
    in_week: bool = True
    years: Years = ()
    leaps: tuple[Leap, ...] = ()
    holidays: tuple[Holiday, ...] = ()
    first_number: int = 1
    first_weekday: int | None = None
    weekdays: tuple[str, ...] = ()


class ShortYear(_Stored, frozen=True):
    """An astronomical year that stopped after so many days, because an era ended."""

    year: int
    days: int


class Almanac(_Stored, frozen=True, cache_hash=True):
    """Year 1 starts on `first_weekday`, from 0; with `yearly_week`, every year does."""

    months: tuple[Month, ...]
    weekdays: tuple[str, ...] = ()
    first_weekday: int = 0
    yearly_week: bool = False
    year_zero: bool = False
    short_years: tuple[ShortYear, ...] = ()
    era: str = ""
    translated: bool = False

    def astronomical(self, year: int) -> int:
        """A year as people name it, on a scale with no gap at 0."""
        return year + 1 if year < 0 and not self.year_zero else year

    def named(self, year: int) -> int:
        return year - 1 if year <= 0 and not self.year_zero else year
