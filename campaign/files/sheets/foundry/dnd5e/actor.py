"""An exported actor, worked out. Nothing here depends on the game that it goes to."""

from msgspec import Struct

from campaign.files.sheets.foundry.dnd5e import gear, health, proficiencies, resistances
from campaign.files.sheets.foundry.dnd5e.armour import armour_class
from campaign.files.sheets.foundry.dnd5e.figures import ABILITIES, Figures
from campaign.files.sheets.foundry.dnd5e.omissions import not_read
from campaign.files.sheets.foundry.dnd5e.slots import Slots, spell_slots
from campaign.files.sheets.foundry.document import Node


class Actor(Struct, frozen=True, kw_only=True):
    npc: bool
    scores: dict[str, int]
    saves: list[str]
    level: int
    """The sum of its classes' levels, which is 0 for most NPCs."""
    rating: float | None
    xp: int | None
    hit_points: str
    temporary_points: int
    hit_dice: str
    armour_class: int
    exhaustion: int
    inspiration: int
    gold: int
    skills: dict[str, float]
    tools: dict[str, float]
    languages: list[str]
    resistances: list[tuple[str, str]]
    """`resist`, `immune` or `vulnerable`, and a type of damage."""
    weapons: list[gear.Weapon]
    slots: tuple[Slots, ...]
    notes: list[str]
    """What was simplified or left out."""


def read_actor(export: Node) -> Actor:
    figures, npc = Figures(export), export["type"].word() == "npc"
    rating, xp = figures.system["details.cr"], figures.system["details.xp.value"]
    return Actor(
        npc=npc,
        scores=figures.scores,
        saves=[ability for ability in ABILITIES if figures.number(f"abilities.{ability}.proficient") >= 1],
        level=figures.level,
        rating=rating.number() if rating.given else None,
        # An NPC's experience is what it is worth to those who defeat it.
        xp=xp.whole() if xp.given and not npc else None,
        hit_points=health.hit_points(figures),
        temporary_points=figures.system["attributes.hp.temp"].whole(),
        hit_dice=health.hit_dice(figures),
        armour_class=armour_class(figures),
        exhaustion=health.exhaustion(figures),
        inspiration=figures.system["attributes.inspiration"].whole(),
        gold=gear.money(figures),
        skills=proficiencies.skills(figures),
        tools=proficiencies.tools(figures),
        languages=proficiencies.languages(figures),
        resistances=list(resistances.pairs(figures)),
        weapons=gear.weapons(figures),
        slots=spell_slots(figures),
        notes=[*figures.notes, *not_read(figures)],
    )
