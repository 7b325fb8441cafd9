"""`tend`: a carer puts the patient to bed, and stays while there is something to do."""

from campaign.mechanics import agenda
from campaign.mechanics.nights import REST
from campaign.mechanics.privation import deprived
from campaign.systems.arpeges import convalescence, recovery, wounds
from campaign.systems.arpeges.sheet import MORTALITY
from campaign.turn import Turn
from events.values import Step
from projections.state import Character


def _is_taking_up(turn: Turn, carer: Character, patient: Character) -> bool:
    step = carer.agenda[0] if carer.agenda else None
    return bool(
        step and step.kind == agenda.TEND and step.partner == patient.id and not step.progress(turn.now)
    )


def can_tend(turn: Turn, carer: Character, patient: Character) -> bool:
    if wounds.is_unstable(patient):
        return convalescence.aid_could_work(turn, carer, patient)
    if _is_taking_up(turn, carer, patient) and not patient.agenda and patient.activity != REST:
        return patient.points(MORTALITY) > 0
    return bool(wounds.bodily(patient)) and recovery.will_rest(patient) and not deprived(patient)


def take_up(turn: Turn, carer: Character, patient: Character) -> None:
    """Only rest heals Mortality. A patient who has other plans keeps to them."""
    idle = not patient.agenda and patient.activity != REST
    if idle and patient.points(MORTALITY) and _is_taking_up(turn, carer, patient):
        step = Step(turn.new_id(patient), REST, until_healed=True, secret=turn.hidden)
        agenda.plan(turn, patient, step, now=True)
