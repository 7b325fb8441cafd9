"""Playing out declared attacks (chapters 15 and 16): shots first, then blows, the fastest first."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.mechanics.agenda import is_able
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.rolls import Cast
from campaign.systems.arpeges.fighting import arms, intents
from campaign.systems.arpeges.fighting.factors import simultaneous
from campaign.systems.arpeges.fighting.intents import Intent
from campaign.systems.arpeges.harm.damage import DamageClass
from campaign.systems.arpeges.harm.soaking import soak
from events.base import Event
from projections.state import Character


class _Blow(NamedTuple):
    hero: Character
    intent: Intent
    speed: int

    def comes_before(self, later: "_Blow") -> bool:
        return bool(self.intent.shot) != bool(later.intent.shot) or not simultaneous(self.speed, later.speed)


class _Hit(NamedTuple):
    blow: _Blow
    target: Character
    damage: int
    damage_class: DamageClass
    told: Event


def resolve(turn: Turn, attackers: Iterable[tuple[Character, Intent]]) -> None:
    """A hit is soaked only once every blow that is simultaneous with it has been struck."""
    blows = [_Blow(hero, intent, intents.speed(turn, hero, intent)) for hero, intent in attackers]
    blows.sort(key=lambda blow: (blow.intent.shot is None, -blow.speed))
    hits: list[_Hit] = []
    for blow, previous in zip(blows, (None, *blows), strict=False):
        while hits and hits[0].blow.comes_before(blow):
            _land(turn, hits.pop(0))
        intents.remember(turn, blow.hero, replace(blow.intent, done=True))
        if not (is_able(turn, blow.hero) or (turn.force and len(blows) == 1)):
            turn.tell(blow.hero, "too_late", rules.INTENT)
            continue
        if previous and not previous.comes_before(blow):
            turn.tell(blow.hero, "strikes_too", rules.INTENT, speed=blow.speed, other=previous.hero.id)
        elif len(blows) > 1:
            turn.tell(blow.hero, "strikes", rules.INTENT, speed=blow.speed)
        for place, who in enumerate(blow.intent.targets):
            target = turn.state.characters[who]
            if target.present and (hit := _swing(turn, blow, target, first=not place)):
                hits.append(hit)
    for hit in hits:
        _land(turn, hit)


def _against(turn: Turn, intent: Intent, target: Character) -> dict[str, int]:
    """What the target sets against the attack."""
    if shot := intent.shot:
        return {"size": target.number("size") if shot.size is None else shot.size, "distance": -shot.distance}
    return {"defence": -intents.defence(turn, target, intent.guard)}


def _swing(turn: Turn, blow: _Blow, target: Character, *, first: bool) -> _Hit | None:
    hero, intent = blow.hero, blow.intent
    level, damage = intents.offence(turn, hero, intent)
    level = level.plus(**_against(turn, intent, target))
    aids, spend = (intent.aids, intent.spend) if first else (intent.aids.without_points(), ())
    roll = Cast(turn, hero, "attack", level, aids=aids, spend=spend).close(
        rules.AIMED if intent.shot else rules.MELEE
    )
    with turn.following(roll):
        if not roll.success:
            turn.tell(hero, "missed", target=target.id)
            return None
        weapon = intents.weapon_of(hero, intent)
        ammunition = arms.projectile(hero, intent.shot.ammunition if intent.shot else None)
        damage += bonuses.more_damage(turn, hero)
        told = turn.tell(hero, "hits", target=target.id, weapon=weapon.name, damage=damage)
    return _Hit(blow, target, damage, arms.class_of(weapon, ammunition), told)


def _land(turn: Turn, hit: _Hit) -> None:
    shot = hit.blow.intent.shot
    if hit.target.alive:
        with turn.following(hit.told):
            soak(turn, hit.target, hit.damage, hit.damage_class, dodge=shot.dodge if shot else None)
