"""Finding the calendar that the game master named: one of ours, or a file."""

from pathlib import Path

from campaign.calendar.calendar import Calendar, Loaded
from campaign.calendar.gregorian import GREGORIAN
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise, spellings, unknown
from events.folders import typed_path

_BUILT_IN = spellings(
    {"days": "days jours", "gregorian": "gregorian gregorien gregorienne", "example": "example exemple"}
)


def example_text() -> str:
    """A calendar in our own format, with every key explained."""
    return Path(__file__).with_name("example.toml").read_text(encoding="utf-8")


def load_calendar(source: str, start: str | None = None, which: str | None = None) -> Loaded:
    """A calendar whose day 1 is `start`, else its file's current date, else the first day of year 1."""
    built_in = _BUILT_IN.get(normalise(source))
    if built_in and which is not None:
        raise Refused(_("“{name}” is a single calendar.").format(name=source), _("Leave out --which."))
    if built_in == "days":
        loaded = Loaded(Calendar())
    elif built_in == "gregorian":
        loaded = Loaded(Calendar(built_in, GREGORIAN))
    else:
        loaded = _read(source, built_in, which, dated=start is not None)
    return loaded if start is None else Loaded(loaded.calendar.with_date(start, 0), loaded.notes)


def _read(source: str, built_in: str | None, which: str | None, *, dated: bool) -> Loaded:
    from campaign.files.calendars.formats import read_calendar, what_is_read
    from campaign.files.calendars.source import Source
    from campaign.files.strangers import refuse_known_bytes
    from campaign.files.text import decode, naming_file, read_bytes

    if built_in:
        return read_calendar(Source(example_text(), built_in))
    if source.isalpha() and len(source) < 40 and not Path(source).exists():
        raise unknown(
            source,
            dict.fromkeys(_BUILT_IN.values()),
            _("There is no calendar or file called “{word}”."),
            _("A calendar can also be a TOML or JSON file."),
        )
    path = typed_path(source)
    data = read_bytes(path)
    with naming_file(path):
        refuse_known_bytes(data, what_is_read())
        return read_calendar(Source(decode(data), path.stem, which, dated))


def is_built_in(source: str) -> bool:
    return normalise(source) in _BUILT_IN
