"""Actors exported from Foundry VTT. An export holds Foundry's inputs, so its sums are redone here."""

from collections import Counter
from collections.abc import Callable

from campaign.errors import Refused
from campaign.files.json_source import Document, read_json, unwrapped
from campaign.files.sheets.cells import GOLD, SILVER, Cell, Imported, SheetText, short
from campaign.files.sheets.foundry.co2 import sheet as co2
from campaign.files.sheets.foundry.dnd5e import sheet as dnd5e
from campaign.files.sheets.foundry.document import Converted, Node, export_again
from campaign.files.strangers import refuse_known_json, stranger
from campaign.language.i18n import _

_READERS: dict[str, Callable[[Node, str], Converted]] = {"dnd5e": dnd5e.convert, "co2": co2.convert}
_PEOPLE = ("character", "npc", "encounter")


def read_actors(text: str, game: str = "") -> Imported:
    """One actor, or all those of a list, a compendium or an adventure. `game` is the one that they are for."""
    data = read_json(text, export_again())
    actors = [Node(found) for found in unwrapped(data, _is_actor)]
    if not actors:
        refuse_known_json(
            data, _("Sheets are read from a spreadsheet, TOML, or Foundry VTT's dnd5e and co2.")
        )
    people = [actor for actor in actors if actor["type"].word() in _PEOPLE or _origin(actor) not in _READERS]
    if not people:
        raise Refused(_("This is not a character or an NPC from Foundry VTT."), export_again())
    notes = [
        _("{name} is left out: it is neither a character nor an NPC.").format(name=short(each["name"].text()))
        for each in actors
        if each not in people
    ]
    sheets, games = [], set()
    seen: Counter[str] = Counter()
    for actor in people:
        name = actor["name"].text()
        converted = _convert(actor, game, alone=len(actors) == 1)
        said = list(dict.fromkeys(converted.notes))
        seen[name] += 1
        if seen[name] > 1:
            name = f"{name} ({seen[name]})"
        notes += said if len(actors) == 1 else (_of(name, note) for note in said)
        cells = tuple(Cell(key, str(value), 1) for key, value in converted.values)
        sheets.append(SheetText(name, converted.npc, cells, 1))
        games.add(converted.game)
    if len(games) > 1:
        raise Refused(_("The file names two game systems."), _("Keep one to a file."))
    meant = games.pop()
    return Imported(tuple(sheets), tuple(notes), meant, SILVER if meant == "cof" else GOLD)


def _is_actor(document: Document) -> bool:
    found = Node(document)
    parts = "items" in document or found.system["abilities"]
    return bool("name" in document and "type" in document and found.system and parts)


def _origin(actor: Node) -> str:
    """The Foundry system that wrote it: an old or trimmed export is told by its abilities."""
    named = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).text()
    abilities = actor.system["abilities"]
    return named or ("co2" if abilities["agi"] else "dnd5e" if abilities["wis"] else "")


def _convert(actor: Node, game: str, *, alone: bool) -> Converted:
    origin, name = _origin(actor), actor["name"].text()
    if origin not in _READERS:
        named = _("an actor of Foundry VTT's “{system}” system").format(system=short(origin))
        what = named if origin else _("an actor of Foundry VTT that does not name its system")
        raise stranger(what, _("Only those of dnd5e and co2 are read. Type this one with `add`."))
    if not name:
        raise actor["name"].wrong()
    try:
        return _READERS[origin](actor, game)
    except Refused as refusal:
        raise refusal if alone else Refused(_of(name, refusal.cause), refusal.hint) from None


def _of(name: str, note: str) -> str:
    return _("{name}: {note}").format(name=short(name), note=note)
