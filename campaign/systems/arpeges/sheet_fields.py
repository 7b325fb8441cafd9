"""The keys that `add` and `set` take."""

from collections import Counter
from collections.abc import Callable

from campaign.errors import Refused
from campaign.i18n import N_, _
from campaign.mechanics import changes, fields
from campaign.mechanics.fields import Field, Given, Write, means_nothing
from campaign.names import clean_name
from campaign.systems.arpeges import arms, experience, rules, wounds
from campaign.systems.arpeges.attributes import ATTRIBUTE_WORDS, NAMES, read_pair
from campaign.systems.arpeges.care import MOST_POINTS, read_harm
from campaign.systems.arpeges.factors import MOST_FINESSE
from campaign.systems.arpeges.learning import name_skill, read_access, read_field
from campaign.systems.arpeges.points import MOST_PX
from campaign.systems.arpeges.sheet import MADNESS, MORTALITY, MOTIVATIONS, PAIN, POINTS, PX, worsen
from campaign.systems.arpeges.tools import read_subject, read_tool
from campaign.systems.arpeges.weapons import read_weapon
from campaign.systems.arpeges.wound_table import RANKS
from campaign.turn import Turn
from campaign.words import choose, find, number, spellings
from events.base import Fact
from projections.state import Character

ATTRIBUTES = tuple(fields.Attribute(attribute.value, names, 0) for attribute, names in NAMES.items())
_STYLES = spellings({"ff": "ff finesse", "fd": "fd dommages damage", "fr": "fr rapidité speed"})


def _small(text: str) -> int:
    return number(text, -100, 100)


def write_skill(turn: Turn, hero: Character, skill: str, text: str) -> None:
    """Level 0 is a level like any other: it takes `none` to remove a skill."""
    changes.set_skill(turn, hero, name_skill(turn, skill), None if means_nothing(text) else _small(text))


def _named(
    key: str, others: str, name: Callable[[Turn, str], str], read: Callable[[str], Fact | None]
) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        value = None if means_nothing(given.text) else read(given.text)
        changes.set_value(turn, hero, f"{key}:{name(turn, given.name)}", value)

    return Field(key, write, others, family=True)


def _skill(turn: Turn, word: str) -> str:
    return name_skill(turn, read_subject(turn, word))


def _attribute(turn: Turn, word: str) -> str:
    return choose(word, ATTRIBUTE_WORDS, N_("“{word}” is not an Attribute.")).value


def _rank(turn: Turn, word: str) -> str:
    harm, _mental = read_harm(word)
    if harm not in RANKS:
        raise Refused(_("“{word}” is not a wound.").format(word=word), _("Name legere, grave or critique."))
    return harm.value


def _cost(part: str, read: Callable[[str], int]) -> Write:
    """Each part of a cost changes it, and the px follow. A new sheet's px are taken as they are typed."""

    def write(turn: Turn, hero: Character, given: Given) -> None:
        skill = name_skill(turn, given.name) if given.adding else _skill(turn, given.name)
        before, field = experience.progress_of(turn, hero, skill), experience.field_of(turn, hero, skill)
        figure = read(given.text)
        if part in ("access", "trade"):
            changes.set_value(turn, hero, f"{part}:{skill}", figure or None)
        cost = (
            figure
            if part == "cost"
            else experience.cost_at(hero, skill, figure if part == "field" else field)
        )
        changes.set_value(turn, hero, f"cost:{skill}", cost)
        if before.px and not given.adding:
            changes.set_gauge(turn, hero, PX + skill, before.at_cost(cost).px, rule=rules.COST)

    return write


def _px(turn: Turn, hero: Character, given: Given) -> None:
    changes.set_gauge(turn, hero, PX + read_subject(turn, given.name), number(given.text, 0, MOST_PX))


def _points(gauge: str) -> Write:
    return lambda turn, hero, given: changes.set_gauge(turn, hero, gauge, number(given.text, 0, MOST_POINTS))


