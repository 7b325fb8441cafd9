"""Vitality, the four states of health, and what a blow to each zone leaves."""

from collections.abc import Sequence

from campaign.commands import actions
from campaign.engine.turn import Turn
from campaign.mechanics.conditions import gain_condition, keep_condition, lose_condition
from campaign.sheet import changes
from campaign.systems.flags import rules
from campaign.systems.flags.narrativium import dodges_death
from campaign.systems.flags.sheet import EN, VIT, VO, ZONES, read_zones
from events.base import Event
from events.values import Health, Timer
from projections.state import Character

HEALTHY = 5
"""The least VIT of someone in good health."""
STILL_WOUNDED = "still_wounded"
"""A memo: first aid gave the point that would have ended the wound."""
TREATMENTS = ("had_first_aid", "had_medicine")
"""Memos: each has succeeded since VIT was last lost."""
TROLL_ASLEEP = "troll_asleep"
_TROLL_HEAT = 40
_MARK_OF = dict(
    zip(ZONES, ("hit:legs", "hit:legs", "hit:arms", "hit:arms", "hit:torso", "hit:head"), strict=True)
)
_MARKS = frozenset(_MARK_OF.values())


def healthy_from(hero: Character) -> int:
    """Someone whose maximum is under 5 is well when they have all of it."""
    return min(HEALTHY, hero.maximum(VIT))


def state_of(hero: Character) -> Health:
    vit = hero.points(VIT)
    if vit < 0:
        return "dying"
    low = vit < HEALTHY and vit < healthy_from(hero)
    return "wounded" if low or STILL_WOUNDED in hero.memos else "healthy"


def is_dying(turn: Turn, hero: Character, timer: Timer) -> bool:
    """No single blow kills, so only the dying can die of a loss of VIT."""
    return hero.points(VIT) < 0


def _allow_treatment(turn: Turn, hero: Character) -> None:
    for memo in TREATMENTS:
        if memo in hero.memos:
            changes.set_memo(turn, hero, memo, None)


def lose_vit(
    turn: Turn, hero: Character, amount: int, of: str, because: Event | None, zones: Sequence[str] = ()
) -> None:
    fatal = hero.points(VIT) < 0
    if amount <= 0 or (fatal and dodges_death(turn, hero, because)):
        return
    loss = changes.damage(
        turn, hero, VIT, amount, detail=zones[0] if len(zones) == 1 else "", because=because
    )
    assert loss
    with turn.following(loss):
        _allow_treatment(turn, hero)
        if fatal:
            changes.kill(turn, hero, of, rule=rules.VITALITY)
        elif zones and state_of(hero) != "healthy":
            gain_condition(turn, hero, _MARK_OF[zones[0]], rule=rules.ZONES)


def reconcile(turn: Turn, hero: Character) -> None:
    changes.derive_maximum(turn, hero, VIT, 10 + hero.attributes[EN] + hero.attributes[VO], rules.VITALITY)
    if STILL_WOUNDED in hero.memos and hero.points(VIT) != healthy_from(hero):
        changes.set_memo(turn, hero, STILL_WOUNDED, None)
    if hero.memos and not hero.memos.keys().isdisjoint(TREATMENTS) and hero.points(VIT) >= hero.maximum(VIT):
        _allow_treatment(turn, hero)
    health = state_of(hero)
    if health != hero.health:
        changes.set_health(turn, hero, health, rule=rules.VITALITY)
    if health == "healthy" and not _MARKS.isdisjoint(hero.conditions):
        for mark in [name for name in hero.conditions if name in _MARKS]:
            lose_condition(turn, hero, mark, rule=rules.ZONES)
    if "troll" in hero.values or TROLL_ASLEEP in hero.conditions:
        too_hot = "troll" in hero.values and hero.number("temperature") > _TROLL_HEAT
        keep_condition(turn, hero, TROLL_ASLEEP, too_hot, rules.TROLLS)


def put_in_state(turn: Turn, hero: Character, health: Health) -> None:
    """Move VIT to the nearest value that gives this state."""
    vit, well = hero.points(VIT), healthy_from(hero)
    nearest = {"healthy": max(vit, well), "wounded": max(0, min(vit, well - 1)), "dying": min(vit, -1)}
    changes.set_memo(turn, hero, STILL_WOUNDED, None)
    changes.set_gauge(turn, hero, VIT, nearest[health])


class Hurt(actions.Hurt, frozen=True):
    zone: str | None = None

    def apply(self, turn: Turn, hero: Character) -> None:
        zones = read_zones(self.zone) if self.zone else ()
        amount, roll = self.rolled(turn, hero, "damage")
        lose_vit(turn, hero, amount, "wounds", roll, zones)


class Heal(actions.Heal, frozen=True):
    def apply(self, turn: Turn, hero: Character) -> None:
        amount, roll = self.rolled(turn, hero, "healing")
        changes.heal(turn, hero, VIT, amount, because=roll)
        if amount:
            changes.set_memo(turn, hero, STILL_WOUNDED, None)
