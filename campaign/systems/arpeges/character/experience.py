"""A character's skills and px (chapter 3). A subject is a skill's name, or an Attribute's key."""

from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.character import skills
from campaign.systems.arpeges.character.sheet import PX
from campaign.systems.arpeges.character.skills import Progress
from events.base import Event
from events.character import AttributeSet, PointsGained
from projections.state import Character


def own_field(hero: Character, skill: str) -> int:
    """On a sheet that gives the skill's cost."""
    return sum(hero.number(f"{part}:{skill}") for part in ("cost", "access", "trade"))


def field_of(turn: Turn, hero: Character, skill: str) -> int:
    """A skill has one field for everybody, so any sheet that gives its cost tells it."""
    for sheet in (hero, *turn.state.characters.values()):
        if f"cost:{skill}" in sheet.values:
            return own_field(sheet, skill)
    return turn.setting(rules.FIELD)


def cost_at(hero: Character, skill: str, field: int) -> int:
    return skills.cost_of(field, hero.number(f"access:{skill}"), hero.number(f"trade:{skill}"))


def level_of(turn: Turn, hero: Character, subject: str) -> int:
    known = hero.attributes.get(subject, hero.skills.get(subject))
    if known is not None:
        return known
    familiarity = hero.number(f"familiarity:{subject}", turn.setting(rules.FAMILIARITY))
    return skills.default_level(field_of(turn, hero, subject), familiarity)


def progress_of(turn: Turn, hero: Character, subject: str) -> Progress:
    if subject in hero.attributes:
        cost = turn.setting(rules.ATTRIBUTE_PRICE)
    else:
        cost = cost_at(hero, subject, field_of(turn, hero, subject))
    return Progress(level_of(turn, hero, subject), cost, hero.points(PX + subject))


def write(turn: Turn, hero: Character, skill: str, progress: Progress) -> None:
    changes.set_skill(turn, hero, skill, progress.level)
    changes.set_value(turn, hero, f"cost:{skill}", progress.cost)
    if progress.px != hero.points(PX + skill):
        changes.set_gauge(turn, hero, PX + skill, progress.px)


def fix_costs(turn: Turn, hero: Character) -> None:
    """Write down each cost that is only assumed, so that it no longer depends on other sheets."""
    for skill in hero.skills:
        if f"cost:{skill}" not in hero.values:
            changes.set_value(
                turn, hero, f"cost:{skill}", progress_of(turn, hero, skill).cost, rule=rules.COST
            )


def gain_px(
    turn: Turn,
    hero: Character,
    subject: str,
    px: int,
    *,
    because: Event | None = None,
    rule: Rule = rules.EXPERIENCE,
) -> None:
    if px:
        old = hero.points(PX + subject)
        turn.record(PointsGained(hero.id, PX + subject, old, old + px), because=because, rule=rule)


def buy_levels(turn: Turn, hero: Character) -> None:
    """Each px gauge has the price of the next level for its maximum, and is spent on reaching it."""
    for gauge in [name for name in hero.gauges if name.startswith(PX)]:
        subject = gauge.removeprefix(PX)
        before = progress_of(turn, hero, subject)
        after = before.gaining(0) if before.px >= before.price else before
        if after is not before:
            paid = changes.spend(turn, hero, gauge, before.px - after.px, use="level", rule=rules.EXPERIENCE)
            if subject in hero.attributes:
                turn.record(AttributeSet(hero.id, subject, before.level, after.level), because=paid)
            else:
                changes.raise_skill(turn, hero, subject, after.level, because=paid)
        changes.set_maximum(turn, hero, gauge, after.price, rule=rules.EXPERIENCE)
