"""The two weapon tables, and how a weapon is written on a sheet: `1d6+2 (Arcs, mechanical)`."""

import re
from typing import NamedTuple

from campaign.dice.expression import parse
from campaign.errors import Refused
from campaign.i18n import _
from campaign.mechanics import changes
from campaign.mechanics.fields import Given, means_nothing
from campaign.mechanics.traits import read_weapon
from campaign.names import clean_name
from campaign.systems.potter.testing import read_pair
from campaign.systems.potter.traits import (
    ARMS,
    ATTACKS,
    BLADES,
    BOWS,
    BRAWLING,
    FIREARMS,
    HANDS,
    LEGS,
    POLEARMS,
    THROWING,
)
from campaign.turn import Turn
from campaign.words import find, fold, spellings, unknown
from projections.state import Character

DISARMED = "disarmed"
"""A condition: the first weapon of the sheet is on the ground."""
MECHANICAL, MAGICAL = "mechanical", "magical"
"""Neither can be pulled, and armour is no use against the second."""
_NATURES = spellings({MECHANICAL: "mechanical mécanique", MAGICAL: "magical magique"})
_AS_IN_THE_BOOK = ("yes", "oui", "book", "livre")


class Weapon(NamedTuple):
    name: str
    damage: str
    skill: str
    nature: str = ""
    attributes: tuple[str, ...] = ()
    """Those it attacks with, where they are not the skill's own."""
    bare: bool = False

    @property
    def text(self) -> str:
        return f"{self.damage} ({', '.join(filter(None, (self.skill, *self.attributes, self.nature)))})"


_ROWS = {
    Weapon("Bâton", "1d6-2", BLADES): "staff",
    Weapon("Dague", "1d6-1", BLADES): "dagger",
    Weapon("Poignard", "1d6-1", BLADES): "knife",
    Weapon("Épée", "1d6", BLADES): "sword",
    Weapon("Sabre", "1d6", BLADES): "saber",
    Weapon("Fleuret", "1d6", BLADES): "foil",
    Weapon("Épée à deux mains", "2d6+2", BLADES): "greatsword",
    Weapon("Fouet", "1d6-3", BLADES): "whip",
    Weapon("Hache", "1d6", BLADES): "axe",
    Weapon("Hache à deux mains", "2d6+2", BLADES): "greataxe",
    Weapon("Hallebarde", "3d6", POLEARMS): "halberd",
    Weapon("Javelot", "1d6+1", THROWING): "javelin",
    Weapon("Lance", "1d6+1", POLEARMS): "spear",
    Weapon("Massue", "1d6", BLADES): "club",
    Weapon("Matraque", "1d6-2", BLADES): "cosh",
    Weapon("Morgenstern", "1d6+1", BLADES): "morningstar",
    Weapon("Arbalète", "1d6+2", BOWS, MECHANICAL): "crossbow",
    Weapon("Arc", "1d6+1", BOWS): "bow",
    Weapon("Fronde", "1d6-2", THROWING): "sling",
    Weapon("Caillou", "1d6-2", THROWING): "stone",
    Weapon("Fusil de chasse", "2d6+2", FIREARMS): "shotgun",
    Weapon("Fusil de guerre", "3d6+2", FIREARMS): "rifle",
    Weapon("Pistolet", "2d6", FIREARMS): "pistol",
    Weapon("Revolver", "2d6", FIREARMS): "",
    Weapon("Sarbacane", "1d6-1", THROWING): "blowpipe",
    Weapon("Tromblon", "1d6+3", FIREARMS): "blunderbuss",
}
TABLE = {word: weapon for weapon, english in _ROWS.items() for word in (weapon.name, english) if word}
_BLOWS = spellings(
    {
        ARMS: "poings poing mains-nues coude tête fists punch unarmed elbow head none aucune",
        LEGS: "pied coup-de-pied genou kick knee",
    }
)
"""The attribute that is the damage of each bare blow."""


def _listed(word: str) -> Weapon | None:
    found = find(word, TABLE)
    return TABLE[found] if found else None


