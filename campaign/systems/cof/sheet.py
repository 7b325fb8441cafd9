"""A sheet of Chroniques Oubliées. Its paths are kept as skills, whose level is the rank."""

from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.language.names import clean_name
from campaign.language.words import normalise, number
from campaign.mechanics.d20 import sheet as d20
from campaign.mechanics.d20 import weapons
from campaign.mechanics.d20.hit_points import HitDie, read_die
from campaign.sheet import changes, fields
from campaign.systems.cof import rules
from projections.state import Character

DEF, PR, PC, MANA, CAPACITY, CASTING = "def", "pr", "pc", "mana", "capacite", "casting"
HIT_DIE = HitDie("dv", rules.HIT_DIE, rules.HIT_POINTS)
RECOVERY_POINTS, BASE_LUCK, POINTS_A_LEVEL = 5, 3, 2
RANK_COSTS = (1, 1, 2, 2, 2)

POOLS = {
    PR: "pr récupération recovery",
    PC: "pc chance luck",
    MANA: "mana pm",
    CAPACITY: "capacité capacités capacity",
    d20.LEVEL: d20.LEVEL_SPELLINGS,
}


def as_skill(word: str) -> str:
    """`path:Name` and `voie:Name` are this game's spellings of `skill:Name`."""
    family, colon, name = word.partition(":")
    return f"skill:{name}" if colon and normalise(family) in ("path", "voie") else word


def write_rank(turn: Turn, hero: Character, path: str, text: str) -> None:
    rank = 0 if fields.means_nothing(text) else number(text, 0, len(RANK_COSTS))
    changes.set_skill(turn, hero, path, rank or None)


def _path(turn: Turn, hero: Character, given: Given) -> None:
    write_rank(
        turn, hero, turn.system.find_skill(turn.state, given.name) or clean_name(given.name), given.text
    )


def _pool(key: str) -> Field:
    """Nights and levels fill it to its maximum, so the first number that `set` gives it is that too."""

    def write(turn: Turn, hero: Character, given: Given) -> None:
        new = key not in hero.gauges or hero.gauges[key].max is None
        fields.write_gauge(turn, hero, key, given._replace(adding=given.adding or new))

    return Field(key, write, POOLS[key])


FIELDS = (
    *d20.FIELDS,
    *weapons.FIELDS,
    d20.counter(d20.LEVEL, d20.LEVEL_SPELLINGS, 1, d20.TOP_LEVEL),
    d20.defence_field(DEF, "défense defence"),
    fields.value(HIT_DIE.key, read_die, "hd dé-de-vie hit-die"),
    *map(_pool, (PR, PC, MANA)),
    fields.gauge(CAPACITY, POOLS[CAPACITY], capped=False),
    fields.whole("armour", "armor armure", low=0, high=50),
    fields.whole("shield", "bouclier", low=0, high=50),
    fields.value(CASTING, d20.read_ability, "magie"),
    Field("path", _path, "voie", family=True, introduces="skill"),
)


def complete(turn: Turn, hero: Character) -> None:
    """A player character has the capacity points that their ranks have not used."""
    HIT_DIE.complete(turn, hero)
    if hero.npc:
        return
    changes.set_gauge(turn, hero, d20.LEVEL, d20.level_of(hero))
    if CAPACITY not in hero.gauges:
        used = sum(sum(RANK_COSTS[:rank]) for rank in hero.skills.values())
        changes.set_gauge(turn, hero, CAPACITY, max(0, POINTS_A_LEVEL * d20.level_of(hero) - used))


def derive(turn: Turn, hero: Character) -> None:
    HIT_DIE.derive_maximum(turn, hero)
    d20.derive_defence(turn, hero, DEF, hero.number("armour") + hero.number("shield"), rules.DEFENCE)
    if not hero.npc:
        changes.derive_maximum(turn, hero, PR, RECOVERY_POINTS, rules.RECOVERY)
        luck = max(0, BASE_LUCK + d20.modifier(hero.attributes[d20.CHA]))
        changes.derive_maximum(turn, hero, PC, luck, rules.LUCK)
