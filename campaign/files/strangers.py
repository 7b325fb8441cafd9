"""Naming a file that is not what a command reads, so that its owner knows what to give in its place."""

import re

from campaign.errors import Refused
from campaign.files.json_source import Document, unwrapped
from campaign.language.i18n import N_, _

_CALENDAR = N_("a calendar, which `campaign calendar FILE` reads")
_BY_KEYS = {
    "format campaign": N_("a campaign's export, which `campaign import FILE` reads"),
    "static_data": _CALENDAR,
    "months weekdays": _CALENDAR,
    "months leapYear": _CALENDAR,
    "baseCalendar variants": N_("a list of Seasons & Stars variants, without their calendar"),
    "static current": N_("a Calendarium calendar"),
    "year_len n_months": N_("a donjon calendar"),
    "prototypeToken": N_("a Foundry VTT actor, which `campaign add --from FILE` reads"),
    "token items": N_("a Foundry VTT actor, which `campaign add --from FILE` reads"),
    "name type system effects": N_("a Foundry VTT item"),
    "name pages": N_("a Foundry VTT journal"),
    "name walls": N_("a Foundry VTT scene"),
    "name formula results": N_("a Foundry VTT table"),
    "id title compatibility": N_("a Foundry VTT manifest"),
    "baseHitPoints stats": N_("a D&D Beyond character"),
    "name attribs": N_("a Roll20 character"),
    "ancestry heritage": N_("a Pathbuilder character"),
    "armor_class hit_points": N_("a monster from Open5e or the 5e SRD API"),
    "name source ac hp": N_("a 5etools bestiary"),
    "HP AC Abilities": N_("an Improved Initiative stat block"),
    "strPoints hitDice": N_("a Tetra-cube stat block"),
}
_BY_START = {
    rb"SQLite format 3\0": N_("a campaign or another database"),
    rb"%PDF": N_("a PDF document"),
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP": N_("a picture"),
    rb"\{\\rtf|PK\x03\x04.*(?:word/document|opendocument\.text)": N_("a word processor's document"),
    rb"PK\x03\x04.*Index/Document\.iwa": N_("a document of Apple's Numbers or Pages"),
    rb"PK\x03\x04.*(?:xl/workbook|opendocument\.spreadsheet)": N_("a workbook"),
    rb"PK\x03\x04|Rar!|7z\xbc\xaf|\x1f\x8b": N_("an archive, which must be unpacked first"),
    rb"(?i:\W{0,9}<(?:!doctype )?html)": N_("a web page"),
    rb"\W{0,9}<\?xml.{0,200}<root[^>]* release=": N_("a Fantasy Grounds file"),
    rb"\W{0,9}<\?xml": N_("an XML file"),
    rb"(?=.*\n_key: .!)(?:_id|name|folder): ": N_("the YAML source of a Foundry VTT compendium"),
}


def refuse_known_bytes(data: bytes, hint: str) -> None:
    """`hint` says what the command does read."""
    for start, what in _BY_START.items():
        if re.match(start, data, re.DOTALL):
            raise stranger(_(what), hint)


def refuse_known_json(data: object, hint: str) -> None:
    for document in unwrapped(data, lambda each: bool(_kind(each))):
        raise stranger(_(_kind(document)), hint)


def _kind(document: Document) -> str:
    return next((what for keys, what in _BY_KEYS.items() if document.keys() >= set(keys.split())), "")


def stranger(what: str, hint: str) -> Refused:
    return Refused(_("This is {what}.").format(what=what), hint)
