"""Chapter 12's wounds: receiving one, and how it worsens, is stabilised and heals."""

from collections.abc import Iterable

from msgspec.structs import replace

from campaign.engine.turn import Turn
from campaign.mechanics.conditions import gain_condition
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.character.sheet import INCOHERENT, MADNESS, MORTALITY, ease, worsen
from campaign.systems.arpeges.harm import damage, wound_table
from campaign.systems.arpeges.harm.damage import Harm
from campaign.systems.arpeges.harm.health import suffer
from campaign.systems.arpeges.harm.wound_table import HUMANOID, RANKS, SEVERITIES
from events.character import WoundChanged, WoundHealed, WoundInflicted
from events.values import Wound
from projections.state import Character

STABLE, UNSTABLE = "stable", "unstable"
RELAPSE = "relapse"
RESTED_SINCE = "rested_since"
MENTAL = {Harm.LEGERE: "choc", Harm.GRAVE: "traumatisme", Harm.CRITIQUE: "psychose"}
_OF_MENTAL = {name: rank for rank, name in MENTAL.items()}


def advanced(turn: Turn) -> bool:
    return turn.setting(rules.WOUND_RULES) == rules.ADVANCED


def rank_of(wound: Wound) -> Harm:
    return _OF_MENTAL.get(wound.severity) or Harm(wound.severity)


def bodily(hero: Character) -> list[Wound]:
    return [wound for wound in hero.wounds.values() if wound.severity in RANKS]


def mental(hero: Character) -> list[Wound]:
    return [wound for wound in hero.wounds.values() if wound.severity in _OF_MENTAL]


def of_severity(hero: Character, severity: str) -> list[Wound]:
    return [wound for wound in hero.wounds.values() if wound.severity == severity]


def mortality_of(wounds: Iterable[Wound]) -> int:
    return sum(damage.MORTALITY[rank_of(wound)] for wound in wounds)


def is_unstable(hero: Character) -> bool:
    return any(wound.state == UNSTABLE for wound in hero.wounds.values())


def worst(hero: Character) -> Wound:
    return max(bodily(hero), key=lambda wound: (SEVERITIES.index(rank_of(wound)), wound.state == UNSTABLE))


def lightest(hero: Character) -> Harm:
    return min(map(rank_of, bodily(hero)), key=SEVERITIES.index)


def at_risk(hero: Character) -> Wound:
    """The wound that a failed survival roll affects: the worst, or the one whose healing failed."""
    return next((wound for wound in bodily(hero) if wound.number(RELAPSE)), None) or worst(hero)


def _settles_at(hero: Character, rank: Harm, others: Iterable[Wound]) -> Harm:
    most = {each: hero.number(f"most:{each}", limit) for each, limit in HUMANOID.items()}
    return wound_table.overflow(rank, map(rank_of, others), most)


def worsens_to(hero: Character, wound: Wound) -> Harm:
    others = (each for each in bodily(hero) if each.id != wound.id)
    return _settles_at(hero, wound_table.worse(rank_of(wound)), others)


def in_mortal_danger(hero: Character) -> bool:
    """Whether the next failed survival roll kills."""
    if not is_unstable(hero):
        return False
    wound = at_risk(hero)
    return wound.state == UNSTABLE and worsens_to(hero, wound) is Harm.FATAL


def restart_rest(turn: Turn, hero: Character) -> None:
    changes.set_memo(turn, hero, RESTED_SINCE, None)


def add(turn: Turn, hero: Character, severity: str, state: str) -> WoundInflicted:
    wound = Wound(turn.new_id(hero), severity, state, secret=turn.hidden)
    return turn.record(WoundInflicted(hero.id, wound), rule=rules.WOUNDS if state else rules.MENTAL)


def _change(turn: Turn, hero: Character, old: Wound, new: Wound) -> WoundChanged:
    return turn.record(WoundChanged(hero.id, old, new), secret=old.secret)


def inflict(turn: Turn, hero: Character, dealt: Harm) -> None:
    rank = _settles_at(hero, dealt, bodily(hero))
    if rank is not dealt:
        turn.tell(hero, "overflow", rules.WOUNDS, dealt=dealt.value, rank=rank.value)
    if rank is Harm.FATAL:
        changes.kill(turn, hero, "wounds", rule=rules.WOUNDS)
        return
    event = add(turn, hero, rank.value, UNSTABLE)
    restart_rest(turn, hero)
    suffer(turn, hero, damage.PAIN[rank], damage.MORTALITY[rank], of=None, because=event)


def inflict_mental(turn: Turn, hero: Character, dealt: Harm) -> None:
    """One too many leaves the character unplayable. All else about them is for the GM to judge."""
    rank = wound_table.overflow(dealt, map(rank_of, mental(hero)))
    if rank is Harm.FATAL:
        gain_condition(turn, hero, INCOHERENT, rule=rules.MENTAL)
        return
    event = add(turn, hero, MENTAL[rank], "")
    worsen(turn, hero, MADNESS, damage.MORTALITY[rank], because=event)
    suffer(turn, hero, damage.PAIN[rank], because=event)


def aggravate(turn: Turn, hero: Character, wound: Wound) -> None:
    """It hurts like a new wound, while its Mortality only takes the place of the old one's."""
    rank = worsens_to(hero, wound)
    if rank is Harm.FATAL:
        changes.kill(turn, hero, "wounds")
        return
    event = _change(turn, hero, wound, replace(wound, severity=rank.value, state=UNSTABLE))
    restart_rest(turn, hero)
    suffer(
        turn, hero, damage.PAIN[rank], damage.MORTALITY[rank] - mortality_of([wound]), of=None, because=event
    )


def unsettle(turn: Turn, hero: Character, wound: Wound, *, relapse: bool = False) -> None:
    _change(turn, hero, wound, replace(wound, state=UNSTABLE, facts={RELAPSE: 1} if relapse else {}))


def settle(turn: Turn, hero: Character, wound: Wound) -> None:
    _change(turn, hero, wound, replace(wound, state=STABLE, facts={}))


def stabilise(turn: Turn, hero: Character) -> None:
    for wound in bodily(hero):
        if wound.state == UNSTABLE:
            settle(turn, hero, wound)


def mend(turn: Turn, hero: Character, wound: Wound) -> None:
    """One rank down; a light wound is gone."""
    rank = wound_table.milder(rank_of(wound))
    if rank is None:
        remove(turn, hero, wound)
    else:
        event = _change(turn, hero, wound, replace(wound, severity=rank.value))
        ease(turn, hero, MORTALITY, mortality_of([wound]) - damage.MORTALITY[rank], because=event)


def remove(turn: Turn, hero: Character, wound: Wound) -> None:
    event = turn.record(WoundHealed(hero.id, wound), secret=wound.secret)
    ease(turn, hero, MORTALITY if wound.severity in RANKS else MADNESS, mortality_of([wound]), because=event)
