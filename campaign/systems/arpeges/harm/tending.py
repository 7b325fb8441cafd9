"""Carers: one who tends puts the patient to bed, and a patient who has none waits for one a while."""

from campaign.commands import agenda as commands
from campaign.engine.hooks import TimerKind
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.mechanics import agenda
from campaign.mechanics.nights import REST
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.character.experience import level_of
from campaign.systems.arpeges.character.sheet import FIRST_AID, MEDICINE, MORTALITY
from campaign.systems.arpeges.harm import convalescence, recovery, wounds
from campaign.systems.arpeges.harm.wound_table import RANKS
from events.values import Phase, Step, Timer
from projections.state import Character

_WAITED = "waited_for_carer"
"""The id of the rest that has waited in vain."""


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


def _lacks_care(turn: Turn, patient: Character) -> bool:
    carer = convalescence.carer(turn, patient)
    if wounds.is_unstable(patient):
        return not convalescence.aid_could_work(turn, carer, patient)
    return carer is None and bool(wounds.bodily(patient)) and not deprived(patient)


def _rest_without_care(turn: Turn, patient: Character) -> Step | None:
    step = patient.agenda[0] if patient.agenda else None
    return step if step and step.kind == REST and step.until_healed and _lacks_care(turn, patient) else None


def awaits_carer(turn: Turn, patient: Character) -> bool:
    """A rest until healed is not lost because the carer is named after it, or misses a watch."""
    rest = _rest_without_care(turn, patient)
    return rest is not None and patient.memos.get(_WAITED) != rest.id


def _stop_waiting(turn: Turn, patient: Character, timer: Timer) -> None:
    changes.set_memo(turn, patient, _WAITED, patient.agenda[0].id)


WAIT = TimerKind("no_carer", Phase.ENDING, rules.CARE, _stop_waiting)


def reconcile(turn: Turn, patient: Character) -> None:
    """An unstable wound cannot wait beyond its next survival roll."""
    if _WAITED in patient.memos and _rest_without_care(turn, patient) is None:
        changes.set_memo(turn, patient, _WAITED, None)
    wait = turn.setting(rules.CARER_WAIT)
    if wounds.is_unstable(patient):
        wait = min(wait, RANKS[wounds.rank_of(wounds.worst(patient))].unstable)
    with turn.keeping_secret(bool(patient.agenda) and patient.agenda[0].secret):
        due = turn.now + wait if awaits_carer(turn, patient) else None
        convalescence.keep_due(turn, patient, WAIT, due, wait)


def advise_on(turn: Turn, carer: Character) -> None:
    if not wounds.advanced(turn):
        turn.notices.append(
            _("Under the basic rules a carer makes no roll: `set WHO care=2` counts the care that is given.")
        )
    if MEDICINE not in carer.skills and FIRST_AID not in carer.skills:
        advice = _(
            "{name} has neither Médecine nor Premiers soins, and gives care at {level:+}: "
            "see `set {name} Médecine=0`."
        )
        turn.notices.append(advice.format(name=carer.name, level=level_of(turn, carer, MEDICINE)))


class Rest(commands.Rest, frozen=True):
    def check(self, turn: Turn, hero: Character, step: Step) -> None:
        if wounds.bodily(hero) and convalescence.carer(turn, hero) is None:
            advice = _("Rest alone heals no wound, and {name} has no carer: see `set {name} carer=WHO`.")
            turn.notices.append(advice.format(name=hero.name))


class Tend(commands.Tend, frozen=True):
    def check(self, turn: Turn, hero: Character, step: Step) -> None:
        advise_on(turn, hero)
