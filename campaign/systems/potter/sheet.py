"""The keys of a sheet, and the health that follows from it."""

from campaign.engine import house
from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.language.i18n import N_, _
from campaign.language.words import as_number, choose, number, spellings, within, yes_or_no
from campaign.mechanics.conditions import keep_condition
from campaign.sheet import changes, fields
from campaign.systems.potter import air, rules, weapons
from campaign.systems.potter.ailments import POCKMARKED
from campaign.systems.potter.defence import DEFENCES
from campaign.systems.potter.health import BURN, INJURY, SCARRED, inflict, lift, wounds_of
from campaign.systems.potter.stances import STANCE, read_stance
from campaign.systems.potter.traits import LIFE, MAGIC, SKILLS
from events.values import Health
from projections.state import Character

ARMOURS = spellings(
    {
        0: "aucune aucun none",
        1: "cuir fourrure leather fur",
        3: "mailles mail",
        5: "plaques plaques-de-métal métal plate",
    }
)


def _armour(text: str) -> int | None:
    typed = as_number(text)
    if typed is None:
        return choose(text, ARMOURS, N_("“{word}” is not a kind of armour.")) or None
    return within(typed, 0, 1000) or None


def _magic(turn: Turn, hero: Character, given: Given) -> None:
    """The first magic points that someone is given are also their maximum."""
    fields.write_gauge(turn, hero, MAGIC, given._replace(adding=given.adding or not hero.maximum(MAGIC)))


def _wounds(key: str, kind: str, others: str) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        more = number(given.text, 0, 100) - len(wounds_of(hero, kind))
        lift(turn, hero, kind, max(0, -more))
        for _each in range(more):
            inflict(turn, hero, kind)

    return Field(key, write, others)


def _lasting_mark(condition: str, others: str) -> Field:
    def write(turn: Turn, hero: Character, given: Given) -> None:
        keep_condition(turn, hero, condition, yes_or_no(given.text), house.RULING)

    return Field(condition, write, others)


FIELDS = (
    fields.gauge(LIFE, "life pv", low=-1000),
    Field(MAGIC, _magic, "magic pm"),
    fields.value("armour", _armour, "armor armure", from_zero=True),
    fields.switch("shield", "bouclier"),
    fields.value(STANCE, read_stance, "posture"),
    fields.one_of("defence", DEFENCES, "defense"),
    fields.switch("great", "puissant puissante"),
    fields.switch("dragon"),
    Field("weapon", weapons.write_listed, "weapons arme armes"),
    Field("weapon", weapons.write_weapon, "arme", family=True),
    _wounds("wounds", INJURY, "blessures"),
    _wounds("burns", BURN, "brûlures"),
    _lasting_mark(SCARRED, "marqué-à-vie cicatrice"),
    _lasting_mark(POCKMARKED, "visage-marqué"),
)


def complete(turn: Turn, hero: Character) -> None:
    if LIFE not in hero.gauges:
        life = turn.setting(rules.DEFAULT_LIFE)
        changes.derive_maximum(turn, hero, LIFE, life, rules.SHEET)
        if not hero.npc:
            notice = _("The book has no formula for life, so {name} has {life}: see `set WHO vie=12/12`.")
            turn.notices.append(notice.format(name=hero.name, life=life))
    if MAGIC not in hero.gauges:
        changes.set_gauge(turn, hero, MAGIC, 0)


def write_skill(turn: Turn, hero: Character, skill: str, text: str) -> None:
    """A skill of the campaign's own stays on the sheet at 0, so that its name is still known."""
    level = None if fields.means_nothing(text) else number(text, 0, 100)
    changes.set_skill(turn, hero, skill, (level or None) if skill in SKILLS else level)


def as_typed(hero: Character, keys: dict[str, str]) -> dict[str, str]:
    counts = {"wounds": len(wounds_of(hero, INJURY)), "burns": len(wounds_of(hero, BURN))}
    kept = {key: text for key, text in keys.items() if (key, text) != ("health", "wounded")}
    kept |= {key: str(count) for key, count in counts.items() if count}
    if counts["burns"]:
        kept[SCARRED] = "no"  # A burn brings a scar, which the GM may since have taken away.
    return kept | {mark: "yes" for mark in (SCARRED, POCKMARKED) if mark in hero.conditions}


def derive_health(turn: Turn, hero: Character) -> None:
    if hero.points(LIFE) <= 0:
        changes.kill(turn, hero, rule=rules.DEATH)
    elif air.is_dying(hero):
        changes.set_health(turn, hero, "dying", rule=rules.SUFFOCATION)
    else:
        changes.set_health(turn, hero, "wounded" if hero.wounds else "healthy", rule=rules.WOUNDS)


def put_in_state(turn: Turn, hero: Character, health: Health) -> None:
    """Want of air is the only way of dying slowly in this game."""
    if LIFE in hero.gauges:
        changes.set_maximum(turn, hero, LIFE, max(1, hero.maximum(LIFE)))
        changes.set_gauge(turn, hero, LIFE, max(1, hero.points(LIFE)))
    if health == "dying":
        air.choke(turn, hero, air.want_of_air(hero) or air.SUFFOCATION)
        return
    if air.ASPHYXIATED in hero.conditions:
        air.revive(turn, hero)
    if health == "healthy":
        lift(turn, hero, INJURY)
        lift(turn, hero, BURN)
    elif not hero.wounds:
        inflict(turn, hero, INJURY)