def _style(turn: Turn, hero: Character, given: Given) -> None:
    factor = choose(given.name, _STYLES, N_("“{word}” is not a factor."))
    value = 0 if means_nothing(given.text) else number(given.text, 0, MOST_FINESSE if factor == "ff" else 100)
    changes.set_value(turn, hero, f"style:{factor}", value or None)


def _described(family: str, read: Callable[[Turn, str, str], str]) -> Write:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        name = find(given.name, hero.family(family)) or clean_name(given.name)
        gone = bool(given.text) and means_nothing(given.text)
        changes.set_value(turn, hero, f"{family}:{name}", None if gone else read(turn, name, given.text))

    return write


def _weapon(turn: Turn, name: str, line: str) -> str:
    return str(read_weapon(name, line))


def _offhand(turn: Turn, hero: Character, given: Given) -> None:
    name = None if means_nothing(given.text) else arms.chosen(hero, given.text, bool).name
    changes.set_value(turn, hero, "offhand", name)


def _wounds(turn: Turn, hero: Character, given: Given) -> None:
    """How many wounds of a kind the character already bears. They are stable, and call for no roll."""
    rank, mental = read_harm(given.name)
    _rank(turn, given.name)
    if not (mental or wounds.advanced(turn)):
        raise Refused(
            _("The basic rules count no wounds."), _("Give mortalite=N, or first `rule wounds=advanced`.")
        )
    severity, count = wounds.MENTAL[rank] if mental else rank.value, number(given.text, 0, 100)
    borne = [wound for wound in hero.wounds.values() if wound.severity == severity]
    for wound in borne[count:]:
        wounds.remove(turn, hero, wound)
    for _new in range(count - len(borne)):
        event = wounds.add(turn, hero, severity, "" if mental else wounds.STABLE)
        # On a new sheet, a Mortality that is typed already counts the wounds.
        if mental or not given.adding:
            worsen(
                turn,
                hero,
                MADNESS if mental else MORTALITY,
                wounds.mortality_of([event.wound]),
                because=event,
            )


def as_typed(hero: Character, keys: dict[str, str]) -> dict[str, str]:
    """A stored cost already counts access and trade, so it follows them; and madness counts the mental wounds."""
    borne = Counter(wound.severity for wound in hero.wounds.values())
    last = {key: text for key, text in keys.items() if key.startswith("cost:") or key == MADNESS}
    first = {key: text for key, text in keys.items() if key not in last}
    return first | {f"wound:{severity}": str(count) for severity, count in borne.items()} | last


FIELDS = (
    Field(PAIN, _points(PAIN), "pain"),
    Field(MORTALITY, _points(MORTALITY), "mortality"),
    Field(MADNESS, _points(MADNESS), "madness"),
    Field(POINTS, _points(POINTS)),
    *(fields.gauge(pool, others) for pool, others in MOTIVATIONS.items()),
    fields.whole("armour", "armure armor", low=-100, high=100),
    fields.whole("size", "taille", low=-100, high=100),
    fields.whole("care", "soins", low=-100, high=100),
    Field("offhand", _offhand, "secondaire"),
    Field("cost", _cost("cost", read_field), "coût", family=True),
    Field("field", _cost("field", read_field), "champ", family=True),
    Field("access", _cost("access", read_access), "accessibilité accessibility", family=True),
    Field("trade", _cost("trade", _small), "métier", family=True),
    Field("px", _px, family=True),
    _named("familiarity", "familiarité", name_skill, _small),
    _named("pair", "paire attributs", _skill, lambda text: "+".join(read_pair(text))),
    _named("race", "", _attribute, lambda text: _small(text) or None),
    _named("most", "max", _rank, lambda text: number(text, 0, 100)),
    Field("style", _style, family=True),
    Field("weapon", _described("weapon", _weapon), "arme", family=True),
    Field("projectile", _described("projectile", _weapon), "ammo munition", family=True),
    Field("tool", _described("tool", lambda turn, name, line: read_tool(turn, line)), "outil", family=True),
    Field("wound", _wounds, "blessure", family=True),
)
