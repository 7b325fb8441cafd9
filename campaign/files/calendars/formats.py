"""Telling calendar files apart by what they hold, whatever their extension."""

import json
import re

from campaign.calendar.calendar import Loaded
from campaign.errors import Refused
from campaign.files.calendars.fantasy_calendar import read_fantasy_calendar
from campaign.files.calendars.own_format import read_own_format
from campaign.files.calendars.simple_calendar import read_simple_calendar
from campaign.files.calendars.source import Source
from campaign.files.sheets.cells import fault
from campaign.files.toml_source import TomlSource
from campaign.language.i18n import _
from campaign.language.words import normalise, unknown

# What a text picks up when it is pasted from a chat or a forum. Line numbers stay as they were.
_PASTED = re.compile(r"^(?:```\w*[ \t]*|[ \t]*//.*)$", re.MULTILINE)
_HARD_SPACES = str.maketrans("\u00a0\u202f", "  ")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|,(?=\s*+[\]}])')


def read_calendar(source: Source) -> Loaded:
    source = source._replace(text=_PASTED.sub("", source.text.translate(_HARD_SPACES)))
    try:
        return _read_json(source) if re.match(r"\s*(?:\{|\[\s*\{)", source.text) else _read_toml(source)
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
    try:
        data = json.loads(_STRING_OR_LAST_COMMA.sub(r"\1", source.text), object_hook=_without_blanks)
    except json.JSONDecodeError as error:
        hint = _("Export the calendar again, and save the whole of it.")
        raise fault(error.lineno, _("This is not valid JSON."), hint) from None
    match data:
        case {"static_data": _}:
            return _only(read_fantasy_calendar(data, source), source)
        case {"calendars": [_, *_] as calendars}:
            return read_simple_calendar(calendars, data.get("notes"), source)
        case {"calendar": calendar}:
            return read_simple_calendar([calendar], data.get("notes"), source)
        case {"months": _, "leapYear": _}:
            return read_simple_calendar([data], None, source)
    raise _no_calendar()


def _without_blanks(values: dict[str, object]) -> dict[str, object]:
    """Both programs write null or an empty string for a field of their forms that was left blank."""
    return {key: value for key, value in values.items() if value is not None and value != ""}


def _only(loaded: Loaded, source: Source) -> Loaded:
    if source.which is not None and normalise(source.which) != normalise(loaded.calendar.name):
        raise unknown(source.which, [loaded.calendar.name], _("It holds no calendar called “{word}”."))
    return loaded


def _no_calendar() -> Refused:
    return Refused(
        _("It holds no calendar that this program knows."),
        _("Give a Simple Calendar or Fantasy-Calendar export, or see `campaign calendar --example`."),
    )
