"""What follows from a sheet's figures: the floors of pain and Mortality, and the state of health."""

from campaign.engine.turn import Turn
from campaign.mechanics.conditions import lose_condition
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.character.levels import DAZED_FROM
from campaign.systems.arpeges.character.sheet import DAZED, FAINTED, MORTALITY, PAIN
from campaign.systems.arpeges.harm import wounds
from campaign.systems.arpeges.harm.privation import WASTED
from events.character import WoundHealed
from events.values import Health
from projections.state import Character

_RULED_DYING = "ruled_dying"


def reconcile(turn: Turn, hero: Character) -> None:
    if not wounds.advanced(turn):
        # Back under the basic rules, a wound is only the pain and Mortality that it gave.
        for wound in wounds.bodily(hero):
            turn.record(WoundHealed(hero.id, wound), rule=rules.WOUNDS, secret=wound.secret)
    of_wounds = wounds.mortality_of(wounds.bodily(hero))
    mortality = max(hero.points(MORTALITY), of_wounds)
    changes.set_gauge(turn, hero, MORTALITY, mortality, rule=rules.WOUNDS)
    changes.set_gauge(turn, hero, PAIN, max(hero.points(PAIN), mortality), rule=rules.PAIN)
    changes.set_memo(turn, hero, WASTED, min(hero.memo(WASTED), mortality - of_wounds) or None)
    if DAZED not in hero.conditions:
        changes.set_memo(turn, hero, DAZED_FROM, None)
    if not hero.points(PAIN):
        changes.set_memo(turn, hero, _RULED_DYING, None)
    dying = wounds.in_mortal_danger(hero) or _RULED_DYING in hero.memos
    health: Health = "dying" if dying else "wounded" if hero.points(PAIN) else "healthy"
    changes.set_health(turn, hero, health, rule=rules.STABILITY if dying else rules.PAIN)


def put_in_state(turn: Turn, hero: Character, health: Health) -> None:
    changes.set_memo(turn, hero, _RULED_DYING, 1 if health == "dying" else None)
    if health == "healthy":
        for wound in wounds.bodily(hero):
            wounds.remove(turn, hero, wound)
        changes.set_gauge(turn, hero, MORTALITY, 0)
        lose_condition(turn, hero, FAINTED)
    elif health == "wounded":
        wounds.stabilise(turn, hero)
    changes.set_gauge(turn, hero, PAIN, 0 if health == "healthy" else max(1, hero.points(PAIN)))
