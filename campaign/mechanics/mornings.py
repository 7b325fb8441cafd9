"""The hour of a character's morning, which `sleep` moves and `set WHO morning=` puts back."""

import re
from collections.abc import Iterable, Iterator

from campaign.calendar.calendar import DAWN
from campaign.calendar.durations import HOUR, MINUTE
from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.mechanics import nights
from projections.state import Character

_HOUR = re.compile(r"([01]?[0-9]|2[0-3])(?:[:hH]([0-5][0-9])?)?")


def moved_mornings(heroes: Iterable[Character]) -> Iterator[str]:
    """A sentence for each hour, other than 08:00, at which some of them recover."""
    by_hour: dict[str, list[str]] = {}
    for hero in heroes:
        if offset := hero.memo("morning"):
            by_hour.setdefault(nights.hour_of(offset), []).append(hero.name)
    for hour, names in by_hour.items():
        told = _("The morning has moved to {hour} for {names}. `set {who} morning=08:00` puts it back.")
        yield told.format(hour=hour, names=", ".join(names), who=",".join(names))


def _write(turn: Turn, hero: Character, given: Given) -> None:
    hour = _HOUR.fullmatch(given.text)
    if hour is None:
        raise Unreadable(
            _("“{text}” is not an hour of the day.").format(text=given.text[:40]), _("Write it like 08:00.")
        )
    nights.move_morning(turn, hero, int(hour[1]) * HOUR + int(hour[2] or 0) * MINUTE - DAWN)


MORNING_FIELD = Field("morning", _write, "matin")
