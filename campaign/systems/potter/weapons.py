"""The two weapon tables, and how a weapon is written on a sheet: `1d6+2 (Arcs, mechanical)`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from campaign.dice.expression import parse
from campaign.engine.hooks import Given
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, normalise, spellings, unknown
from campaign.sheet import changes
from campaign.sheet.fields import means_nothing
from campaign.sheet.traits import read_weapon, weapons_of
from campaign.systems.potter.testing import read_pair
from campaign.systems.potter.traits import (
    ARMS,
    ATTACKS,
    ATTRIBUTES,
    BLADES,
    BOWS,
    BRAWLING,
    FIREARMS,
    HANDS,
    LEGS,
    POLEARMS,
    THROWING,
)
from projections.state import Character

DISARMED = "disarmed"
"""A condition: the first weapon of the sheet is on the ground."""
MECHANICAL, MAGICAL = "mechanical", "magical"
"""Neither can be pulled, and armour is no use against the second."""
_NATURES = spellings({MECHANICAL: "mechanical mécanique", MAGICAL: "magical magique"})
_AS_IN_THE_BOOK = ("yes", "oui", "book", "livre")
_DICE = r"[-+−(\d]|[dD][\d%]"
"""How an amount begins."""
_STORED = re.compile(
    rf"(?P<damage>(?:{_DICE})\S*) \((?P<skill>[^,]+)"
    rf"(?:, (?P<attribute>{'|'.join(each.key for each in ATTRIBUTES)}))?"
    rf"(?:, (?P<nature>{MECHANICAL}|{MAGICAL}))?\)"
)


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
TABLE["Caillou lancé"] = TABLE["Caillou"]
_BLOWS = spellings(
    {
        ARMS: "poings poing mains-nues coude tête fists punch unarmed elbow head none aucune",
        LEGS: "pied coup-de-pied genou kick knee",
    }
)
"""The attribute that is the damage of each bare blow."""
NAMED_ANYWHERE = (*TABLE, *_BLOWS)
"""What `--with` takes though it is on no sheet."""


def _listed(word: str) -> Weapon | None:
    found = find(word, TABLE)
    return TABLE[found] if found else None


def _stored(name: str, text: str) -> Weapon | None:
    """The way back from `Weapon.text`."""
    if not (found := _STORED.fullmatch(text)):
        return None
    attributes = (found["attribute"],) if found["attribute"] else ()
    return Weapon(name, found["damage"], found["skill"], found["nature"] or "", attributes)


def shown(text: str, label: Callable[[str], str]) -> str | None:
    """A stored weapon in the reader's words: `1d6 (tête + Sortilèges, magical)`. None for any other text."""
    weapon = _stored("", text)
    if weapon is None:
        return None
    test = " + ".join((*map(label, weapon.attributes), weapon.skill))
    return (
        f"{weapon.damage} ({test}, {label(weapon.nature)})" if weapon.nature else f"{weapon.damage} ({test})"
    )


def _described(turn: Turn, name: str, text: str) -> Weapon:
    """Each part of the text changes the book's weapon that it names, or that of this name, or else a blade."""
    if as_shown := re.fullmatch(r"(\S+) \((.+)\)", text):
        text = ",".join(as_shown.groups())
    parts = [part.strip() for part in text.split(",") if part.strip()]
    models = list(filter(None, map(_listed, parts)))
    if len(models) > 1 or sum(bool(re.match(_DICE, part)) for part in parts) > 1:
        raise Unreadable(
            _("A weapon has one roll of damage."), _("Write it like weapon:Gourdin=massue,1d6+1.")
        )
    weapon = next(iter(models), None) or _listed(name) or Weapon(name, "", BLADES)
    for part in parts:
        if nature := find(part, _NATURES):
            weapon = weapon._replace(nature=_NATURES[nature])
        elif re.match(_DICE, part):
            weapon = weapon._replace(damage=part)
        elif not _listed(part) and not find(part, _AS_IN_THE_BOOK):
            attribute, skill = read_pair(turn, part.split())
            attributes = (attribute,) if attribute else weapon.attributes
            weapon = weapon._replace(skill=skill or weapon.skill, attributes=attributes)
    return weapon


def _read(turn: Turn, name: str, text: str) -> Weapon:
    """What a sheet stored is whole, and takes nothing from the book's weapon of the same name."""
    weapon = _stored(name, text)
    if weapon is None or weapon.skill not in turn.system.known_skills(turn.state):
        weapon = _described(turn, name, text)
    if not weapon.damage:
        hint = _("Give its dice or its like, as in weapon:{name}=1d6+1 or weapon:{name}=massue.")
        raise unknown(name, TABLE, _("“{word}” is not in the weapon tables."), hint.format(name=name))
    if weapon.skill not in ATTACKS and not weapon.attributes:
        raise Refused(
            _("The book gives no attribute for attacking with {skill}.").format(skill=weapon.skill),
            _("Add one, as in weapon:{name}={text},tête.").format(name=name, text=text),
        )
    return weapon._replace(name=name, damage=parse(weapon.damage).text)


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
    """`weapon=massue,fronde`: weapons as the tables have them. `weapon=none` takes them all away."""
    if means_nothing(given.text):
        for name in list(hero.family("weapon")):
            changes.set_value(turn, hero, f"weapon:{name}", None)
        return
    for word in given.text.split(","):
        listed = _listed(word)
        write_weapon(turn, hero, Given("", listed.name if listed else word, given.adding))


def _from_sheet(hero: Character, name: str) -> Weapon:
    weapon = _stored(name, hero.text(f"weapon:{name}"))
    assert weapon is not None
    return weapon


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
    own, listed = list(weapons_of(hero)), _listed(word)
    if name := find(word, own) or (listed and find(listed.name, own)):
        turn.require(
            DISARMED not in hero.conditions or normalise(name) != normalise(own[0]),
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
