"""Weapons and projectiles (chapter 14): the book's table, and the line in which any other is typed."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from campaign.language.names import clean_name
from campaign.language.words import choose, find, number, spellings, unknown
from campaign.sheet.traits import weapons_of
from campaign.systems.arpeges.character.attributes import AG, CP, DEXTERITY, MN, PR, PU, Pair, read_pair
from campaign.systems.arpeges.harm.damage import CLASSES, DamageClass, read_class
from campaign.systems.arpeges.numbers.measures import LARGEST_VALUE
from projections.state import Character


class Melee(NamedTuple):
    """BF/BP/BR/BD."""

    finesse: int = 0
    parry: int = 0
    speed: int = 0
    damage: int = 0


class Aimed(NamedTuple):
    """BFv/BRv/BDv."""

    finesse: int = 0
    speed: int = 0
    damage: int = 0


class Lobbed(NamedTuple):
    """Pb/Lb."""

    precision: int = 0
    stability: int = 0


@dataclass(frozen=True)
class Weapon:
    """A projectile is described in the same way, and its bonuses add to those of what fires it."""

    name: str
    skill: str = ""
    pair: Pair | None = None
    damage_class: DamageClass | None = None
    melee: Melee | None = None
    aimed: Aimed | None = None
    lobbed: Lobbed | None = None
    burst: int | None = None
    blast: int | None = None
    """The damage of its explosion, where it lands."""

    @property
    def attributes(self) -> Pair:
        return self.pair or ((CP, MN) if self.melee else DEXTERITY)

    def __str__(self) -> str:
        parts = [
            f"skill:{self.skill}" if self.skill else "",
            "+".join(self.pair or ()),
            _signed(self.melee) if self.melee else "",
            f"aimed:{_signed(self.aimed)}" if self.aimed else "",
            f"lobbed:{_signed(self.lobbed)}" if self.lobbed else "",
            f"burst:{self.burst:+}" if self.burst is not None else "",
            f"blast:{self.blast:+}" if self.blast is not None else "",
            str(self.damage_class or ""),
        ]
        return ", ".join(part for part in parts if part)


def _signed(bonuses: tuple[int, ...]) -> str:
    return "/".join(f"{bonus:+}" for bonus in bonuses)


# Table 14.1.
TABLE = {
    weapon.name: weapon
    for weapon in (
        Weapon("Fouet", "Fouet", (AG, PR), CLASSES["fouet"], Melee(-3, 0, 5, -5)),
        Weapon("Pugilat", "Combat à mains nues", (CP, MN), CLASSES["masse"], Melee(0, 0, 0, 0)),
        Weapon("Massue", "Massue", (CP, MN), CLASSES["masse"], Melee(2, 1, 1, 3)),
        Weapon("Épée bâtarde", "Épée longue", (CP, MN), CLASSES["épée"], Melee(3, 2, 3, 3)),
        Weapon("Épée bâtarde à 2 mains", "Épée à 2 mains", (CP, PU), CLASSES["épée"], Melee(2, -1, -1, 5)),
        Weapon("Espadon", "Épée à 2 mains", (CP, PU), CLASSES["épée"], Melee(3, -3, -3, 5)),
        Weapon("Sabre", "Épée longue", (CP, MN), CLASSES["sabre"], Melee(3, 2, 1, 3)),
        Weapon("Fleuret", "Fleuret", (AG, MN), CLASSES["sabre"], Melee(5, 3, 3, 0)),
        Weapon("Main gauche", "Main gauche", None, None, Melee(-1, 3, 0, 0)),
    )
}
FISTS = TABLE["Pugilat"]

_AS_LISTED = ("", "yes", "oui", "table")
_LABELS = spellings(
    {"skill": "skill compétence", "class": "class classe", "aimed": "aimed visé"}
    | {"lobbed": "lobbed balistique", "burst": "burst rafale", "blast": "blast explosion"}
)


@lru_cache(maxsize=256)
def read_weapon(name: str, line: str) -> Weapon:
    """Parts in any order, between commas; each is known by its shape. A listed weapon gives them all."""
    weapon = Weapon(name)
    for part in (name,) if find(line, _AS_LISTED) is not None else line.split(","):
        weapon = _with_part(weapon, part.strip())
    if {weapon.melee, weapon.aimed, weapon.lobbed, weapon.burst, weapon.blast} == {None}:
        raise Unreadable(_("{weapon} has no bonuses.").format(weapon=name), _how_to_type())
    return weapon


def carried(hero: Character, family: str = "weapon") -> dict[str, Weapon]:
    lines = weapons_of(hero) if family == "weapon" else hero.family(family)
    return {name: read_weapon(name, str(line)) for name, line in lines.items()}


def _with_part(weapon: Weapon, part: str) -> Weapon:
    if ":" in part:
        label, text = part.split(":", 1)
        match choose(label, _LABELS, N_("“{word}” is not a part of a weapon.")):
            case "skill":
                return replace(weapon, skill=clean_name(text))
            case "class":
                return replace(weapon, damage_class=read_class(text))
            case "aimed":
                return replace(weapon, aimed=Aimed(*_bonuses(text, len(Aimed._fields))))
            case "lobbed":
                return replace(weapon, lobbed=Lobbed(*_bonuses(text, len(Lobbed._fields))))
            case "burst":
                return replace(weapon, burst=_bonuses(text, 1)[0])
            case _:
                return replace(weapon, blast=_bonuses(text, 1)[0])
    if part.count("/") >= len(Melee._fields):
        return replace(weapon, damage_class=read_class(part))
    if "/" in part:
        return replace(weapon, melee=Melee(*_bonuses(part, len(Melee._fields))))
    if "+" in part[1:]:
        return replace(weapon, pair=read_pair(part))
    listed = find(part, TABLE)
    if listed is None:
        raise unknown(part, TABLE, _("“{word}” is not in the table of weapons."), _how_to_type())
    typed = {field: value for field, value in vars(weapon).items() if value not in (None, "")}
    return replace(TABLE[listed], **typed)


def _bonuses(text: str, count: int) -> list[int]:
    bonuses = [number(part, -LARGEST_VALUE, LARGEST_VALUE) for part in text.split("/")]
    if len(bonuses) != count:
        raise Unreadable(
            _("“{text}” does not have the right number of bonuses.").format(text=text[:40]), _how_to_type()
        )
    return bonuses


def _how_to_type() -> str:
    return _(
        "Type a weapon as weapon:Dague=ag+mn,+3/0/+2/+3,class:sabre (BF/BP/BR/BD). For fire, give "
        "aimed:BF/BR/BD, lobbed:Pb/Lb or burst:BD."
    )
