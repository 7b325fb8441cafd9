"""The part of a sheet that is the same in every d20 game."""

from campaign.engine.hooks import Attribute, Field, Given
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.words import choose, number, spellings
from campaign.sheet import changes, fields
from campaign.sheet.fields import means_nothing
from events.values import Modifier
from projections.state import Character

FOR, DEX, CON, INT, SAG, CHA = "for", "dex", "con", "int", "sag", "cha"
PV, LEVEL, ATTACK = "pv", "niveau", "attack"
UNCONSCIOUS = "unconscious"
TOP_LEVEL = 20

ABILITIES = {
    FOR: "for force str strength",
    DEX: "dex dextérité dexterity",
    CON: "con constitution",
    INT: "int intelligence",
    SAG: "sag sagesse wis wisdom",
    CHA: "cha charisme charisma",
}
ATTRIBUTES = tuple(
    Attribute(key, others, 10, low=0, high=50, has_modifier=True) for key, others in ABILITIES.items()
)
LEVEL_SPELLINGS = "niveau level niv"

WORDS = {
    **{key: key.upper() for key in (*ABILITIES, PV)},
    LEVEL: N_("level"),
    UNCONSCIOUS: N_("unconscious"),
    "hit_die": N_("hit die"),
    "printed": N_("damage as printed"),
    "ranged": N_("ranged"),
    "bare_hands": N_("bare hands"),
    "draw": N_("draw"),
    "wounds": N_("wounds"),
}


def modifier(score: int) -> int:
    return (score - 10) // 2


def ability_modifier(hero: Character, ability: str) -> Modifier:
    return Modifier(ability, modifier(hero.attributes[ability]), hero.is_secret_attribute(ability))


def read_ability(word: str) -> str:
    return choose(word, spellings(ABILITIES), N_("“{word}” is not an ability."))


def one_ability(abilities: tuple[str, ...]) -> str | None:
    if len(set(abilities)) > 1:
        raise Refused(_("A test takes one ability."), _("Name only one, such as DEX."))
    return next(iter(abilities), None)


def level_of(hero: Character) -> int:
    return max(1, hero.points(LEVEL))


def typed_attack(hero: Character) -> Modifier | None:
    """The whole attack bonus, where the sheet gives one as a monster's profile does."""
    if ATTACK not in hero.values:
        return None
    return Modifier(ATTACK, hero.number(ATTACK), hero.is_secret_value(ATTACK))


def counter(key: str, others: str, low: int, high: int) -> Field:
    """A gauge that is a plain number within bounds."""

    def write(turn: Turn, hero: Character, given: Given) -> None:
        changes.set_gauge(turn, hero, key, number(given.text, low, high))

    return Field(key, write, others)


def defence_field(key: str, others: str) -> Field:
    """A typed defence stands until `none` hands it back to its formula."""

    def write(turn: Turn, hero: Character, given: Given) -> None:
        derived = means_nothing(given.text)
        changes.set_memo(turn, hero, f"given:{key}", None if derived else 1)
        if not derived:
            changes.set_gauge(turn, hero, key, number(given.text, 0, 100))

    return Field(key, write, others)


def derive_defence(turn: Turn, hero: Character, key: str, armour: int, rule: Rule) -> None:
    if f"given:{key}" not in hero.memos:
        armour += changes.added(hero, key) if turn.homebrewed else 0
        changes.set_gauge(turn, hero, key, 10 + modifier(hero.attributes[DEX]) + armour, rule=rule)


FIELDS = (
    fields.gauge(PV, "hp points-de-vie"),
    fields.whole(ATTACK, "attaque att", low=-100, high=100),
)
