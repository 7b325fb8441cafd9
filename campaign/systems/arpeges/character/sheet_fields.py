"""The keys that `add` and `set` take."""

from collections.abc import Callable

from campaign.engine.hooks import Attribute, Field, Given, Write
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.names import clean_name
from campaign.language.words import choose, find, number, spellings, yes_or_no
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.shared_keys import SHARED_FIELDS
from campaign.sheet import changes, fields
from campaign.sheet.adjustments import change_of
from campaign.sheet.fields import means_nothing
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.points import MOST_PX
from campaign.systems.arpeges.actions.tools import read_subject, read_tool
from campaign.systems.arpeges.character import experience, sheet
from campaign.systems.arpeges.character.attributes import NAMES, read_attribute, read_pair
from campaign.systems.arpeges.character.learning import name_skill, read_access, read_field
from campaign.systems.arpeges.character.sheet import MADNESS, MORTALITY, MOTIVATIONS, PAIN, POINTS, PX, worsen
from campaign.systems.arpeges.fighting import arms
from campaign.systems.arpeges.fighting.factors import MOST_FINESSE
from campaign.systems.arpeges.fighting.weapons import read_weapon
from campaign.systems.arpeges.harm import damage, tending, wounds
from campaign.systems.arpeges.harm.care import MOST_POINTS
from campaign.systems.arpeges.harm.damage import read_wound
from campaign.systems.arpeges.harm.recovery import will_rest
from events.base import Fact
from projections.state import Character

ATTRIBUTES = tuple(Attribute(attribute.value, names, 0) for attribute, names in NAMES.items())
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


def _rank(turn: Turn, word: str) -> str:
    return read_wound(word)[0].value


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


def _more_px(turn: Turn, hero: Character, given: Given, sign: int) -> None:
    total = hero.points(PX + read_subject(turn, given.name)) + sign * change_of(turn, hero, given.text)
    _px(turn, hero, given._replace(text=str(total)))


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
    rank, mental = read_wound(given.name)
    if not (mental or wounds.advanced(turn)):
        raise Refused(
            _("The basic rules count no wounds."), _("Give mortalite=N, or first `rule wounds=advanced`.")
        )
    severity, count = wounds.MENTAL[rank] if mental else rank.value, number(given.text, 0, 100)
    borne = wounds.of_severity(hero, severity)
    for wound in borne[count:]:
        wounds.remove(turn, hero, wound)
    for _new in range(count - len(borne)):
        event = wounds.add(turn, hero, severity, "" if mental else wounds.STABLE)
        # On a new sheet, a Mortality or a madness that is typed already counts the wounds.
        if not given.adding:
            worsen(turn, hero, MADNESS if mental else MORTALITY, damage.MORTALITY[rank], because=event)


def _unstable(turn: Turn, hero: Character, given: Given) -> None:
    """How many of the bodily wounds of a rank are unstable."""
    borne = wounds.of_severity(hero, _rank(turn, given.name))
    count = number(given.text, 0, len(borne))
    for place, wound in enumerate(sorted(borne, key=lambda each: each.state != wounds.UNSTABLE)):
        if (place < count) != (wound.state == wounds.UNSTABLE):
            (wounds.unsettle if place < count else wounds.settle)(turn, hero, wound)


def _condition(name: str) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        (gain_condition if yes_or_no(given.text) else lose_condition)(turn, hero, name)

    return Field(name, write, sheet.CONDITIONS[name])


def _missed_watches(turn: Turn, hero: Character, given: Given) -> None:
    if count := number(given.text, 0):
        gain_condition(turn, hero, sheet.NEGLECTED, level=count)
    else:
        lose_condition(turn, hero, sheet.NEGLECTED)


_SHARED_CARER = next(field for field in SHARED_FIELDS if field.key == "carer")


def _carer(turn: Turn, hero: Character, given: Given) -> None:
    _SHARED_CARER.write(turn, hero, given)
    carer = turn.state.characters.get(hero.text("carer"))
    # In a file of sheets, the carer's own may be still to come.
    if carer and carer.attributes:
        tending.advise_on(turn, carer)
        if wounds.bodily(hero) and not will_rest(hero):
            advice = _("Wounds heal only in bed: see `rest {name} --until healed`.")
            turn.notices.append(advice.format(name=hero.name))


_DEPENDENT_FIELDS = (
    Field("offhand", _offhand, "secondaire"),
    Field("cost", _cost("cost", read_field), "coût", family=True),
    Field("field", _cost("field", read_field), "champ", family=True),
    Field("access", _cost("access", read_access), "accessibilité accessibility", family=True),
    Field("trade", _cost("trade", _small), "métier", family=True),
    Field("px", _px, family=True, adjust=_more_px),
    _named("pair", "paire attributs", _skill, lambda text: "+".join(read_pair(text))),
    Field("tool", _described("tool", lambda turn, name, line: read_tool(turn, line)), "outil", family=True),
    Field("unstable", _unstable, "instable", family=True),
)
DEPENDENT = [word for field in _DEPENDENT_FIELDS for word in (field.key, *field.spellings.split())]
"""The keys that speak of a skill, a weapon or a wound which another key brings."""

FIELDS = (
    Field(PAIN, _points(PAIN), "pain"),
    Field(MORTALITY, _points(MORTALITY), "mortality"),
    Field(MADNESS, _points(MADNESS), "madness"),
    Field(POINTS, _points(POINTS)),
    *(fields.gauge(pool, others) for pool, others in MOTIVATIONS.items()),
    fields.whole("armour", "armure armor", low=-100, high=100),
    fields.whole("size", "taille", low=-100, high=100),
    fields.whole("care", "soins", low=-100, high=100),
    *map(_condition, sheet.DISABLING),
    Field(sheet.NEGLECTED, _missed_watches, sheet.CONDITIONS[sheet.NEGLECTED]),
    Field("carer", _carer, _SHARED_CARER.spellings),
    _named("familiarity", "familiarité", name_skill, _small),
    _named("race", "", lambda turn, word: read_attribute(word).value, lambda text: _small(text) or None),
    _named("most", "max", _rank, lambda text: number(text, 0, 100)),
    Field("style", _style, family=True),
    Field("weapon", _described("weapon", _weapon), "arme", family=True),
    Field("projectile", _described("projectile", _weapon), "ammo munition", family=True),
    Field("wound", _wounds, "blessure", family=True),
    *_DEPENDENT_FIELDS,
)
