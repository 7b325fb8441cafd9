"""Telling calendar files apart by what they hold, whatever their extension."""

from campaign.calendar.calendar import Loaded
from campaign.errors import Refused
from campaign.files.calendars.fantasy_calendar import read_fantasy_calendar
from campaign.files.calendars.foreign import tidy
from campaign.files.calendars.own_format import read_own_format
from campaign.files.calendars.seasons_and_stars import read_seasons_and_stars
from campaign.files.calendars.simple_calendar import read_simple_calendar
from campaign.files.calendars.source import Source
from campaign.files.json_source import Document, is_json, read_json, unpasted, unwrapped
from campaign.files.strangers import refuse_known_json
from campaign.files.toml_source import TomlSource
from campaign.language.i18n import _
from campaign.language.words import as_number, find, normalise, unknown


def read_calendar(source: Source) -> Loaded:
    source = source._replace(text=unpasted(source.text))
    try:
        return _read_json(source) if is_json(source.text) else _read_toml(source)
    except (RecursionError, ValueError):
        raise Refused(
            _("Its values are nested too deeply, or a number is too long."),
            _("Check that it is the right file."),
        ) from None


def _read_toml(source: Source) -> Loaded:
    hint = _("Put text between straight quotes, and compare with `campaign calendar --example`.")
    toml = TomlSource(source.text, hint)
    if not toml.document:
        raise _no_calendar()
    return _only(read_own_format(toml, source), source)


def _read_json(source: Source) -> Loaded:
    data = read_json(source.text, _("Export the calendar again, and save the whole of it."), _without_blanks)
    found = list(unwrapped(data, _is_calendar, _without_blanks))
    if not found:
        refuse_known_json(data, what_is_read())
        raise _no_calendar()
    if len(found) > 1:
        found, source = [_choose(found, source)], source._replace(which=None)
    calendar = found[0]
    if "static_data" in calendar:
        return _only(read_fantasy_calendar(calendar, source), source)
    if not {"translations", "intercalary"}.isdisjoint(calendar):
        return read_seasons_and_stars(calendar, source)
    notes = data.get("notes") if isinstance(data, dict) else None
    return _only(read_simple_calendar(calendar, notes, source), source)


def _is_calendar(document: Document) -> bool:
    if "months" in document and not {"leapYear", "translations"}.isdisjoint(document):
        return True
    return "static_data" in document or (isinstance(document.get("months"), list) and "year" in document)


def _choose(calendars: list[Document], source: Source) -> Document:
    names = [tidy(str(each.get("name") or each.get("id") or source.name)) for each in calendars]
    matching = [place for place, name in enumerate(names) if normalise(name) == normalise(source.which or "")]
    if len(matching) == 1:
        return calendars[matching[0]]
    if 1 <= (number := as_number(source.which or "") or 0) <= len(calendars):
        return calendars[number - 1]
    if source.which is not None and not matching:
        raise unknown(source.which, names, _("It holds no calendar called “{word}”."))
    listed = ", ".join(f"{number}. {name}" for number, name in enumerate(names[:20], 1))
    raise Refused(
        _("It holds several calendars: {names}.").format(names=listed),
        _("Choose one by its name or number, with --which."),
    )


def _without_blanks(values: dict[str, object]) -> dict[str, object]:
    """These programs write null or an empty string for a field of their forms that was left blank."""
    return {key: value for key, value in values.items() if value is not None and value != ""}


def _only(loaded: Loaded, source: Source) -> Loaded:
    if source.which is not None and not find(source.which, (loaded.calendar.name, "1")):
        raise unknown(source.which, [loaded.calendar.name], _("It holds no calendar called “{word}”."))
    return loaded


def _no_calendar() -> Refused:
    return Refused(_("It holds no calendar that this program knows."), what_is_read())


def what_is_read() -> str:
    return _(
        "Give a file of Simple Calendar, Seasons & Stars or Fantasy-Calendar, or see `campaign calendar --example`."
    )
