"""The names under which a sheet keeps things."""

from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.language.words import spellings
from campaign.systems.arpeges.fighting.weapons import TABLE
from events.base import Event
from events.character import DamageTaken, Healed
from projections.state import Character

PAIN, MORTALITY, MADNESS = "douleur", "mortalite", "folie"
POINTS = "points"
PX = "px:"

SURVIE, ALTRUISME, DESIR, FOUGUE, TEMPERANCE = "survie", "altruisme", "desir", "fougue", "temperance"
MOTIVATIONS = {
    SURVIE: "survie survival",
    ALTRUISME: "altruisme altruism",
    DESIR: "désir desire",
    FOUGUE: "fougue ardour",
    TEMPERANCE: "tempérance",
}
MOTIVATION_WORDS = spellings(MOTIVATIONS)

FAINTED, DAZED, NEGLECTED = "fainted", "dazed", "neglected"
INCOHERENT, CONCENTRATING = "incoherent", "concentrating"
CONDITIONS = {
    FAINTED: "évanoui évanouie unconscious inconscient inconsciente",
    DAZED: "sonné sonnée",
    NEGLECTED: "négligé négligée",
    INCOHERENT: "incohérente",
    CONCENTRATING: "concentré concentrée concentration",
}
DISABLING = (FAINTED, INCOHERENT)
"""The conditions that keep a character from acting, for as long as they are there."""

MEDICINE, FIRST_AID, DODGING = "Médecine", "Premiers soins", "Esquive"
SKILLS = {MEDICINE: "medicine", FIRST_AID: "first-aid", DODGING: "dodge"} | {
    weapon.skill: "" for weapon in TABLE.values()
}


def worsen(
    turn: Turn,
    hero: Character,
    gauge: str,
    points: int,
    *,
    because: Event | None = None,
    rule: Rule | None = None,
) -> Event | None:
    """Pain, Mortality and madness rise with harm, unlike the gauges of other games."""
    old = hero.points(gauge)
    if points <= 0:
        return None
    return turn.record(DamageTaken(hero.id, gauge, old, old + points), because=because, rule=rule)


def ease(
    turn: Turn, hero: Character, gauge: str, points: int, *, floor: int = 0, because: Event | None = None
) -> None:
    old = hero.points(gauge)
    if (new := max(floor, old - points)) < old:
        turn.record(Healed(hero.id, gauge, old, new), because=because)
