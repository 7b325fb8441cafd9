"""From a level of damage to its harm (chapter 7): the dodge, the soaking roll, and what each result does."""

from campaign.engine.turn import Turn
from campaign.language.words import within
from campaign.mechanics.agenda import is_able
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.mechanics.fights import is_surprised
from campaign.mechanics.reconcile import reconcile
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.rolls import Cast, roll
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.attributes import CONCENTRATION, CONSTITUTION, REACTION, WILL
from campaign.systems.arpeges.character.levels import DAZED_FROM, Level
from campaign.systems.arpeges.character.sheet import CONCENTRATING, DAZED, DODGING
from campaign.systems.arpeges.fighting.ballistics import dodge_bonus
from campaign.systems.arpeges.harm import damage, wounds
from campaign.systems.arpeges.harm.damage import DamageClass, Harm
from campaign.systems.arpeges.harm.health import suffer
from events.values import Modifier
from projections.state import Character

KEEP_CONCENTRATION = -3


def resistance(hero: Character, *, mental: bool = False) -> Level:
    if mental:
        return levels.with_race(hero, WILL).plus(levels.pain(hero))
    armour = Modifier("armour", hero.number("armour"), hero.is_secret_value("armour"))
    return levels.with_race(hero, CONSTITUTION).plus(levels.pain(hero), armour)


def soak(
    turn: Turn,
    hero: Character,
    level: int,
    damage_class: DamageClass,
    *,
    dodge: int | None = None,
    mental: bool = False,
    spend: tuple[str, ...] = (),
) -> None:
    """`dodge` is the difficulty that the target chose for it."""
    dodged = 0 if dodge is None else _dodge(turn, hero, within(abs(dodge), 0, 100))
    total = resistance(hero, mental=mental).plus(damage=-level, dodge=dodged)
    cast = Cast(turn, hero, "soak", total, spend=spend, test=False)
    harm = damage_class.harm(cast.margin)
    made = cast.close(rules.MENTAL if mental else rules.SOAKING, harm is Harm.ENCAISSE, grade=harm.value)
    with turn.following(made):
        take(turn, hero, Harm(made.grade), mental=mental)
    reconcile(turn)


def _dodge(turn: Turn, hero: Character, stake: int) -> int:
    if not (turn.force or (is_able(turn, hero) and not is_surprised(turn.state, hero))):
        turn.tell(hero, "no_dodge", rules.DODGE)
        return 0
    level = levels.for_action(turn, hero, REACTION, DODGING if DODGING in hero.skills else None)
    made = roll(turn, hero, "dodge", level.plus(difficulty=-stake), rules.DODGE)
    return dodge_bonus(stake, success=bool(made.success), penalty=turn.setting(rules.DODGE_PENALTY))


def take(turn: Turn, hero: Character, harm: Harm, *, mental: bool = False) -> None:
    if harm is Harm.SONNE:
        _daze(turn, hero)
    elif harm is Harm.ERAFLURE:
        suffer(turn, hero, damage.PAIN[harm])
    elif harm is Harm.ENCAISSE:
        return
    elif mental:
        wounds.inflict_mental(turn, hero, harm)
    elif harm is Harm.FATAL:
        changes.kill(turn, hero, "wounds")
    elif wounds.advanced(turn):
        wounds.inflict(turn, hero, harm)
    else:
        suffer(turn, hero, damage.PAIN[harm], damage.MORTALITY[harm])


def _daze(turn: Turn, hero: Character) -> None:
    """The penalty is for the next round. Outside a fight, that is whatever comes next."""
    length = turn.setting(rules.ROUND)
    wait = length if turn.state.fight else 0
    if DAZED not in hero.conditions:
        changes.set_memo(turn, hero, DAZED_FROM, turn.now + wait)
    gain_condition(turn, hero, DAZED, lasting=wait + length)
    if CONCENTRATING in hero.conditions:
        level = levels.with_race(hero, CONCENTRATION).plus(levels.pain(hero), difficulty=KEEP_CONCENTRATION)
        test = roll(turn, hero, "concentration", level, rules.SOAKING)
        if not test.success:
            lose_condition(turn, hero, CONCENTRATING, because=test)
