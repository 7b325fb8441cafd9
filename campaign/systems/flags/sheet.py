"""A FLAGS sheet: attributes, skills, armour by zone, weapons."""

import re

from campaign.engine.hooks import Attribute, Field, Given
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from campaign.language.names import clean_name
from campaign.language.words import as_number, choose, find, number, spellings, within
from campaign.sheet import changes, fields
from projections.state import Character, State

FO, EN, HA, AG, ER, CH, VO, PE = "fo", "en", "ha", "ag", "er", "ch", "vo", "pe"
VIT, NAR, INI = "vit", "nar", "ini"

ATTRIBUTES = (
    Attribute(FO, "force strength", 0),
    Attribute(EN, "endurance", 0),
    Attribute(HA, "habileté dexterity", 0),
    Attribute(AG, "agilité agility", 0),
    Attribute(ER, "érudition", 0),
    Attribute(CH, "charisme charisma", 0),
    Attribute(VO, "volonté will", 0),
    Attribute(PE, "perception", 0),
)

ATHLETICS, BRAWLING, DODGE, FENCING = "Athlétisme", "Bagarre", "Esquive", "Escrime"
FIRST_AID, MEDICINE, SHOOTING = "Premiers soins", "Médecine", "Combat à distance"
SKILLS = {
    ATHLETICS: "athletics",
    BRAWLING: "brawling",
    SHOOTING: "shooting ranged-combat",
    "Crochetage": "lockpicking",
    "Démolition": "",
    FENCING: "fencing",
    DODGE: "dodge",
    "Fouille": "search",
    "Furtivité": "stealth",
    MEDICINE: "medicine",
    "Navigation": "",
    FIRST_AID: "first-aid",
    "Survie": "survival",
    "Zoologie": "zoology",
}
KNOWN, SPECIALIST = 3, 6

ZONES = ("left_leg", "right_leg", "left_arm", "right_arm", "torso", "head")
"""In the order of the aiming die's faces."""
_ZONE_WORDS = spellings(
    {
        ZONES[0:1]: "jambe-gauche left-leg jg",
        ZONES[1:2]: "jambe-droite right-leg jd",
        ZONES[0:2]: "jambes jambe legs leg",
        ZONES[2:3]: "bras-gauche left-arm bg",
        ZONES[3:4]: "bras-droit right-arm bd",
        ZONES[2:4]: "bras arms arm",
        ZONES[4:5]: "torse torso",
        ZONES[5:6]: "tête head",
    }
)
_MATERIALS = spellings(
    {
        0: "aucune aucun none",
        1: "fourrure fur",
        2: "cuir-souple soft-leather",
        3: "cuir-rigide hard-leather",
        4: "mailles mail",
        5: "métal plate",
        6: "plastacier plasteel",
    }
)
_RANGES = spellings(
    {
        10: "couteau knife harpon harpoon sarbacane blowpipe",
        20: "bola bolas",
        40: "arbalète-légère light-crossbow",
        50: "boomerang javelot javelin lance spear",
        80: "arbalète-lourde heavy-crossbow",
        90: "arc-court short-bow",
        100: "fronde sling",
        110: "arc-long long-bow",
        130: "arc-composite composite-bow",
    }
)
_ALSO_IN_MELEE = ("couteau", "knife", "harpon", "harpoon", "lance", "spear")
_SHOOTING_WORDS = ("arc", "arbalète", "fronde", "bow", "crossbow", "longbow", "sling")
_METRES = re.compile(r"([0-9]+)(?:[.,][0-9]+)?\s*(?:m|m[eè]tres?|meters?)?", re.IGNORECASE)


def read_zones(word: str) -> tuple[str, ...]:
    return choose(word, _ZONE_WORDS, N_("“{word}” is not a part of the body."))


def armour_at(hero: Character, zone: str) -> int:
    return hero.number(f"armour:{zone}", hero.number("armour"))


def range_of(hero: Character, weapon: str) -> int | None:
    """In metres: what the sheet says, or else the book's table."""
    own, listed = find(weapon, hero.family("range")), find(weapon, _RANGES)
    return hero.number(f"range:{own}") if own else _RANGES[listed] if listed else None


def is_missile(hero: Character, weapon: str) -> bool:
    """A knife or a spear is one only when it is thrown from a distance."""
    if any(find(word, _SHOOTING_WORDS) for word in re.split(r"[\s-]", weapon)):
        return True
    return range_of(hero, weapon) is not None and not find(weapon, _ALSO_IN_MELEE)


def is_academic(state: State, skill: str) -> bool:
    return skill in (FIRST_AID, MEDICINE) or f"academic:{skill}" in state.table.memos


def write_skill(turn: Turn, hero: Character, skill: str, text: str) -> None:
    level = 0 if fields.means_nothing(text) else number(text)
    turn.require(
        level in (0, KNOWN, SPECIALIST),
        _("A skill is at 3 or 6, not {level}.").format(level=level),
        _("Give 3, 6, or 0 for an unknown one; or add --force and a --reason."),
    )
    changes.set_skill(turn, hero, skill, within(level, -100, 100) or None)


def _academic(turn: Turn, hero: Character, given: Given) -> None:
    skill = turn.system.find_skill(turn.state, given.name) or clean_name(given.name)
    changes.set_memo(turn, turn.state.table, f"academic:{skill}", 1)
    write_skill(turn, hero, skill, given.text)


def _armour(text: str) -> int:
    typed = as_number(text)
    return (
        choose(text, _MATERIALS, N_("“{word}” is not a kind of armour."))
        if typed is None
        else within(typed, 0, 6)
    )


def _zone_armour(turn: Turn, hero: Character, given: Given) -> None:
    for zone in read_zones(given.name):
        changes.set_value(turn, hero, f"armour:{zone}", _armour(given.text))


def metres(text: str) -> int:
    """`8`, `8m` or `8,5 m`. Part of a metre never matters."""
    found = _METRES.fullmatch(text.strip())
    if found is None:
        raise Unreadable(_("“{text}” is not a distance.").format(text=text), _("Write it like 8m."))
    return number(found[1], 0, 100_000)


FIELDS = (
    fields.gauge(VIT, "vitalité vitality", low=-1000),
    fields.gauge(NAR, "narrativium", capped=False),
    fields.whole(INI, "initiative", low=-100, high=100),
    fields.value("armour", lambda text: _armour(text) or None, "armor armure", from_zero=True),
    Field("armour", _zone_armour, "armor armure", family=True),
    fields.switch("shield", "bouclier"),
    fields.switch("troll"),
    fields.whole("temperature", low=-273, high=10_000),
    fields.family("weapon", lambda text: number(text, -100, 100), "arme"),
    fields.family("range", metres, "portée"),
    Field("academic", _academic, "académique", family=True, introduces="skill"),
)
