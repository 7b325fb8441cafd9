"""The keys of `add` and `set` that count and describe things."""

from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, unknown, yes_or_no
from campaign.mechanics.inventory import things, wearing
from campaign.mechanics.inventory.wearing import GEAR, WORN
from campaign.sheet import changes, fields
from campaign.sheet.pools import ITEM, item_gauge
from campaign.sheet.traits import WIELDS, read_weapon
from projections.state import Character


def _item(turn: Turn, hero: Character, given: Given) -> None:
    gauge = item_gauge(turn.state, given.name)
    had = hero.points(gauge)
    fields.write_gauge(turn, hero, gauge, given, capped=False)
    if turn.typed_since(2) and bool(had) != bool(hero.points(gauge)):
        (things.part_with if had else things.recover)(turn, hero, gauge.removeprefix(ITEM))


def _gear(turn: Turn, hero: Character, given: Given) -> None:
    """Something that is worn stays on, and gives what it now says."""
    name = find(given.name, hero.family(GEAR)) or clean_name(given.name)
    text = None if fields.means_nothing(given.text) else wearing.read_gear(turn, given.text)
    if worn := name in wearing.worn_by(hero):
        wearing.take_off(turn, hero, name)
    changes.set_value(turn, hero, f"{GEAR}:{name}", text)
    if worn and text:
        wearing.put_on(turn, hero, name)


def _worn(turn: Turn, hero: Character, given: Given) -> None:
    """`yes` says that the sheet counts it already. Anything else describes it, and puts it on."""
    said, off = find(given.text, ("yes", "oui")), fields.means_nothing(given.text)
    if not (said or off):
        _gear(turn, hero, given)
    name = find(given.name, hero.family(GEAR))
    if name is None:
        hint = _("Describe it first, as in gear:{word}=4.").format(word=given.name)
        raise unknown(given.name, hero.family(GEAR), _("That sheet has no gear called “{word}”."), hint)
    if name in wearing.worn_by(hero):
        if off:
            wearing.take_off(turn, hero, name)
    elif said:
        changes.set_value(turn, hero, f"{WORN}:{name}", "yes")
    elif not off:
        wearing.put_on(turn, hero, name, renaming=True)


def _wields(turn: Turn, hero: Character, given: Given) -> None:
    """On a new sheet, the weapon may be still to come."""
    if fields.means_nothing(given.text):
        changes.set_value(turn, hero, WIELDS, None)
    else:
        name = clean_name(given.text) if given.adding else read_weapon(hero, given.text)
        changes.set_value(turn, hero, WIELDS, name)


def _natural(turn: Turn, hero: Character, given: Given) -> None:
    name = things.spelt_out(turn.system, hero, given.name) or clean_name(given.name)
    changes.set_value(turn, hero, f"{things.NATURAL}:{name}", "yes" if yes_or_no(given.text) else "no")


FIELDS = (
    Field("item", _item, "objet", family=True),
    Field(GEAR, _gear, "équipement", family=True),
    Field(WORN, _worn, "porté", family=True),
    Field(WIELDS, _wields, "en-main"),
    Field(things.NATURAL, _natural, "naturel naturelle", family=True),
)
