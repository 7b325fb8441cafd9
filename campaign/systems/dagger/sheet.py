"""A Dagger Hack sheet: its gauges, hit dice, and what it says of weapons and kinds of damage."""

import re

from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import choose, find, normalise, number, spellings, within, yes_or_no
from campaign.mechanics.d20 import sheet as d20
from campaign.mechanics.d20 import weapons
from campaign.mechanics.d20.hit_points import HitDie, read_die
from campaign.sheet import changes, fields
from campaign.systems.dagger import rules
from events.base import TABLE
from projections.state import Character

TEMP, CA, DV, XP, RATING = "temp", "ca", "dv", "xp", "fp"
IMPULSION, FRICTION, INSPIRATION, EXHAUSTION = "impulsion", "friction", "inspiration", "epuisement"
HIT_DIE = HitDie("die", rules.HIT_DIE, rules.LEVELS)
DEADLY_EXHAUSTION, TOP_RATING = 6, 30
FINESSE = "finesse"
RESISTANT, VULNERABLE, IMMUNE = "resist", "vulnerable", "immune"
ALL, FIRE, BLUDGEONING = "all", "fire", "bludgeoning"

POOLS = {
    IMPULSION: "impulsion",
    FRICTION: "friction",
    INSPIRATION: "inspiration",
    TEMP: "temp",
    DV: "dv hd hit-dice dés-de-vie",
    EXHAUSTION: "épuisement exhaustion",
    d20.LEVEL: d20.LEVEL_SPELLINGS,
}
_DAMAGE_TYPES = spellings(
    {
        ALL: "all tout tous",
        "acid": "acid acide",
        BLUDGEONING: "bludgeoning contondant contondants",
        "cold": "cold froid",
        FIRE: "fire feu",
        "force": "force",
        "lightning": "lightning foudre",
        "necrotic": "necrotic nécrotique nécrotiques",
        "piercing": "piercing perforant perforants",
        "poison": "poison",
        "psychic": "psychic psychique psychiques",
        "radiant": "radiant radiants",
        "slashing": "slashing tranchant tranchants",
        "thunder": "thunder tonnerre",
    }
)
_HIT_DICE = re.compile(r"(?:(?:([0-9]{1,4})/)?([0-9]{1,4}))?(d[0-9]+)?")
_USUAL_DICE = (4, 6, 8, 10, 12, 20)
_FRACTIONS = {"1/8": "1/8", "0.125": "1/8", "1/4": "1/4", "0.25": "1/4", "1/2": "1/2", "0.5": "1/2"}


def read_damage_type(word: str) -> str:
    return choose(word, _DAMAGE_TYPES, N_("“{word}” is not a type of damage."))


def labelled_type(label: str) -> str:
    """The type in `1d8 [fire]`. A label may also be a mere remark."""
    return _DAMAGE_TYPES.get(find(label, _DAMAGE_TYPES) or "", "")


def flag_of(text: str) -> str | None:
    return None if fields.means_nothing(text) or not yes_or_no(text) else "yes"


def _hit_dice(turn: Turn, hero: Character, given: Given) -> None:
    """`3/5d10`, `5d10`, `3/5` or `d10`.

    A bare number is the dice left in `set`, if it can be; then the die, if there is such a die; then how many.
    """
    found = _HIT_DICE.fullmatch(given.text.lower().replace(" ", ""))
    left, total, die = found.groups("") if found else ("", "", "")
    if total and not left and not die:
        if not given.adding and int(total) <= hero.maximum(DV):
            changes.set_gauge(turn, hero, DV, int(total))
            return
        if int(total) in _USUAL_DICE:
            total, die = "", total
    if not (total or die):
        raise Unreadable(
            _("“{text}” cannot be read as hit dice.").format(text=given.text[:40]),
            _("Write d10 for the die, or 3/5d10 for 3 left of 5."),
        )
    if die:
        changes.set_value(turn, hero, HIT_DIE.key, read_die(die))
    # `1d10` is how many people write the die, so it leaves the number to the level.
    if total and (left or not die or int(total) != 1):
        remaining = within(int(left or total), 0, int(total))
        fields.write_gauge(turn, hero, DV, given._replace(text=f"{remaining}/{total}"))


def _rating(text: str) -> int | str | None:
    if fields.means_nothing(text):
        return None
    return _FRACTIONS.get(text.replace(",", ".")) or number(text, 0, TOP_RATING)


def _inspiration(turn: Turn, hero: Character, given: Given) -> None:
    changes.set_gauge(turn, hero, INSPIRATION, int(yes_or_no(given.text)))


def _friction(turn: Turn, hero: Character, given: Given) -> None:
    if hero.id != TABLE:
        raise Unreadable(_("Friction is the GM's."), _("Name `table`, as in `set table friction=2`."))
    changes.set_gauge(turn, hero, FRICTION, number(given.text, 0))


def _save(turn: Turn, hero: Character, given: Given) -> None:
    changes.set_value(turn, hero, f"save:{d20.read_ability(given.name)}", flag_of(given.text))


def _against_damage(family: str, others: str) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        changes.set_value(turn, hero, f"{family}:{read_damage_type(given.name)}", flag_of(given.text))

    return Field(family, write, others, family=True)


def _weapon_ability(text: str) -> str:
    return FINESSE if normalise(text) == FINESSE else d20.read_ability(text)


FIELDS = (
    *d20.FIELDS,
    *weapons.FIELDS,
    d20.counter(d20.LEVEL, d20.LEVEL_SPELLINGS, 1, TOP_RATING),
    d20.counter(EXHAUSTION, POOLS[EXHAUSTION], 0, DEADLY_EXHAUSTION),
    d20.counter(TEMP, "", 0, 10**6),
    d20.counter(IMPULSION, "", 0, 10**6),
    d20.defence_field(CA, "ac"),
    Field(DV, _hit_dice, POOLS[DV]),
    fields.value(HIT_DIE.key, read_die, "dé"),
    fields.value(RATING, _rating, "cr"),
    Field(INSPIRATION, _inspiration),
    Field(FRICTION, _friction),
    Field("save", _save, "js sauvegarde", family=True),
    fields.family("uses", _weapon_ability, "carac"),
    _against_damage(RESISTANT, "resistance resistant"),
    _against_damage(VULNERABLE, "vulnerability vulnérabilité"),
    _against_damage(IMMUNE, "immunity immunité"),
)


def complete(turn: Turn, hero: Character) -> None:
    HIT_DIE.complete(turn, hero)
    if not hero.npc:
        for pool in (TEMP, IMPULSION, INSPIRATION, EXHAUSTION):
            changes.set_gauge(turn, hero, pool, hero.points(pool))


def derive(turn: Turn, hero: Character) -> None:
    HIT_DIE.derive_maximum(turn, hero)
    d20.derive_defence(turn, hero, CA, 0, rules.ARMOUR_CLASS)
    if not hero.npc:
        changes.derive_maximum(turn, hero, DV, d20.level_of(hero), rules.LEVELS)