def _parts(text: str) -> list[str]:
    """Typed with commas, or as `Weapon.text` writes them."""
    if written := re.fullmatch(r"(\S+) \((.+)\)", text):
        text = ",".join(written.groups())
    return [part.strip() for part in text.split(",") if part.strip()]


def _read(turn: Turn, name: str, text: str) -> Weapon:
    """Each part of the text changes the book's weapon of that name, or else a blade."""
    weapon = _listed(name) or Weapon(name, "", BLADES)
    for part in _parts(text):
        if nature := find(part, _NATURES):
            weapon = weapon._replace(nature=_NATURES[nature])
        elif re.match(r"[-+−(\d]|[dD][\d%]", part):
            weapon = weapon._replace(damage=parse(part).text)
        elif like := _listed(part):
            weapon = like
        elif not find(part, _AS_IN_THE_BOOK):
            attribute, skill = read_pair(turn, part.split())
            attributes = (attribute,) if attribute else weapon.attributes
            weapon = weapon._replace(skill=skill or weapon.skill, attributes=attributes)
    if not weapon.damage:
        hint = _("Give its dice or its like, as in weapon:{name}=1d6+1 or weapon:{name}=massue.")
        raise unknown(name, TABLE, _("“{word}” is not in the weapon tables."), hint.format(name=name))
    if weapon.skill not in ATTACKS and not weapon.attributes:
        raise Refused(
            _("The book gives no attribute for attacking with {skill}.").format(skill=weapon.skill),
            _("Add one, as in weapon:{name}={text},tête.").format(name=name, text=text),
        )
    return weapon._replace(name=name)


def write_weapon(turn: Turn, hero: Character, given: Given) -> None:
    """`weapon:Griffes=1d6+2`."""
    name = find(given.name, hero.family("weapon")) or clean_name(given.name)
    if given.text and means_nothing(given.text):
        changes.set_value(turn, hero, f"weapon:{name}", None)
        return
    weapon = _read(turn, name, given.text)
    changes.set_value(turn, hero, f"weapon:{name}", weapon.text)
    if weapon.skill not in turn.system.known_skills(turn.state):
        changes.set_skill(turn, hero, weapon.skill, 0)


def write_listed(turn: Turn, hero: Character, given: Given) -> None:
    """`weapon=massue,fronde`: weapons as the tables have them."""
    for word in given.text.split(","):
        listed = _listed(word)
        write_weapon(turn, hero, Given("", listed.name if listed else word, given.adding))


def _from_sheet(hero: Character, name: str) -> Weapon:
    damage, skill, *others = _parts(hero.text(f"weapon:{name}"))
    natures = [word for word in others if word in (MECHANICAL, MAGICAL)]
    return Weapon(
        name, damage, skill, "".join(natures), tuple(word for word in others if word not in natures)
    )


def in_hand(hero: Character) -> Weapon | None:
    name = read_weapon(hero, None)
    return _from_sheet(hero, name) if name and DISARMED not in hero.conditions else None


def _bare(hero: Character, attribute: str) -> Weapon:
    name, attributes = ("kick", (LEGS,)) if attribute == LEGS else ("fists", (HANDS, ARMS))
    return Weapon(name, str(hero.attributes[attribute]), BRAWLING, "", attributes, bare=True)


def wielded(turn: Turn, hero: Character, word: str | None) -> Weapon:
    """A weapon of the sheet, a bare blow, or one of the tables that was picked up on the spot."""
    if word is None:
        return in_hand(hero) or _bare(hero, ARMS)
    own, listed = list(hero.family("weapon")), _listed(word)
    if name := find(word, own) or (listed and find(listed.name, own)):
        turn.require(
            DISARMED not in hero.conditions or fold(name) != fold(own[0]),
            _("{name} has dropped that weapon.").format(name=hero.name),
            _("Pick it up with `end {name} disarmed`.").format(name=hero.name),
        )
        return _from_sheet(hero, name)
    if blow := find(word, _BLOWS):
        return _bare(hero, _BLOWS[blow])
    if listed is None:
        hint = _("Give it with `set {name} weapon:NAME=DICE`.").format(name=hero.name)
        raise unknown(word, (*own, *TABLE, *_BLOWS), _("There is no weapon called “{word}”."), hint)
    return listed
