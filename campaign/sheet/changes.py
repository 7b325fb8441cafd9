"""Changes to a sheet. Each records its event only if something changes, or becomes known to the players."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.engine.rules import Rule
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.sheet.pools import MONEY
from events import character as about
from events.base import Event, Fact
from events.values import Health
from projections.state import Character

MAXIMUM = ".max"


def damage(
    turn: Turn,
    hero: Character,
    gauge: str,
    amount: int,
    *,
    floor: int | None = None,
    detail: str = "",
    because: Event | None = None,
    rule: Rule | None = None,
) -> about.DamageTaken | None:
    """Lower a gauge. Damage never heals."""
    if amount <= 0:
        return None
    old = hero.points(gauge)
    new = old - amount if floor is None else max(min(old, floor), old - amount)
    return turn.record(about.DamageTaken(hero.id, gauge, old, new, detail), because=because, rule=rule)


def heal(
    turn: Turn,
    hero: Character,
    gauge: str,
    amount: int,
    *,
    because: Event | None = None,
    rule: Rule | None = None,
) -> about.Healed | None:
    """Raise a gauge. Healing never passes the maximum."""
    old = hero.points(gauge)
    new = min(old + amount, hero.maximum(gauge))
    return (
        turn.record(about.Healed(hero.id, gauge, old, new), because=because, rule=rule) if new > old else None
    )


def spend(
    turn: Turn,
    hero: Character,
    pool: str,
    amount: int = 1,
    *,
    use: str = "",
    because: Event | None = None,
    rule: Rule | None = None,
) -> about.PointsSpent:
    old = hero.points(pool)
    if old < amount and not turn.force:
        label, show = turn.system.label, coins_of(turn.state).show if pool == MONEY else str
        cause = _("{name} has {left} {pool}, and this takes {amount}.")
        if pool == MONEY and coins_of(turn.state):
            cause = _("{name} has {left}, and this takes {amount}.")
        raise Refused(
            cause.format(name=label(hero.name), left=show(old), pool=label(pool), amount=show(amount)),
            _("Give more with `award`, or pass over the rule with --force and a --reason."),
        )
    return turn.record(about.PointsSpent(hero.id, pool, old, old - amount, use), because=because, rule=rule)


def gain(
    turn: Turn,
    hero: Character,
    pool: str,
    amount: int,
    *,
    detail: str = "",
    because: Event | None = None,
    rule: Rule | None = None,
) -> about.PointsGained | None:
    """Add points, up to the pool's maximum if it has one."""
    old = hero.points(pool)
    cap = hero.gauges[pool].max if pool in hero.gauges else None
    new = old + amount if cap is None else min(old + amount, cap)
    if new <= old:
        return None
    return turn.record(about.PointsGained(hero.id, pool, old, new, detail), because=because, rule=rule)


@contextmanager
def disclosing(turn: Turn) -> Iterator[None]:
    """What the block writes in the open becomes known to the players, even if it was already so in secret."""
    outer, turn.disclosing = turn.disclosing, turn.typed_since(2) and not turn.hidden
    try:
        yield
    finally:
        turn.disclosing = outer


def felt_gauges(system: System) -> frozenset[str]:
    """Those of which a character always knows the true figure."""
    return frozenset({MONEY, system.life, *system.health_gauges})


def _discloses_gauge(turn: Turn, hero: Character, gauge: str) -> bool:
    return turn.disclosing and hero.is_secret_gauge(gauge) and gauge not in felt_gauges(turn.system)


def set_gauge(turn: Turn, hero: Character, gauge: str, value: int, *, rule: Rule | None = None) -> None:
    if gauge not in hero.gauges or hero.points(gauge) != value or _discloses_gauge(turn, hero, gauge):
        turn.record(about.GaugeSet(hero.id, gauge, hero.points(gauge), value), rule=rule)


def set_maximum(
    turn: Turn, hero: Character, gauge: str, maximum: int | None, *, rule: Rule | None = None
) -> None:
    old = hero.gauges[gauge].max if gauge in hero.gauges else None
    if old != maximum or _discloses_gauge(turn, hero, gauge):
        turn.record(about.MaximumSet(hero.id, gauge, old, maximum), rule=rule)


def added(hero: Character, name: str) -> int:
    """What conditions add to a value that a formula derives. A maximum is named with `MAXIMUM`."""
    return hero.memo(f"added:{name}")


def add_to(turn: Turn, hero: Character, name: str, amount: int) -> None:
    set_memo(turn, hero, f"added:{name}", added(hero, name) + amount or None)


def derive_maximum(turn: Turn, hero: Character, gauge: str, maximum: int, rule: Rule) -> None:
    """Follow a formula, unless the GM typed a maximum. A gauge that was full, or absent, is full."""
    old = hero.gauges.get(gauge)
    if turn.homebrewed:
        maximum += added(hero, gauge + MAXIMUM)
    if (old and old.max == maximum) or f"given:{gauge}" in hero.memos:
        return
    value = maximum if old is None or old.value == old.max else min(old.value, maximum)
    set_maximum(turn, hero, gauge, maximum, rule=rule)
    set_gauge(turn, hero, gauge, value, rule=rule)


def set_attribute(turn: Turn, hero: Character, name: str, value: int, *, rule: Rule | None = None) -> None:
    if hero.attributes.get(name) != value or (turn.disclosing and hero.is_secret_attribute(name)):
        turn.record(about.AttributeSet(hero.id, name, hero.attributes.get(name), value), rule=rule)


def set_skill(turn: Turn, hero: Character, name: str, level: int | None, *, rule: Rule | None = None) -> None:
    if hero.skills.get(name) != level or (turn.disclosing and hero.is_secret_skill(name)):
        turn.record(about.SkillSet(hero.id, name, hero.skills.get(name), level), rule=rule)


def raise_skill(
    turn: Turn,
    hero: Character,
    name: str,
    level: int,
    *,
    because: Event | None = None,
    rule: Rule | None = None,
) -> about.SkillRaised:
    return turn.record(
        about.SkillRaised(hero.id, name, hero.skills.get(name), level), because=because, rule=rule
    )


def mark_skill(
    turn: Turn, hero: Character, skill: str, *, because: Event | None, rule: Rule
) -> about.SkillMarked | None:
    """A mark that was earned in secret is earned again in the open, for the players to learn of it."""
    if skill in hero.marks and (turn.hidden or not hero.is_secret_mark(skill)):
        return None
    return turn.record(about.SkillMarked(hero.id, skill), because=because, rule=rule)


def set_value(
    turn: Turn, hero: Character, name: str, value: Fact | None, *, rule: Rule | None = None
) -> None:
    """None takes the value off the sheet."""
    if hero.values.get(name) != value or (turn.disclosing and hero.is_secret_value(name)):
        turn.record(about.ValueSet(hero.id, name, hero.values.get(name), value), rule=rule)


def set_memo(turn: Turn, hero: Character, name: str, value: Fact | None) -> None:
    if hero.memos.get(name) != value:
        turn.record(about.MemoSet(hero.id, name, hero.memos.get(name), value))


def set_health(turn: Turn, hero: Character, health: Health, *, rule: Rule | None = None) -> None:
    """Any state but death, for which there is `kill`. It also brings the dead back."""
    if hero.health != health:
        turn.record(about.HealthChanged(hero.id, hero.health, health), rule=rule)


def kill(
    turn: Turn, hero: Character, of: str = "", *, because: Event | None = None, rule: Rule | None = None
) -> None:
    """`of` is a word for the cause, which forecasts count."""
    if hero.alive:
        turn.record(about.Died(hero.id, of), because=because, rule=rule)
